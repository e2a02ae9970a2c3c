//! "What if?" questions, which change nothing: one attack, two units compared, and the fight's grid.

pub mod comparison;
mod form;
pub mod grid;
mod pairing;

pub use form::AttackForm;
pub use pairing::unit_from;
