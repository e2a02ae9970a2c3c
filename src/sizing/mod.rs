//! How big is this thing? One length or size, in every rule set, and what follows from it.

mod form;
mod outcome;

pub use form::SizeForm;
pub use outcome::{SizeOutcome, Stats, updated};

use crate::notation::{Dice, Length, Points, Text};
use crate::rules::covenant::{self, Build};
use crate::rules::d00::multiplier::Multiplier;
use crate::rules::d00::scale::Size;
use crate::rules::unit::Figure;
use crate::rules::{Field, RuleSet, Stat, inputs};

inputs! {
    pub struct Sizing {
        inputs {
            length: Length = Length,
            /// Each of these three replaces the size that the length suggests.
            size: Size = Size,
            multiplier: Multiplier = Multiplier,
            covenant: covenant::Size = CovenantSize,
            build: Build = Build,
            figure: Figure = Figure,
            strength: Stat = Strength,
            mov: Points = Mov,
            /// A row of the table of drives.
            drive: Text = Drive,
            price: Points = Price,
            /// To bump one scale up.
            dice: Dice = Damage,
        }
    }
}

/// Whether Size asks for one of its optional fields under these rules.
pub fn is_asked_under(field: Field, rules: RuleSet) -> bool {
    let is_covenants = matches!(field, Field::CovenantSize | Field::Build);
    match rules {
        RuleSet::Scale => !is_covenants && field != Field::Multiplier,
        RuleSet::Multiplier => field == Field::Multiplier,
        RuleSet::Covenant => is_covenants,
    }
}
