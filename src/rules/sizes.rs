//! One thing's size in all three rule sets.

use serde::{Deserialize, Serialize};

use super::RuleSet;
use super::covenant::{self, Build};
use super::d00::multiplier::Multiplier;
use super::d00::scale::{OffScale, Size};
use crate::notation::words::times;
use crate::notation::{InputError, Length, LengthUnit};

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

    pub fn scale(&self) -> Result<Size, OffScale> {
        self.scale.map_or_else(|| Size::of(self.length()), Ok)
    }

    pub fn multiplier(&self) -> Multiplier {
        self.multiplier.unwrap_or_else(|| Multiplier::of(self.length()))
    }

    pub fn covenant(&self) -> covenant::Size {
        self.covenant.unwrap_or_else(|| covenant::size_of(self.length(), self.build))
    }

    /// The size as one rule set writes it: `3.3`, `×7.3` or `8`.
    pub fn label(&self, rules: RuleSet) -> String {
        match rules {
            RuleSet::Scale => {
                self.scale().map_or_else(|off| off.label().into(), |size| size.to_string())
            }
            RuleSet::Multiplier => times(self.multiplier().exact()),
            RuleSet::Covenant => self.covenant().to_string(),
        }
    }

    /// Whether the size under `rules` is set by hand.
    pub fn is_set(&self, rules: RuleSet) -> bool {
        match rules {
            RuleSet::Scale => self.scale.is_some(),
            RuleSet::Multiplier => self.multiplier.is_some(),
            RuleSet::Covenant => self.covenant.is_some(),
        }
    }

    /// The size under `rules`, where the length alone would not give it.
    pub fn stated(&self, rules: RuleSet) -> Option<String> {
        match rules {
            RuleSet::Scale => self.scale.map(|size| size.to_string()),
            RuleSet::Multiplier => self.multiplier.map(|size| size.to_string()),
            RuleSet::Covenant => (self.covenant.is_some() || self.build.is_some())
                .then(|| self.covenant().to_string()),
        }
    }

    /// Sets the size under `rules` from text in that rule set's notation.
    pub fn state(&mut self, rules: RuleSet, text: &str) -> Result<(), InputError> {
        match rules {
            RuleSet::Scale => self.scale = Some(text.parse()?),
            RuleSet::Multiplier => self.multiplier = Some(text.parse()?),
            RuleSet::Covenant => self.covenant = Some(text.parse()?),
        }
        Ok(())
    }

    /// Reads a size in the rule set's notation, or a length with its unit.
    pub fn read(rules: RuleSet, text: &str) -> Result<Self, InputError> {
        let mut sizes = Self::default();
        match sizes.state(rules, text) {
            Ok(()) => Ok(sizes),
            Err(error) if crate::notation::read_number(text).is_ok() => Err(error),
            Err(_) => text.parse::<Length>().map(Self::from),
        }
    }

    /// One scale, one doubling or one Covenant size up or down, if there is one.
    pub fn stepped(&self, rules: RuleSet, up: bool) -> Option<Self> {
        let (step, none) = (if up { 1 } else { -1 }, Self::default());
        Some(match rules {
            RuleSet::Scale => Self { scale: Some(self.scale().ok()?.shifted(9 * step)?), ..none },
            RuleSet::Multiplier => {
                Self { multiplier: Some(self.multiplier().doubled(up)?), ..none }
            }
            RuleSet::Covenant => {
                Self { covenant: Some((self.covenant().get() + step).try_into().ok()?), ..none }
            }
        })
    }
}
