//! What is on the campaign: units and the fight. Plain data, changed by named actions that undo.

mod actions;
mod fields;
mod fighter;
mod history;
pub mod landmarks;
mod presets;
mod records;
mod resized;
mod samples;
mod weapon_fields;

pub use crate::rules::unit::{CovenantWeapon, Figure, MOST_WEAPONS, Unit, Weapon, WrittenFor};
pub use actions::{Blow, Exchange, NextFight, Refusal, Transaction, split_count};
pub(crate) use fields::LONGEST_NOTES;
pub use fields::UnitField;
pub use fighter::{Combatant, Fighter, Side, Who};
pub use history::{Committed, History};
pub use presets::{covenant_presets, weapon_presets};
pub use records::{Campaign, Id, Key, Record};
pub use samples::samples;
pub use weapon_fields::WeaponField;

pub const MOST_UNITS: usize = 5000;
pub const MOST_FIGHTERS: usize = 100;
use crate::notation::is_default;
