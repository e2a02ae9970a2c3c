//! A fight as one small value. A [`FightState`] can be cloned and played with any dice, and knows
//! nothing of words or storage. The real fight, its previews, the grid and forecasts all play it.

mod attack;
mod fighter;
mod figures;
mod hosts;
mod initiative;
mod setup;
mod state;
mod turns;
mod weapons;
mod withdrawing;

pub use crate::rules::Relation;
pub use attack::{AttackDice, AttackMove, AttackOnTarget};
pub use initiative::Initiative;
pub use setup::{Entrant, FighterId, Group, GroupId, Side};
pub use state::FightState;
pub use turns::{Progress, TurnNews, TurnSlot};
pub use weapons::OutOfReach;
pub use withdrawing::Outcome;

/// Where dice come from: `die(n)` gives 1 to `n`.
pub type Die<'a> = &'a mut dyn FnMut(i64) -> i64;
