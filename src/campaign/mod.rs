//! Everything that a GM keeps: units, and for each campaign its encounters, fight and house rules. It
//! is plain data, changed only by a [`Transaction`], which can be undone.

mod campaign_records;
mod change_kind;
mod contents;
mod details;
mod encounter;
mod fields;
mod fields_in_play;
mod fight;
mod fight_as_encounter;
mod hidden;
mod history;
mod id_map;
pub mod landmarks;
mod last_action;
pub mod library;
mod missing_units;
mod played;
mod presets;
mod ready_encounters;
mod recap;
mod records;
mod resized;
mod roster;
mod search;
mod survivors;
mod switching;
mod transaction;
mod weapon_fields;
mod weapon_list;

pub use change_kind::{ChangeKind, FighterPart, HouseChange, UnitPart};
pub use contents::Campaign;
pub use details::{CampaignDetails, CampaignId, FIRST_CAMPAIGN};
pub use encounter::{Encounter, Member, MemberHost, split_count};
pub(crate) use fields::{LONGEST_NOTES, MOST_TAGS};
pub use fields::{UnitField, read_tags};
pub use fight::{Fight, Fighter};
pub use hidden::without_hidden;
pub use history::{Committed, History, Reversal, TransactionContext};
pub use last_action::{ActionSummary, LastAction, Verb};
pub use played::Played;
pub use recap::{CastMember, Fate, Recap};
pub use records::{FullKey, FullRecord, Id, Key, Record};
pub use roster::RosterLine;
pub use search::Found;
pub use transaction::{Refusal, Transaction};
pub use weapon_fields::WeaponField;
pub use weapon_list::WeaponList;

pub use crate::fight::{GroupId, Initiative, Side};
pub use crate::rules::unit::{
    Combatant, CovenantWeapon, Figure, MOST_WEAPONS, Unit, Weapon, WeaponKind, WrittenFor,
};

pub const MOST_UNITS: usize = 5000;
pub const MOST_CAMPAIGNS: usize = 50;
pub const MOST_FIGHTERS: usize = 100;
pub const MOST_ENCOUNTERS: usize = 200;
/// In lines.
pub const LONGEST_LOG: usize = 500;
/// In characters.
pub const LONGEST_LOG_LINE: usize = 2000;
