//! Carrying the two sides of a "what if?" into a fight.

use std::sync::Arc;

use super::AttackForm;
use crate::campaign::{Campaign, Encounter, Id, Member, Refusal, Side, Transaction};
use crate::rules::covenant::CovenantInputs;
use crate::rules::d00::{D00Inputs, ResistedWith};
use crate::rules::unit::{Unit, Weapon, WrittenFor};
use crate::rules::{ActiveRules, AttackInputs, Field, Role, Stat, Topic};

impl AttackForm {
    /// The attacker and the defender as units, each with its id if it was picked and not typed
    /// over. `None` until both have a size.
    pub fn units(
        &self,
        campaign: &Campaign,
        active_rules: &ActiveRules,
    ) -> Option<[(Option<Id>, Unit); 2]> {
        let attack = self.attack(campaign, active_rules);
        let [attacker, defender] = Role::BOTH.map(|role| {
            let picked = self.unit(role).and_then(|id| campaign.unit(id));
            let game = active_rules.rules.game();
            let weapon = picked.map_or(0, |unit| game.damaging_weapon(unit, self.weapon));
            let unit = unit_from(&attack, role, picked.map(Arc::as_ref), weapon)?;
            let is_typed_over = self.typed.iter().any(|(field, _)| describes_unit(field, role));
            let id = if picked.is_some() && !is_typed_over { self.unit(role) } else { None };
            Some((id, unit))
        });
        Some([attacker?, defender?])
    }

    /// Starts a fight between the two sides, or adds them to the one under way. A side that was
    /// typed in or over is saved as a unit first.
    pub fn take_to_fight(
        &self,
        active_rules: &ActiveRules,
        change: &mut Transaction,
    ) -> Result<(), Refusal> {
        let units = self.units(change.campaign(), active_rules).ok_or(Refusal::Gone)?;
        let mut names = Vec::new();
        let mut members: Vec<Member> = Vec::new();
        for (picked, unit) in units {
            let id = match picked {
                Some(id) => id,
                None => change.adopt_unit(&Arc::new(unit.clone()))?,
            };
            let mut side = Side::usual_for(&unit);
            if members.iter().any(|other| other.side == side) {
                side = if side == Side::Party { Side::Foes } else { Side::Others };
            }
            names.push(unit.title());
            members.push(Member { unit: id, count: 1, side });
        }
        let pair = Encounter::new(names.join(" and "), members);
        if change.campaign().has_own_fight() {
            change.reinforce(&pair)
        } else {
            change.start_fight(&pair)
        }
    }
}

/// Whether the field describes that side, and not this one attack.
fn describes_unit(field: Field, role: Role) -> bool {
    use Topic::*;
    match field.topic() {
        Name | Figure | Length | Size | Build | Stat | Weapon => field.role() == Some(role),
        Stance | Bid | Situation | Roll => false,
    }
}

/// One side of an attack as a unit, keeping whatever else `base` has. `None` until it has a size.
fn unit_from(
    attack: &AttackInputs,
    role: Role,
    base: Option<&Unit>,
    weapon: usize,
) -> Option<Unit> {
    let names = attack.pair().names();
    let mut unit = Unit {
        name: role.pick(names.attacker, names.defender).unwrap_or_default(),
        figure: attack.pair().figure(role),
        sizes: attack.sizes(role).ok()?,
        written_for: Some(base.map_or(WrittenFor::Own, Unit::stat_scale)),
        sample: false,
        ..base.cloned().unwrap_or_default()
    };
    let weapon_name = names.weapon.unwrap_or(Weapon::default().name);
    match (attack, role) {
        (AttackInputs::Scale(inputs), Role::Attacker) => {
            unit.str_magnitude = inputs.str_magnitude.value().or(unit.str_magnitude);
            let weapon = set_d00_attacker(&mut unit, &inputs.d00, weapon, weapon_name);
            weapon.magnitude = inputs.attack_magnitude.value().or(weapon.magnitude);
        }
        (AttackInputs::Scale(inputs), Role::Defender) => {
            set_d00_defender(&mut unit, &inputs.d00);
            unit.bp_magnitude = inputs.bp_magnitude.value().or(unit.bp_magnitude);
        }
        (AttackInputs::Multiplier(inputs), Role::Attacker) => {
            let weapon = set_d00_attacker(&mut unit, &inputs.d00, weapon, weapon_name);
            weapon.sized = inputs.sized.value().map(|flag| flag.0).or(weapon.sized);
        }
        (AttackInputs::Multiplier(inputs), Role::Defender) => {
            set_d00_defender(&mut unit, &inputs.d00);
        }
        (AttackInputs::Covenant(inputs), Role::Attacker) => {
            let weapon = existing_or_new(&mut unit.covenant_weapons, weapon);
            weapon.name = weapon_name;
            weapon.reach = inputs.reach.value().unwrap_or_default();
            weapon.damage = inputs.weapon.value().unwrap_or(weapon.damage);
            weapon.ignores_armor = inputs.ignores_armor.is_on() == Ok(true);
        }
        (AttackInputs::Covenant(inputs), Role::Defender) => {
            set_covenant_defender(&mut unit, inputs);
        }
    }
    Some(unit)
}

/// Gives the weapon that it set.
fn set_d00_attacker<'a>(
    unit: &'a mut Unit,
    inputs: &D00Inputs,
    weapon: usize,
    weapon_name: String,
) -> &'a mut Weapon {
    unit.strength = inputs.strength.value().or(unit.strength);
    unit.dex = inputs.dex.value().or(unit.dex);
    unit.level = inputs.level.value().or(unit.level);
    unit.focus = inputs.focus.value().unwrap_or(unit.focus);
    unit.hero = inputs.hero.is_on() == Ok(true);

    let weapon = existing_or_new(&mut unit.weapons, weapon);
    weapon.name = weapon_name;
    weapon.reach = inputs.reach.value().unwrap_or_default();
    weapon.score = inputs.score.value();
    weapon.area = inputs.area.is_on() == Ok(true);
    weapon.needs_no_roll = inputs.needs_no_roll.is_on() == Ok(true);
    weapon.resisted_with = inputs.resisted_with.value().unwrap_or_default();
    weapon.ignores_armor = inputs.ignores_armor.is_on() == Ok(true);
    if let Some(dice) = inputs.dice.value() {
        weapon.dice = dice;
    }
    weapon
}

fn set_d00_defender(unit: &mut Unit, inputs: &D00Inputs) {
    unit.bp = inputs.bp_left.value();
    unit.armor = inputs.armor.value().unwrap_or_default();
    unit.dex = inputs.defender_dex.value();
    if let Some(score) = inputs.defender_ability.value() {
        match inputs.resisted_with.value().unwrap_or_default() {
            ResistedWith::Str => unit.strength = Some(score),
            ResistedWith::Log => unit.log = Some(score),
            ResistedWith::Wil => unit.wil = Some(score),
            ResistedWith::Dex | ResistedWith::Nothing => {}
        }
    }
    unit.swarm = inputs.swarm.is_on() == Ok(true);
}

fn set_covenant_defender(unit: &mut Unit, inputs: &CovenantInputs) {
    // A unit's Discipline is a whole number.
    let discipline = inputs.discipline_left.value().map(|left| left.approximate().ceil() as i32);
    unit.discipline = discipline.map(Stat::clamped);
    unit.covenant_armor = inputs.armor.value().unwrap_or_default();
}

fn existing_or_new<T: Default>(weapons: &mut Vec<T>, place: usize) -> &mut T {
    let place = place.min(weapons.len());
    if place == weapons.len() {
        weapons.push(T::default());
    }
    &mut weapons[place]
}
