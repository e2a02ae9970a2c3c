//! The silhouettes that a unit can wear, and what is known of the real things that they show.

mod hero;
mod table;

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub use table::Figure;

use super::Unit;
use crate::notation::Named;
use crate::rules::d00::scale::{OffScale, Scale, Size};

/// The side of a figure that a unit's length gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measured {
    Height,
    Length,
}

struct Facts {
    measured: Measured,
    other_side: f32,
    meters: f32,
    kilograms: f32,
    words: &'static str,
}

impl Figure {
    fn facts(self) -> &'static Facts {
        &table::FACTS[self as usize]
    }

    pub fn measured(self) -> Measured {
        self.facts().measured
    }

    /// The real thing's width and height, as shares of the measured side.
    pub fn proportions(self) -> (f64, f64) {
        let other_side = self.facts().other_side.into();
        match self.measured() {
            Measured::Height => (other_side, 1.0),
            Measured::Length => (1.0, other_side),
        }
    }

    /// An estimate: the weight of the figure's reference, by the cube of the length.
    pub fn kilograms(self, meters: f64) -> f64 {
        let reference = self.facts();
        f64::from(reference.kilograms) * (meters / f64::from(reference.meters)).powi(3)
    }

    /// The figure that a name suggests. Its last known word decides, so a giant rat is a rat and a
    /// hill giant a giant, but what follows "of" or a comma counts only if nothing before it does.
    pub fn guess(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let mut phrases = name.split([',', '(']).flat_map(|phrase| phrase.split(" of "));
        phrases.find_map(|phrase| {
            phrase.rsplit(|letter: char| !letter.is_alphabetic()).find_map(Self::suggested_by)
        })
    }

    pub(super) fn for_name_and_size(unit: &Unit) -> Self {
        Self::guess(&unit.name).unwrap_or_else(|| Self::for_size(unit.sizes.scale()))
    }

    /// The word may be a plural.
    fn suggested_by(word: &str) -> Option<Self> {
        ["", "s", "es"].iter().find_map(|ending| Self::named_by(word.strip_suffix(ending)?))
    }

    fn named_by(word: &str) -> Option<Self> {
        static WORDS: LazyLock<BTreeMap<&str, Figure>> = LazyLock::new(|| {
            let mut words = BTreeMap::new();
            for figure in Figure::ALL {
                for word in figure.facts().words.split_ascii_whitespace() {
                    words.entry(word).or_insert(*figure);
                }
            }
            words
        });
        WORDS.get(word).copied()
    }

    pub fn for_scale(scale: Scale) -> Self {
        match scale {
            Scale::Miniature => Self::Bug,
            Scale::Tiny => Self::Rat,
            Scale::Medium => Self::Person,
            Scale::Giant => Self::Dragon,
            Scale::Massive => Self::Sailboat,
            Scale::Colossal => Self::Mountain,
            Scale::Metropolitan => Self::City,
            Scale::Provincial => Self::Island,
            Scale::Continental => Self::Continent,
            Scale::Lunar => Self::Moon,
            Scale::Planetary => Self::Planet,
        }
    }

    /// The figure for something that has not been given one.
    pub fn for_size(size: Result<Size, OffScale>) -> Self {
        match size {
            Ok(size) => Self::for_scale(size.scale()),
            Err(OffScale::Insect) => Self::Bug,
            Err(OffScale::OffChart) => Self::Globe,
        }
    }
}
