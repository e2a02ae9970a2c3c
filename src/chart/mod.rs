//! Pictures that are true to scale: who is in them, and where everything falls. It draws nothing.

mod bands;
mod comparison;
mod everyone;
pub mod lettering;
mod lineup;
mod member;
mod moves;
pub mod portrait;
mod sources;
mod stage;
mod stripes;

pub use bands::{meters_at, place_of};
pub use comparison::{AttackBySize, Comparison};
pub use everyone::Everyone;
pub use lineup::{Lineup, Slot};
pub use member::{Member, Picks};
pub use sources::{Source, Sources};
pub use stage::{Frame, Placed, SMALLEST, Stage, TooSmall, View, label_strip};
pub use stripes::{BandGroup, Stripe, band_groups, stripes};
