//! Components that several screens share, and that use the stores.

pub mod backup;
mod grid;
mod link_to_send;
mod origin;
pub mod stage;
mod unit_row;
mod working;

pub use grid::FightGrid;
pub use link_to_send::{LinkToSend, SharedUnitsLink};
pub use origin::{HouseSwitch, OriginBadge, OriginTag};
pub use unit_row::RowContents;
pub use working::Working;
