//! Carrying the two sides of a "what if?" into a fight.

use std::sync::Arc;

use super::AttackForm;
use crate::campaign::{Encounter, Member, Refusal, Side, Transaction};
use crate::notation::Flag;
use crate::rules::unit::{CovenantWeapon, Unit, Weapon, WrittenFor};
use crate::rules::{ActiveRules, AttackInputs, Field, Game, Role};

impl AttackForm {
    /// Starts a fight between the two sides, or adds them to the one under way. A side that was
    /// typed in or over is saved as a unit first.
    pub fn take_to_fight(
        &self,
        active_rules: &ActiveRules,
        change: &mut Transaction,
    ) -> Result<(), Refusal> {
        let attack = self.attack(change.campaign(), active_rules);
        let (mut names, mut members) = (Vec::new(), Vec::new());
        for role in Role::BOTH {
            let picked =
                self.unit(role).and_then(|id| Some((id, change.campaign().unit(id)?.clone())));
            let is_typed_over = self.typed.iter().any(|(field, _)| is_stat(field, role));
            let base = picked.as_ref().map(|(_, unit)| &**unit);
            let unit =
                unit_from(&attack, role, base, self.weapon, active_rules).ok_or(Refusal::Gone)?;
            let id = match picked {
                Some((id, _)) if !is_typed_over => id,
                _ => change.adopt_unit(&Arc::new(unit.clone()))?,
            };
            let usual = Side::usual_for(&unit);
            let is_taken = members.iter().any(|other: &Member| other.side == usual);
            let side = match (is_taken, usual) {
                (true, Side::Party) => Side::Foes,
                (true, _) => Side::Others,
                (false, _) => usual,
            };
            names.push(unit.title());
            members.push(Member { unit: id, count: 1, side });
        }
        let pair = Encounter { name: names.join(" and "), members };
        if change.campaign().has_own_fight() {
            change.reinforce(&pair)
        } else {
            change.start_fight(&pair)
        }
    }
}

/// Whether the field describes that side, and not this one attack.
fn is_stat(field: Field, role: Role) -> bool {
    use Field::*;
    let passing =
        [AAction, DAction, Modifier, DModifier, AExtra, DExtra, ABid, DBid, AStance, DStance];
    let rolled = [AttackRoll, ResistRoll, Roll, Critical, Resisted, Limit, DCover, Part, Unsuited];
    field.role() == role && !passing.contains(&field) && !rolled.contains(&field)
}

/// One side of an attack as a unit, keeping whatever else `base` has. `None` until it has a size.
pub fn unit_from(
    attack: &AttackInputs,
    role: Role,
    base: Option<&Unit>,
    weapon: usize,
    active_rules: &ActiveRules,
) -> Option<Unit> {
    let text = |field| attack.slot(field).map(|slot| slot.text()).unwrap_or_default();
    let is_on = |field| text(field).parse() == Ok(Flag(true));
    let mut unit = Unit { sample: false, ..base.cloned().unwrap_or_default() };
    unit.name = text(role.pick(Field::AName, Field::DName));
    unit.figure = attack.pair().figure(role);
    unit.sizes = attack.sizes(role).ok()?;
    unit.written_for = Some(base.map_or(WrittenFor::Own, Unit::stat_scale));
    let name = attack.pair().names().weapon.unwrap_or(Weapon::default().name);
    let reach = text(Field::Reach).parse().unwrap_or_default();
    match (active_rules.rules.game(), role) {
        (Game::D00Lite, Role::Attacker) => {
            unit.strength = text(Field::AStrength).parse().ok().or(unit.strength);
            unit.dex = text(Field::ADex).parse().ok().or(unit.dex);
            unit.level = text(Field::ALevel).parse().ok().or(unit.level);
            unit.focus = text(Field::AFocus).parse().unwrap_or(unit.focus);
            unit.hero = is_on(Field::AHero);
            unit.str_magnitude = text(Field::AMagnitude).parse().ok().or(unit.str_magnitude);
            let old = unit.weapons.get(weapon).cloned().unwrap_or_default();
            let new = Weapon {
                name,
                reach,
                dice: text(Field::Damage).parse().unwrap_or(old.dice.clone()),
                score: text(Field::Score).parse().ok(),
                area: is_on(Field::Area),
                magnitude: text(Field::Magnitude).parse().ok().or(old.magnitude),
                sized: text(Field::Sized).parse().map(|Flag(sized)| sized).ok().or(old.sized),
                ..old
            };
            replace(&mut unit.weapons, weapon, new);
        }
        (Game::D00Lite, Role::Defender) => {
            unit.bp = text(Field::DBp).parse().ok();
            unit.armor = text(Field::DArmor).parse().unwrap_or_default();
            unit.dex = text(Field::DDex).parse().ok();
            unit.swarm = is_on(Field::DSwarm);
            unit.bp_magnitude = text(Field::DMagnitude).parse().ok().or(unit.bp_magnitude);
        }
        (Game::Covenant, Role::Attacker) => {
            let old = unit.covenant_weapons.get(weapon).cloned().unwrap_or_default();
            let damage = text(Field::Damage).parse().unwrap_or(old.damage);
            replace(
                &mut unit.covenant_weapons,
                weapon,
                CovenantWeapon { name, reach, damage, ..old },
            );
        }
        (Game::Covenant, Role::Defender) => {
            unit.discipline = text(Field::DBp).parse().ok();
            unit.covenant_armor = text(Field::DArmor).parse().unwrap_or_default();
        }
    }
    Some(unit)
}

fn replace<T>(weapons: &mut Vec<T>, place: usize, weapon: T) {
    match weapons.get_mut(place) {
        Some(old) => *old = weapon,
        None => weapons.push(weapon),
    }
}
