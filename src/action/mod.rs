//! What the GM has a fighter do. An [`Action`] is one plain value: made fresh, filled in as the GM
//! chooses and rolls, previewed on a clone of the fight, and dropped once it is applied.

mod aiming;
mod attack;
mod bids;
mod choices;
mod maneuvers;
mod offers;
mod other_kinds;
mod resolve;
mod result;
mod rolling;
mod rolls;

pub use attack::TargetAttack;
pub use choices::{Action, ActionKind, Bids, Purpose};
pub use maneuvers::Maneuver;
pub use offers::Offer;
pub use resolve::{ActionPreview, Incomplete, Resolution, name_of};
pub use result::{ActionResult, CheckRoll, Effect, Event, HostChange};
pub use rolls::ActorRolls;
