//! Components that several screens share, and that use the stores.

pub mod backup;
mod grid;
mod origin;
mod sendable;
pub mod stage;
mod unit_search;
mod working;

pub use grid::FightGrid;
pub use origin::{HouseSwitch, OriginBadge, OriginTag};
pub use sendable::{Sendable, SendableParcel};
pub use unit_search::{Picked, RowContents, UnitSearch};
pub use working::Working;
