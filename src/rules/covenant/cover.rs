//! How much of a target is behind cover or a shield.

use std::fmt;
use std::str::FromStr;

use crate::notation::{InputError, Points, Problem, serde_as_text};

/// A percentage, from 0 to 100.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cover(Points);

impl Cover {
    pub const NONE: Self = Self::percent(0);
    pub const HALF: Self = Self::percent(50);

    pub const fn percent(percent: u8) -> Self {
        Self(Points::whole(if percent > 100 { 100 } else { percent as i128 }))
    }

    /// From 0 to 1.
    pub fn share(self) -> f64 {
        self.0.approximate() / 100.0
    }

    /// How many sizes smaller the target counts.
    pub fn sizes(self) -> i128 {
        match self.0.thousandths {
            ..50_000 => 0,
            50_000..75_000 => 1,
            75_000 => 2,
            _ => 3,
        }
    }
}

impl FromStr for Cover {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match text.trim().trim_end_matches('%').parse() {
            Ok(percent) if percent <= Points::whole(100) => Ok(Self(percent)),
            _ => Err(Problem::not_allowed("Cover is a percentage from 0 to 100").suggest("50")),
        }
    }
}

impl fmt::Display for Cover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

serde_as_text!(Cover);
