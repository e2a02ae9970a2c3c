//! The rule sets. Each is a module that reads typed inputs and gives facts, which `text` words.

mod active_rules;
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
mod raw_fields;
pub mod relation;
mod sizes;
mod traits;
pub mod unit;
mod working;

pub use active_rules::{ActiveRules, RulesPart};
pub use catalog::{Chapter, Origin, Rule};
pub use dispatch::{AttackInputs, AttackOutcome, RuleSet};
pub use field::{Field, Topic};
pub use game::{Game, WeaponSummary};
pub use house::{House, Switch};
pub(crate) use input::inputs;
pub use input::{Blocked, Input, Inputs, Known, Slot, unless_missing};
pub use pair::{Names, Pair, Role};
pub use raw_fields::RawFields;
pub use relation::Relation;
pub use sizes::Sizes;
pub use traits::{Aspect, Attacking, Band, Gap, Resolved, Rules, SizeLine, Summary, Warning};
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
