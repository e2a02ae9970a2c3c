//! d00Lite's size scales.

mod attack;
mod size;
mod stats;

pub use attack::{Matchup, attack_modifier, stealth_modifier};
pub use size::{OffScale, Scale, Size};
pub use stats::{Movement, bumped, cost, movement, restate, str_roll};
