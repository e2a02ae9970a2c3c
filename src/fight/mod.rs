//! What a fighter does on its turn. An [`Action`] is one plain value: made fresh, filled in as the
//! GM chooses and rolls, resolved against the campaign, and dropped once it is applied.

mod action;
mod bids;
mod ledger;
mod resolve;
mod rolling;
mod strike;

pub use action::{Action, Bids, Kind, Rolled, Throw};
pub use resolve::{Play, Resolution, Waiting};
pub use strike::Blow;
