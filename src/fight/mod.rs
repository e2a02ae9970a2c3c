//! What a fighter does on its turn. An [`Action`] is one plain value: made fresh, filled in as the
//! GM chooses and rolls, resolved against the campaign, and dropped once it is applied.

mod action;
mod bids;
mod ledger;
mod resolve;
mod rolling;
mod strike;

pub use action::{Action, ActorRolls, Bids, Kind, Rolled};
pub use resolve::{ActionPreview, Incomplete, Resolution};
pub use strike::TargetAttack;
