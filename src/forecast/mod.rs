//! Who wins? A [`Simulation`] plays a [`FightState`](crate::fight::FightState) out many times and
//! counts what happens. Every rule is the fight's own: this module only makes the fighters'
//! choices, in `tactics`. It is the one place where a chance is simulated.
//!
//! The app puts a [`Question`] about a [`Scenario`] to a worker, which sends each [`Reply`].

mod blows;
mod curve;
mod dial;
mod play;
mod question;
mod random;
mod scenario;
mod simulation;
mod summary;
mod tactics;
mod tally;

pub use curve::{Curve, Fair, Peak, Point};
pub use dial::{Dial, Setting, Varied};
pub use play::{Player, Step};
pub use question::{EvenOdds, Question, Reply, Topic};
pub use scenario::Scenario;
pub use simulation::{Effort, NoForecast, Simulation};
pub use summary::{Faller, Reason, Summary};
pub use tactics::{Aim, Aims};
pub use tally::{Tally, Verdict};
