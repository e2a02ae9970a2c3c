//! What the size scales do to an attack.

use super::{OffScale, Scale, Size, restate, stated, stealth_modifier};
use crate::notation::{Dice, Exact};
use crate::rules::d00::{
    D00Inputs, D00Outcome, Factor, Rounding, Scaling, SizeEffect, SizeModifier,
};
use crate::rules::unit::{Combatant, Weapon};
use crate::rules::{ActiveRules, Rule, Sizes, Switch, inputs};
use crate::rules::{Attacking, Blocked, Field, Game, House, Known, Pair, Reach, Reason, Role};

inputs! {
    pub struct ScaleInputs {
        groups {
            pair: Pair,
            d00: D00Inputs,
        }
        inputs {
            attacker_size: Size = ASize,
            defender_size: Size = DSize,
            str_magnitude: Scale = AMagnitude,
            attack_magnitude: Scale = Magnitude,
            bp_magnitude: Scale = DMagnitude,
        }
    }
}

/// What size adds to the attack score, and why.
pub fn attack_modifier(
    attacker: Size,
    defender: Size,
    active_rules: &ActiveRules,
) -> Known<SizeModifier> {
    let each_step = active_rules.is_switched(Switch::Near)?;
    let beyond_own_scale = active_rules.is_switched(Switch::Far)?;
    let steps = defender.steps_above(attacker);
    let gap = steps.abs();
    let (by, rule, reason) = if attacker.scale() == defender.scale() {
        let by = if each_step { gap } else { 5 * i32::from(gap >= 5) };
        let rule = if gap % 5 == 0 { Rule::Near } else { Rule::NearSteps };
        (by, rule, if steps == 0 { Reason::SameSize } else { Reason::StepsLarger(steps) })
    } else if steps < 0 && beyond_own_scale {
        let subsizes = gap - (i32::from(attacker.subsize()) - 1);
        (10 * subsizes, Rule::FarSteps, Reason::BelowScale { subsizes, scale: attacker.scale() })
    } else {
        let smaller = attacker.min(defender);
        let (subsizes, scale) = (gap - (9 - i32::from(smaller.subsize())), smaller.scale());
        let larger = if steps > 0 { Role::Defender } else { Role::Attacker };
        (10 * subsizes, Rule::FarSteps, Reason::AboveScale { larger, subsizes, scale })
    };
    Ok(SizeModifier { by: (by * steps.signum()).into(), rule, reason })
}

/// The magnitudes that an attack's damage depends on.
#[derive(Clone, Copy)]
struct Magnitudes {
    strength: Scale,
    attack: Scale,
    bp: Scale,
}

fn scaling(Magnitudes { strength, attack, bp }: Magnitudes) -> Scaling {
    let factor = restate(Exact::ONE, attack, bp);
    Scaling {
        factor,
        rule: Rule::Factor,
        pool_rule: Rule::Check,
        roll: Factor { by: factor, rule: Rule::Factor, reason: Reason::AttackOnBp { attack, bp } },
        bonus: Factor {
            by: restate(Exact::ONE, strength, bp),
            rule: Rule::Magnitude,
            reason: Reason::BonusOnBp { strength, bp },
        },
        rounding: Ok(Rounding::HalfPoints { one_scale_up: bp.above(attack) == 1 }),
        magnitude: Some(attack),
        bp_magnitude: Some(bp),
    }
}

fn size_effect(
    [attacker, defender]: [Size; 2],
    magnitudes: Known<Magnitudes>,
    dice: Known<Dice>,
    active_rules: &ActiveRules,
) -> SizeEffect {
    SizeEffect {
        attack: attack_modifier(attacker, defender, active_rules),
        defense_modifier: 0,
        stealth_modifier: Some(stealth_modifier(attacker, defender)),
        pool: dice,
        scaling: magnitudes.map(scaling),
    }
}

pub(super) fn size_effect_between(
    attacker: Combatant,
    weapon: &Weapon,
    defender: Combatant,
    active_rules: &ActiveRules,
) -> Known<SizeEffect> {
    let (Ok(attacker_size), Ok(defender_size)) =
        (attacker.sizes().scale(), defender.sizes().scale())
    else {
        return Err(Blocked::Inapplicable);
    };
    let magnitudes = Magnitudes {
        strength: attacker.str_magnitude(),
        attack: attacker.magnitude_of(weapon),
        bp: defender.bp_magnitude(),
    };
    let dice = Ok(weapon.dice.clone());
    Ok(size_effect([attacker_size, defender_size], Ok(magnitudes), dice, active_rules))
}

impl ScaleInputs {
    pub fn resolve(&self, active_rules: &ActiveRules) -> Known<D00Outcome> {
        let attacker = self.size(Role::Attacker)?;
        let defender = self.size(Role::Defender)?;
        let magnitudes = self.magnitudes(attacker.scale(), defender.scale());
        let dice = self.d00.dice.required();
        let effect = size_effect([attacker, defender], magnitudes, dice, active_rules);
        Ok(D00Outcome::new(self.pair.names(), &self.d00, effect, active_rules))
    }

    fn size(&self, role: Role) -> Known<Size> {
        self.sizes(role)?
            .scale()
            .map_err(|_| Blocked::Bad(role.pick(Field::ALength, Field::DLength)))
    }

    fn magnitudes(&self, attacker: Scale, defender: Scale) -> Known<Magnitudes> {
        let strength = self.str_magnitude.optional()?.unwrap_or(attacker);
        let typed = self.attack_magnitude.optional()?;
        let implied = match self.d00.reach.or_default()? {
            Reach::Melee => strength,
            Reach::Ranged => attacker,
        };
        let bp = self.bp_magnitude.optional()?.unwrap_or(defender);
        Ok(Magnitudes { strength, attack: typed.unwrap_or(implied), bp })
    }

    fn set_side(&mut self, role: Role, side: Combatant) {
        let size = side.sizes().scale;
        role.pick(&mut self.attacker_size, &mut self.defender_size).set(size);
        self.pair.set_side(role, side, size.is_some());
    }
}

/// A magnitude that would follow anyway is left unset, so that it still follows a typed size.
fn unless_implied(magnitude: Scale, implied: Scale) -> Option<Scale> {
    (magnitude != implied).then_some(magnitude)
}

impl Attacking for ScaleInputs {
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
        let (scale, strength) = (attacker.scale(), attacker.str_magnitude());
        let implied = if weapon.reach == Reach::Melee { strength } else { scale };
        self.str_magnitude.set(unless_implied(strength, scale));
        self.attack_magnitude.set(unless_implied(attacker.magnitude_of(&weapon), implied));
    }

    fn set_defender(&mut self, defender: Combatant, house: &House) {
        self.set_side(Role::Defender, defender);
        self.d00.set_defender(defender, defender.left(Game::D00Lite), house);
        self.bp_magnitude.set(unless_implied(defender.bp_magnitude(), defender.scale()));
    }

    fn cross_check(&mut self, _: &ActiveRules) {
        for role in Role::BOTH {
            if role.pick(&self.attacker_size, &self.defender_size).optional() == Ok(None) {
                let length = self.pair.length_mut(role);
                length.verify(|length| Size::of(*length).map_err(OffScale::error));
            }
        }
        if self.size(Role::Attacker).and(self.size(Role::Defender)).is_ok() {
            self.d00.verify_roll(self.d00.dice.required());
        }
    }
}
