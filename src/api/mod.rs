//! The interface that other programs can rely on.

mod answer;
mod attack;
mod forecast;
mod outcome;
mod roster;
mod units;

pub use answer::{Answer, answer};
pub use attack::{Attack, AttackError, Body, HouseRules};
pub use forecast::{Encounter, Forecast, ForecastError};
pub use outcome::{Outcome, WorkingStep};
pub use roster::{Roster, RosterUnit, covenant_size, read_roster};
pub use units::{Unit, Units, UnitsError};
