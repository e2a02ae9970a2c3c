//! The three rule sets, their house rules, and the working that explains each answer.

pub mod catalog;
pub mod covenant;
pub mod d00;
pub mod house;
mod sizes;
pub mod tables;
pub mod unit;
mod working;

pub use catalog::{Origin, Rule};
pub use house::{House, Switch};
pub use sizes::Sizes;
pub use working::{Step, Value, Working};

use crate::notation::{Whole, named};

named! {
    #[derive(Default)]
    pub enum RuleSet {
        #[default]
        Scale = "scale" "Size scales",
        Multiplier = "multiplier" "Multipliers",
        Covenant = "covenant" "Covenant",
    }
}

named! {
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

/// What the working and the sentence call the parties to an attack.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Names {
    pub attacker: String,
    pub defender: String,
    pub weapon: Option<String>,
}

impl Names {
    /// `Dragon’s Bite`, or the attacker alone where the weapon has no name.
    fn striker(&self) -> String {
        match &self.weapon {
            Some(weapon) => format!("{}’s {weapon}", self.attacker),
            None => self.attacker.clone(),
        }
    }

    fn weapon(&self) -> &str {
        self.weapon.as_deref().unwrap_or("Weapon")
    }
}

impl RuleSet {
    /// What damage comes off.
    pub fn pool(self) -> &'static str {
        if self == Self::Covenant { "Discipline" } else { "BP" }
    }
}
