//! What the multipliers do to an attack.

use super::{Multiplier, stated};
use crate::notation::{Dice, Exact, Flag, Term};
use crate::rules::d00::{
    D00Inputs, D00Outcome, Factor, Rounding, Scaling, SizeEffect, SizeModifier,
};
use crate::rules::unit::{Combatant, Weapon};
use crate::rules::{
    ActiveRules, Attacking, Game, House, Known, Pair, Reason, Role, Rule, Sizes, inputs,
};

const LARGEST_POOL: i128 = 100;

inputs! {
    pub struct MultiplierInputs {
        groups {
            pair: Pair,
            d00: D00Inputs,
        }
        inputs {
            attacker_size: Multiplier = ASize,
            defender_size: Multiplier = DSize,
            /// Unless this is off, the weapon is sized to its wielder.
            sized: Flag = Sized,
            /// One roll serves several targets, so the dice cannot depend on this one.
            shared_roll: Flag = SharedRoll,
        }
    }
}

/// What size adds to the attack score at this ratio, and why. The defender gets the opposite.
pub fn attack_modifier(ratio: Exact) -> SizeModifier {
    if ratio == Exact::ONE {
        return SizeModifier { by: 0, rule: Rule::EqualSizes, reason: Reason::SameSize };
    }
    let times = if ratio > Exact::ONE { -ratio.to_integer() } else { ratio.recip().to_integer() };
    SizeModifier {
        by: 2 * times,
        rule: Rule::RatioModifier,
        reason: Reason::WholeTimesLarger(times),
    }
}

/// How many times over the dice are rolled at this ratio.
fn pool_multiple(dice: &Dice, ratio: Exact) -> i128 {
    if dice.terms.iter().any(|term| term.divisor != 1) {
        return 1;
    }
    // A bare number has no pool to fill, and stops only where its damage would leave an `i128`.
    let exact_room = (10i128.pow(24) / ratio.numer()).max(1);
    let room = LARGEST_POOL.checked_div(dice.count().into()).unwrap_or(exact_room);
    ratio.to_integer().min(room).max(1)
}

fn enlarged(dice: &Dice, multiple: i128) -> Dice {
    let enlarge = |term: &Term| Term { count: term.count * multiple as i64, ..*term };
    Dice { terms: dice.terms.iter().map(enlarge).collect(), flat: dice.flat * multiple }
}

/// What decides how a weapon's dice are scaled, apart from the two sizes.
#[derive(Clone, Copy)]
struct WeaponUse {
    is_sized: bool,
    shares_roll: bool,
    is_hero: Known<bool>,
}

fn scaling(sizes: [Multiplier; 2], weapon: WeaponUse, dice: &Known<Dice>) -> Scaling {
    let ratio = sizes[0].exact() / sizes[1].exact();
    let factor = if weapon.is_sized { ratio } else { Exact::ONE };
    let multiple = match dice {
        Ok(dice) if !weapon.shares_roll => pool_multiple(dice, factor),
        _ => 1,
    };
    let (rule, reason) = if !weapon.is_sized {
        (Rule::Unsized, Reason::Unsized)
    } else if ratio <= Exact::ONE {
        (Rule::Ratio, Reason::Ratio { sizes, dice: multiple })
    } else {
        (Rule::Pool, Reason::Ratio { sizes, dice: multiple })
    };
    let rounding = |is_hero| if is_hero { Rounding::Up } else { Rounding::Thousandths };
    Scaling {
        factor,
        rule: Rule::Ratio,
        pool_rule: if multiple == 1 { Rule::Check } else { Rule::Ratio },
        roll: Factor { by: factor / multiple, rule, reason },
        bonus: Factor { by: ratio, rule: Rule::Ratio, reason: Reason::BonusAtRatio(sizes) },
        rounding: weapon.is_hero.map(rounding),
        magnitude: None,
        bp_magnitude: None,
    }
}

fn size_effect(sizes: [Multiplier; 2], weapon: Known<WeaponUse>, dice: Known<Dice>) -> SizeEffect {
    let attack = attack_modifier(sizes[0].exact() / sizes[1].exact());
    let scaling = weapon.map(|weapon| scaling(sizes, weapon, &dice));
    let pool = scaling.clone().and_then(|scaling| {
        let multiple = (scaling.factor / scaling.roll.by).to_integer();
        Ok(enlarged(&dice?, multiple))
    });
    let defense_modifier = -attack.by;
    SizeEffect { attack: Ok(attack), defense_modifier, stealth_modifier: None, pool, scaling }
}

pub(super) fn size_effect_between(
    attacker: Combatant,
    weapon: &Weapon,
    defender: Combatant,
    shares_roll: bool,
) -> SizeEffect {
    let sizes = [attacker.sizes().multiplier(), defender.sizes().multiplier()];
    let is_sized = attacker.unit.is_sized(weapon);
    let weapon_use = WeaponUse { is_sized, shares_roll, is_hero: Ok(attacker.unit.hero) };
    size_effect(sizes, Ok(weapon_use), Ok(weapon.dice.clone()))
}

impl MultiplierInputs {
    pub fn resolve(&self, active_rules: &ActiveRules) -> Known<D00Outcome> {
        Ok(D00Outcome::new(self.pair.names(), &self.d00, self.effect()?, active_rules))
    }

    fn effect(&self) -> Known<SizeEffect> {
        let attacker = self.sizes(Role::Attacker)?.multiplier();
        let defender = self.sizes(Role::Defender)?.multiplier();
        Ok(size_effect([attacker, defender], self.weapon_use(), self.d00.dice.required()))
    }

    fn weapon_use(&self) -> Known<WeaponUse> {
        Ok(WeaponUse {
            is_sized: self.sized.optional()? != Some(Flag(false)),
            shares_roll: self.shared_roll.is_on()?,
            is_hero: self.d00.hero.is_on(),
        })
    }

    fn set_side(&mut self, role: Role, side: Combatant) {
        let size = side.sizes().multiplier;
        role.pick(&mut self.attacker_size, &mut self.defender_size).set(size);
        self.pair.set_side(role, side, size.is_some());
    }
}

impl Attacking for MultiplierInputs {
    fn pair(&self) -> &Pair {
        &self.pair
    }

    fn sizes(&self, role: Role) -> Known<Sizes> {
        let size = role.pick(&self.attacker_size, &self.defender_size).optional()?;
        self.pair.sizes(role, size.map(stated))
    }

    fn set_attacker(&mut self, attacker: Combatant, weapon: usize, house: &House) {
        self.set_side(Role::Attacker, attacker);
        let weapon = self.d00.set_attacker(&mut self.pair, attacker, weapon, house);
        self.sized.set(if attacker.unit.is_sized(&weapon) { None } else { Some(Flag(false)) });
    }

    fn set_defender(&mut self, defender: Combatant, house: &House) {
        self.set_side(Role::Defender, defender);
        self.d00.set_defender(defender, defender.left(Game::D00Lite), house);
    }

    fn share_roll(&mut self) {
        self.shared_roll.turn(true);
    }

    fn cross_check(&mut self, _: &ActiveRules) {
        self.d00.verify_roll(self.effect().and_then(|effect| effect.pool));
    }
}
