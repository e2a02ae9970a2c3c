//! What the GM has a fighter do. An [`Action`] is one plain value: made fresh, filled in as the GM
//! chooses and rolls, previewed on a clone of the fight, and dropped once it is applied.

mod aiming;
mod attack;
mod bids;
mod choices;
mod healing;
mod maneuvers;
mod offers;
mod other_kinds;
mod own;
mod play;
mod result;
mod rolling;
mod rolls;

pub use attack::AttackDetails;
pub use choices::{Action, ActionKind, Bids, Purpose};
pub use maneuvers::Maneuver;
pub use offers::Offer;
pub use play::{Incomplete, Preview, PreviewDetails, name_of};
pub use result::{ActionResult, CheckRoll, Effect, Event, Healed, HostChange};
pub use rolls::ActorRolls;
