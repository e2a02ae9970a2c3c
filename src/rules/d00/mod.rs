//! The d00Lite attack, which both of its size rule sets share. Each gives a [`SizeEffect`].

mod answer;
mod check;
mod damage;
pub mod multiplier;
pub mod scale;
mod stats;

pub use answer::{Answer, Damage, Hit, Landed, Odds, Prospect, Rolls, resolve};
pub use check::{Action, Check, Roll};
pub use damage::{Resisted, Rounding};
pub use stats::{Focus, Level, Skill, body_points, str_bonus};

use super::{Modifier, Names, Reach, Rule, Stat, Step};
use crate::notation::{Dice, Exact, Points};

/// Everything about an attack except size. What is unknown leaves out the results that need it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Strike {
    pub names: Names,
    pub reach: Reach,
    pub dice: Option<Dice>,
    pub area: bool,
    /// Replaces the score that `skill` gives.
    pub score: Option<Modifier>,
    pub skill: Option<Skill>,
    pub modifier: Modifier,
    pub action: Action,
    pub strength: Option<Stat>,
    pub hero: bool,
    /// The defender resists if it has a DEX.
    pub defender_dex: Option<Stat>,
    pub defender_action: Action,
    pub armor: Points,
    pub bp_left: Option<Points>,
}

/// What a difference in size does to a strike.
#[derive(Clone, Debug, PartialEq)]
pub struct SizeEffect {
    pub attack_modifier: i128,
    pub attack_step: Step,
    pub defense_modifier: i128,
    /// Also the modifier to perception.
    pub stealth_modifier: Option<i128>,
    /// What the weapon's own damage is multiplied by, in all.
    pub factor: Exact,
    /// The dice to roll.
    pub pool: Option<Dice>,
    pub(super) pool_rule: Rule,
    /// The part of `factor` that is applied after rolling.
    pub(super) roll_factor: Exact,
    pub(super) roll_reason: (Rule, String),
    pub(super) bonus_factor: Exact,
    pub(super) bonus_reason: (Rule, String),
    pub(super) rounding: Rounding,
}
