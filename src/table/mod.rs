//! What is on the table: units and the fight. Plain data, changed by named actions that undo.

mod actions;
mod desk;
mod fields;
mod fighter;
mod figure;
pub mod landmarks;
mod records;
mod samples;
mod unit;

pub use actions::{Blow, Change, Exchange, NextFight, Refusal, split_count};
pub use desk::{Desk, Done};
pub use fields::UnitField;
pub use fighter::{Combatant, Fighter, Side, Who};
pub use figure::Figure;
pub use records::{Id, Key, Record, Table};
pub use samples::samples;
pub use unit::{CovenantWeapon, Unit, Weapon, WrittenFor};

pub const MOST_UNITS: usize = 5000;
pub const MOST_FIGHTERS: usize = 100;
pub const MOST_WEAPONS: usize = 20;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
