//! Everything about a d00Lite attack except size.

use super::{ActionNumber, Focus, Level, Resisted, Roll, Rolls, Skill};
use crate::notation::{Dice, Flag, Name, Points, Text};
use crate::rules::conditions::Condition;
use crate::rules::unit::{Combatant, Weapon};
use crate::rules::{Blocked, Field, House, Known, Modifier, Pair, Reach, Stat, inputs};

inputs! {
    pub struct D00Inputs {
        inputs {
            reach: Reach = Reach,
            dice: Dice = Damage,
            area: Flag = Area,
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
        }
    }
}

impl D00Inputs {
    pub fn skill(&self) -> Known<Skill> {
        let (level, focus) = (self.level.or_default()?, self.focus.or_default()?);
        let dex = self.dex.optional()?.ok_or(Blocked::Missing(Field::Score))?;
        Ok(Skill { dex, level, focus })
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
        self.area.turn(weapon.area || unit.swarm);
        let (score, skill) = (weapon.score.or(unit.score), unit.skill());
        self.score.set(score);
        if score.is_none() {
            self.dex.set(skill.dex);
            self.level.set(skill.level);
            self.focus.set_unless_default(skill.focus);
        }
        self.action.set_unless_default(attacker.next_action());
        self.strength.set(unit.strength.filter(|_| !weapon.str_included));
        self.hero.turn(unit.hero);
        self.attacker_conditions = attacker.conditions(house);
        weapon
    }

    /// A defender resists if it has a DEX of its own, and is still standing.
    pub(super) fn set_defender(&mut self, defender: Combatant, left: Points, house: &House) {
        self.bp_left.set(left);
        self.armor.set_unless_default(defender.unit.armor);
        self.swarm.turn(defender.unit.swarm);
        self.defender_dex.set(defender.unit.dex.filter(|_| left > Points::ZERO));
        self.defender_action.set_unless_default(defender.next_action());
        self.defender_conditions = defender.conditions(house);
    }
}
