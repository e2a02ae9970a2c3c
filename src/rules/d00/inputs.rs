//! Everything about a d00Lite attack except size.

use super::damage::DamageInputs;
use super::{Ability, ActionNumber, Focus, Level, Resisted, ResistedWith, Roll, Rolls, Skill};
use crate::notation::{Dice, Flag, Name, Points, Text};
use crate::rules::conditions::Condition;
use crate::rules::relation::RelationEffects;
use crate::rules::unit::{Combatant, Weapon};
use crate::rules::{Blocked, Field, House, Known, Modifier, Pair, Reach, Stat, inputs};

inputs! {
    pub struct D00Inputs {
        inputs {
            reach: Reach = Reach,
            dice: Dice = Damage,
            area: Flag = Area,
            needs_no_roll: Flag = NeedsNoRoll,
            resisted_with: ResistedWith = ResistedWith,
            ignores_armor: Flag = IgnoresArmor,
            /// Replaces the score that DEX and skill give.
            score: Modifier = Score,
            dex: Stat = ADex,
            level: Level = ALevel,
            focus: Focus = AFocus,
            modifier: Modifier = Modifier,
            action: ActionNumber = AAction,
            strength: Stat = AStrength,
            hero: Flag = AHero,

            bp_left: Points = DBp,
            armor: Points = DArmor,
            swarm: Flag = DSwarm,
            /// The defender resists if it has a DEX.
            defender_dex: Stat = DDex,
            /// In place of its DEX, where the attack is resisted with another ability.
            defender_ability: Stat = DAbility,
            defender_modifier: Modifier = DModifier,
            defender_action: ActionNumber = DAction,

            attack_roll: Roll = AttackRoll,
            critical: Flag = Critical,
            resist_roll: Roll = ResistRoll,
            resisted: Resisted = Resisted,
            /// Read only once the dice are known.
            damage_roll: Text = Roll,
            limit: Points = Limit,
        }
        plain {
            attacker_conditions: Vec<Condition>,
            defender_conditions: Vec<Condition>,
            relations: RelationEffects,
        }
    }
}

impl D00Inputs {
    pub fn skill(&self) -> Known<Skill> {
        let (level, focus) = (self.level.or_default()?, self.focus.or_default()?);
        let dex = self.dex.optional()?.ok_or(Blocked::Missing(Field::Score))?;
        Ok(Skill { dex, level, focus })
    }

    pub(super) fn damage_inputs(&self) -> Known<DamageInputs> {
        let is_swarm = self.swarm.is_on()?;
        Ok(DamageInputs {
            armor: self.armor.or_default()?,
            is_hero: self.hero.is_on()?,
            strength: self.strength.or_default()?,
            is_melee: self.reach.or_default()? == Reach::Melee,
            // A bad value for the area hides the damage only where it would change it.
            is_area: is_swarm && self.area.is_on()?,
            is_swarm,
            ignores_armor: self.ignores_armor.is_on()?,
            finds_weak_spot: self.relations.finds_weak_spot,
        })
    }

    pub(super) fn rolls(&self, pool: &Known<Dice>) -> Known<Rolls> {
        let typed = self.damage_roll.optional()?.zip(pool.as_ref().ok());
        let sums = typed.map(|(text, pool)| pool.read_sums(&text.0)).transpose();
        Ok(Rolls {
            attack: self.attack_roll.optional()?,
            critical: self.critical.is_on()?,
            resistance: self.resist_roll.optional()?,
            resisted: self.resisted.or_default()?,
            sums: sums.map_err(|_| Blocked::Bad(Field::Roll))?,
            limit: self.limit.optional()?,
        })
    }

    pub(super) fn verify_roll(&mut self, pool: Known<Dice>) {
        if let Ok(pool) = pool {
            self.damage_roll.verify(|text| pool.read_sums(&text.0));
        }
    }

    /// Gives the weapon that it took.
    pub(super) fn set_attacker(
        &mut self,
        pair: &mut Pair,
        attacker: Combatant,
        weapon: usize,
        house: &House,
    ) -> Weapon {
        let (unit, weapons) = (attacker.unit, attacker.unit.weapons());
        let weapon = weapons.get(weapon).unwrap_or(&weapons[0]).clone();
        pair.weapon.set(Name::cut(&weapon.name));
        self.reach.set_unless_default(weapon.reach);
        self.dice.set(weapon.dice.clone());
        self.area.turn(unit.covers_area(&weapon));
        self.needs_no_roll.turn(weapon.needs_no_roll);
        self.resisted_with.set_unless_default(weapon.resisted_with);
        self.ignores_armor.turn(weapon.ignores_armor);
        let (score, skill) = (weapon.score.or(unit.score), unit.skill());
        self.score.set(score);
        if score.is_none() {
            self.dex.set(skill.dex);
            self.level.set(skill.level);
            self.focus.set_unless_default(skill.focus);
        }
        self.action.set_unless_default(attacker.next_action());
        self.strength.set(unit.strength_behind(&weapon));
        self.hero.turn(unit.hero);
        self.attacker_conditions = attacker.conditions(house);
        weapon
    }

    /// The attacker comes first, since its weapon says which ability resists.
    pub(super) fn set_defender(&mut self, defender: Combatant, left: Points, house: &House) {
        self.bp_left.set(left);
        self.armor.set_unless_default(defender.unit.armor);
        self.swarm.turn(defender.unit.swarm);
        let dex = Stat::clamped(Ability::Dex.of(defender.unit));
        let may_resist = defender.state.effects(house).lets_resist(left);
        self.defender_dex.set(if may_resist { Some(dex) } else { None });
        if let Some(ability) = self.resisted_with.value().and_then(ResistedWith::ability)
            && ability != Ability::Dex
            && may_resist
        {
            self.defender_ability.set(Stat::clamped(ability.of(defender.unit)));
        }
        self.defender_action.set_unless_default(defender.next_action());
        self.defender_conditions = defender.conditions(house);
    }
}
