//! What the size scales do to an attack.

use super::{Scale, Size, restate};
use crate::notation::Exact;
use crate::notation::words::counted;
use crate::rules::d00::{Rounding, SizeEffect, Strike};
use crate::rules::{House, Reach, Rule, Step, Switch, Value};

/// Two sizes, and any magnitudes set apart from them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Matchup {
    pub attacker: Size,
    pub defender: Size,
    pub str_magnitude: Option<Scale>,
    pub attack_magnitude: Option<Scale>,
    pub bp_magnitude: Option<Scale>,
}

/// What size adds to the attack score, and why.
pub fn attack_modifier(attacker: Size, defender: Size, house: &House) -> (i128, Step) {
    let steps = defender.steps_above(attacker);
    let (direction, gap) = (steps.signum(), steps.abs());
    let (by, rule, label) = if attacker.scale() == defender.scale() {
        let by = if house.is_switched(Switch::Near) { gap } else { 5 * i32::from(gap >= 5) };
        let rule = if gap % 5 == 0 { Rule::Near } else { Rule::NearSteps };
        let label = match direction {
            0 => "Target is the same size".into(),
            1 => format!("Target is {} larger", counted(gap, "step")),
            _ => format!("Target is {} smaller", counted(gap, "step")),
        };
        (by, rule, label)
    } else if direction < 0 && house.is_switched(Switch::Far) {
        let outside = gap - (i32::from(attacker.subsize()) - 1);
        let scale = attacker.scale().name();
        (
            10 * outside,
            Rule::FarSteps,
            format!("{} below {scale}, −10 each", counted(outside, "subsize")),
        )
    } else {
        let smaller = attacker.min(defender);
        let outside = gap - (9 - i32::from(smaller.subsize()));
        let (who, each) = if direction > 0 { ("Target", "+10") } else { ("Attacker", "−10") };
        let (subsizes, scale) = (counted(outside, "subsize"), smaller.scale().name());
        (10 * outside, Rule::FarSteps, format!("{who} {subsizes} above {scale}, {each} each"))
    };
    let modifier = i128::from(by * direction);
    (modifier, Step::new(rule, label, Value::Modifier(modifier)))
}

/// What size adds to a unit's stealth and perception against another.
pub fn stealth_modifier(unit: Size, other: Size) -> i128 {
    5 * i128::from(other.steps_above(unit))
}

impl Matchup {
    pub fn effect(&self, strike: &Strike, house: &House) -> SizeEffect {
        let strength = self.str_magnitude.unwrap_or(self.attacker.scale());
        let attack = self.attack_magnitude.unwrap_or(match strike.reach {
            Reach::Melee => strength,
            Reach::Ranged => self.attacker.scale(),
        });
        let bp = self.bp_magnitude.unwrap_or(self.defender.scale());
        let factor = restate(Exact::ONE, attack, bp);
        let bonus_factor = restate(Exact::ONE, strength, bp);
        let on_bp =
            |what: &str, scale: Scale| format!("{} {what} on {} BP", scale.name(), bp.name());
        let (attack_modifier, attack_step) = attack_modifier(self.attacker, self.defender, house);
        SizeEffect {
            attack_modifier,
            attack_step,
            defense_modifier: 0,
            stealth_modifier: Some(stealth_modifier(self.attacker, self.defender)),
            factor,
            pool: strike.dice.clone(),
            pool_rule: Rule::Check,
            roll_factor: factor,
            roll_reason: (Rule::Factor, on_bp("attack", attack)),
            bonus_factor,
            bonus_reason: (Rule::Magnitude, on_bp("STR bonus", strength)),
            rounding: Rounding::HalfPoints { one_scale_up: bp.above(attack) == 1 },
        }
    }
}
