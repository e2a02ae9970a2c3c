//! The rule sets. Each is a module that reads typed inputs and gives facts, which `text` words.

pub mod catalog;
pub mod conditions;
pub mod covenant;
pub mod d00;
mod dispatch;
mod field;
mod game;
pub mod house;
mod input;
mod pair;
mod sizes;
mod terms;
mod traits;
mod typed;
pub mod unit;
mod working;

pub use catalog::{Chapter, Origin, Rule};
pub use dispatch::{Attack, Outcome, RuleSet};
pub use field::Field;
pub use game::{Armament, Game};
pub use house::{House, Switch};
pub(crate) use input::inputs;
pub use input::{Blocked, Input, Inputs, Known, Slot, unless_missing};
pub use pair::{Names, Pair, Role};
pub use sizes::Sizes;
pub use terms::{Term, Terms};
pub use traits::{Aspect, Attacking, Band, Gap, Gist, Resolved, Rules, SizeLine, Warning};
pub use typed::Typed;
pub use working::{Reason, Step, Value, Working};

use crate::notation::{Whole, named};

named! {
    /// Whether an attack is made hand to hand or from a distance.
    #[derive(Default)]
    pub enum Reach {
        #[default]
        Melee = "melee" "Melee",
        Ranged = "ranged" "Ranged",
    }
}

/// STR, DEX, a bid, or another count that is never negative.
pub type Stat = Whole<0, 1_000_000>;
/// A score or a modifier to one.
pub type Modifier = Whole<-1_000_000, 1_000_000>;
