//! One thing's size in all three rule sets.

use serde::{Deserialize, Serialize};

use super::RuleSet;
use super::covenant::{self, Build};
use super::d00::multiplier::Multiplier;
use super::d00::scale::{OffScale, Size};
use crate::notation::{Exact, InputError, Length, LengthUnit, System, read_number};

/// A length, and any sizes set in place of the ones that it suggests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sizes {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<Length>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scale: Option<Size>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub multiplier: Option<Multiplier>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub covenant: Option<covenant::Size>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub build: Option<Build>,
}

impl From<Length> for Sizes {
    fn from(length: Length) -> Self {
        Self { length: Some(length), ..Self::default() }
    }
}

impl Sizes {
    /// The length given, or else the one that a size stands for.
    pub fn known_length(&self) -> Option<Length> {
        self.length
            .or_else(|| self.scale.map(Size::middle))
            .or_else(|| self.multiplier.map(Multiplier::length))
            .or_else(|| self.covenant.map(covenant::listed_length))
    }

    /// [`Self::known_length`], or a human's where nothing is known.
    pub fn length(&self) -> Length {
        self.known_length().unwrap_or_else(Self::human_length)
    }

    pub fn human_length() -> Length {
        Length::nearest(LengthUnit::Inch.meters() * 70, LengthUnit::Foot)
    }

    /// The same as a GM with these measures would write it, so that a bare number takes their unit.
    pub fn human_length_in(system: System) -> Length {
        match system {
            System::Imperial => Self::human_length(),
            System::Metric => Length::nearest(Exact::new(178, 100), LengthUnit::Meter),
        }
    }

    pub fn scale(&self) -> Result<Size, OffScale> {
        self.scale.map_or_else(|| Size::of(self.length()), Ok)
    }

    pub fn multiplier(&self) -> Multiplier {
        self.multiplier.unwrap_or_else(|| Multiplier::of(self.length()))
    }

    pub fn covenant(&self) -> covenant::Size {
        self.covenant.unwrap_or_else(|| covenant::size_of(self.length(), self.build))
    }

    /// Reads a size in the rule set's notation, or a length with its unit.
    pub fn read(rules: RuleSet, text: &str) -> Result<Self, InputError> {
        match rules.read_size(text) {
            Err(_) if read_number(text).is_err() => text.parse::<Length>().map(Self::from),
            size => size,
        }
    }
}
