//! The interface that other programs can rely on.

mod answer;
mod attack;
mod outcome;
mod roster;

pub use answer::{Answer, answer};
pub use attack::{Attack, AttackError, Body, HouseRules};
pub use outcome::{Outcome, WorkingStep};
pub use roster::{Roster, RosterUnit, covenant_size, read_roster};
