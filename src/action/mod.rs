//! What the GM has a fighter do. An [`Action`] is one plain value: made fresh, filled in as the GM
//! chooses and rolls, previewed on a clone of the fight, and dropped once it is applied.

mod attack;
mod bids;
mod choices;
mod other_kinds;
mod resolve;
mod result;
mod rolling;
mod rolls;

pub use attack::TargetAttack;
pub use choices::{Action, ActionKind, Bids, Purpose};
pub use resolve::{ActionPreview, Incomplete, Resolution, name_of};
pub use result::{ActionResult, CheckRoll, Effect, Event};
pub use rolls::ActorRolls;
