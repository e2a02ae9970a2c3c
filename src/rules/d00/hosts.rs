//! The d00Lite numbers for escaping a hold and for falling.

use super::formula::{Formula, HitMultiplier, Rounding};
use super::multiplier;
use super::scale::{Scale, restate};
use crate::notation::{Exact, Points};
use crate::rules::{RuleSet, Sizes};

/// What a larger host takes from a check to escape it. `None` where the rules give one no size.
pub fn escape_modifier(rules: RuleSet, held: &Sizes, host: &Sizes) -> Option<i128> {
    let by = match rules {
        RuleSet::Scale => (-5 * host.scale().ok()?.steps_above(held.scale().ok()?)).into(),
        RuleSet::Multiplier => {
            multiplier::attack_modifier(host.multiplier().exact() / held.multiplier().exact()).by
        }
        RuleSet::Covenant => return None,
    };
    Some(by.min(0))
}

/// What a fall's dice deal to BP of this magnitude. `None` is the character scale.
pub fn fall_damage(total: i128, magnitude: Option<Scale>) -> Points {
    let factor = restate(Exact::ONE, Scale::Medium, magnitude.unwrap_or(Scale::Medium));
    let rounding = Rounding::HalfPoints { one_scale_up: false };
    Formula::new(factor, Exact::ZERO, Points::ZERO, rounding).dealt(total, HitMultiplier::PLAIN)
}
