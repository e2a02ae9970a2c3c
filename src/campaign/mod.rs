//! Everything that a GM keeps: units, encounters, the fight and house rules. It is plain data,
//! changed only by a [`Transaction`], which can be undone.

mod contents;
mod deed;
mod encounter;
mod fields;
mod fight;
mod history;
pub mod landmarks;
pub mod library;
mod presets;
mod rack;
mod records;
mod resized;
mod roster;
mod settlement;
mod transaction;
mod weapon_fields;

pub use contents::Campaign;
pub use deed::{Deed, FighterPart, HouseChange, UnitPart};
pub use encounter::{Encounter, Member, split_count};
pub(crate) use fields::LONGEST_NOTES;
pub use fields::{UnitField, read_tags};
pub use fight::{Fight, Fighter, GroupId, Initiative, Place, Row, Side};
pub use history::{Committed, History, Moment, Reversal};
pub use rack::Rack;
pub use records::{Id, Key, Record};
pub use roster::Listed;
pub use settlement::{Effect, Event, Purpose, Settlement};
pub use transaction::{Refusal, Transaction};
pub use weapon_fields::WeaponField;

pub use crate::rules::unit::{
    Combatant, CovenantWeapon, Figure, MOST_WEAPONS, Unit, Weapon, WrittenFor,
};

pub const MOST_UNITS: usize = 5000;
pub const MOST_FIGHTERS: usize = 100;
pub const MOST_ENCOUNTERS: usize = 200;
pub const LONGEST_LOG: usize = 500;
