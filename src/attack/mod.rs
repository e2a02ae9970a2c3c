//! "What if?" questions, which change nothing: one attack, two units compared, and the fight's grid.

pub mod comparison;
mod form;
pub mod grid;
mod pairing;
mod tried_roll;

pub use form::AttackForm;
