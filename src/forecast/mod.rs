//! Who wins? A [`Simulation`] plays a [`FightState`](crate::fight::FightState) out many times and
//! counts what happens. Every rule is the fight's own: this module only makes the fighters'
//! choices, in `tactics`. It is the one place where a chance is simulated.

mod blows;
mod play;
mod random;
mod simulation;
mod tactics;
mod tally;

pub use play::{Player, Step};
pub use simulation::{Effort, NoForecast, Simulation};
pub use tactics::{Aim, Aims};
pub use tally::{Tally, Verdict};
