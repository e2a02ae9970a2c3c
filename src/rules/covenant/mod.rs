//! Covenant: doubling sizes, and attacks settled by bids.

mod attack;
mod bid;
mod cover;
mod outcome;
mod size;

pub use attack::{Contest, CovenantInputs};
pub use bid::{Bid, Rate};
pub use cover::Cover;
pub use outcome::{CovenantOutcome, Damage};
pub use size::{Build, Size, listed_length, longest, size_of};

use super::{Band, Chapter, Game, Gap, Rule, Rules, Sizes, Switch, Value};
use crate::notation::{InputError, approximate, named};

named! {
    /// How a Covenant unit stands.
    #[derive(Default)]
    pub enum Stance {
        #[default]
        Standing = "standing" "Standing",
        Kneeling = "kneeling" "Kneeling",
        Prone = "prone" "Prone",
    }
}

impl Stance {
    /// The advantages or disadvantages that it is worth.
    fn lowness(self) -> i128 {
        match self {
            Self::Standing => 0,
            Self::Kneeling => 1,
            Self::Prone => 2,
        }
    }
}

/// What a one-handed weapon deals.
pub const ONE_HANDED: i32 = 30;
/// Enough sizes to pass the longest length.
const SIZES_CHARTED: i32 = 45;

pub struct Covenant;

fn stated(size: Size) -> Sizes {
    Sizes { covenant: Some(size), ..Sizes::default() }
}

impl Rules for Covenant {
    fn game(&self) -> Game {
        Game::Covenant
    }

    fn chapters(&self) -> &'static [Chapter] {
        &[Chapter::Covenant, Chapter::CovenantFights, Chapter::AnyFight]
    }

    fn switches(&self) -> &'static [Switch] {
        &[Switch::Cover]
    }

    fn size(&self, sizes: &Sizes) -> (Value, Rule) {
        (Value::Number(sizes.covenant().get().into()), Rule::Fit)
    }

    fn is_set(&self, sizes: &Sizes) -> bool {
        sizes.covenant.is_some()
    }

    fn read_size(&self, text: &str) -> Result<Sizes, InputError> {
        text.parse().map(stated)
    }

    fn stepped(&self, sizes: &Sizes, up: bool) -> Option<Sizes> {
        (sizes.covenant().get() + if up { 1 } else { -1 }).try_into().ok().map(stated)
    }

    fn bands(&self) -> Vec<Band> {
        let longest = |size| approximate(longest(Size::clamped(size)));
        let band = |size: i32| Band {
            start: if size == 1 { 0.0 } else { longest(size - 1) },
            end: longest(size),
            size: Value::Number(size.into()),
            scale: None,
        };
        (1..=SIZES_CHARTED).map(band).collect()
    }

    fn gap(&self, a: &Sizes, b: &Sizes) -> Gap {
        Gap::Sizes((a.covenant().get() - b.covenant().get()).abs())
    }

    fn stealth(&self, unit: &Sizes, other: &Sizes) -> Option<(i128, Rule)> {
        Some(((other.covenant().get() - unit.covenant().get()).into(), Rule::SizeBids))
    }
}
