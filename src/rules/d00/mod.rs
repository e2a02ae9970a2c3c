//! d00Lite's attack, which both of its size rule sets share. Each gives a [`SizeEffect`].

mod check;
mod damage;
mod formula;
mod hosts;
mod inputs;
mod matchup;
pub mod multiplier;
mod odds;
mod outcome;
mod roll_result;
pub mod scale;
mod stats;

pub use check::{
    ActionNumber, Check, ExplainedCheck, Roll, ability_check, action_penalty, read_d00, score_check,
};
pub use damage::Damage;
pub use formula::{HitMultiplier, Resisted, Rounded, Rounding};
pub use hosts::{escape_modifier, fall_damage};
pub use inputs::D00Inputs;
pub use matchup::Matchup;
pub use odds::{Odds, OddsQuery};
pub use outcome::D00Outcome;
pub use roll_result::{DamageBreakdown, RollResult, Rolls};
pub use stats::{
    Ability, Focus, Level, ResistedWith, Skill, body_points, initiative_dice, str_bonus,
};

use super::{Known, Reason, Rule};
use crate::notation::{Dice, Exact};

/// What a difference in size does to an attack.
#[derive(Clone, Debug, PartialEq)]
pub struct SizeEffect {
    pub attack: Known<SizeModifier>,
    pub defense_modifier: i128,
    /// Also the modifier to perception.
    pub stealth_modifier: Option<i128>,
    /// The dice to roll.
    pub pool: Known<Dice>,
    pub scaling: Known<Scaling>,
}

impl SizeEffect {
    /// Size does not modify an area's chance to hit.
    fn attack_modifier(&self, is_area: bool) -> Known<SizeModifier> {
        let usual = self.attack.clone()?;
        if is_area {
            return Ok(SizeModifier { by: 0, rule: Rule::Area, reason: Reason::AreaIgnoresSize });
        }
        Ok(usual)
    }
}

/// What size adds to the attack score, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct SizeModifier {
    pub by: i128,
    pub rule: Rule,
    pub reason: Reason,
}

/// What size does to damage.
#[derive(Clone, Debug, PartialEq)]
pub struct Scaling {
    /// What the weapon's own damage is multiplied by, in all.
    pub factor: Exact,
    pub rule: Rule,
    pool_rule: Rule,
    /// The part of `factor` that is applied after rolling.
    roll: Factor,
    bonus: Factor,
    rounding: Known<Rounding>,
    /// The scale that the attack is on, where it has one.
    magnitude: Option<scale::Scale>,
    /// The scale of the defender's BP, which the damage comes out on.
    bp_magnitude: Option<scale::Scale>,
}

/// A multiplier to damage, and why.
#[derive(Clone, Debug, PartialEq)]
struct Factor {
    by: Exact,
    rule: Rule,
    reason: Reason,
}
