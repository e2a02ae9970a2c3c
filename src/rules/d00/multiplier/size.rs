//! A multiplier, and the one that a length suggests.

use std::fmt;
use std::str::FromStr;

use crate::notation::{
    Exact, InputError, Length, LengthUnit, Problem, approximate, exactly, power_of_ten,
    read_number, round_half_up, serde_as_text,
};
use crate::rules::Rule;

/// From and to, in inches, and the multiplier.
const PRINTED_BANDS: [(i128, i128, Exact); 3] =
    [(30, 36, Exact::new_raw(1, 2)), (60, 71, Exact::ONE), (120, 143, Exact::new_raw(2, 1))];
const HUMAN_INCHES: i128 = 66;

/// The length that multipliers are measured against.
pub fn human_meters() -> f64 {
    approximate(LengthUnit::Inch.meters() * HUMAN_INCHES)
}

/// A d00Lite size multiplier, with a human at 1. It parses from and displays as `7.3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Multiplier(Exact);

impl Multiplier {
    /// The multiplier that a length suggests.
    pub fn of(length: Length) -> Self {
        Self::explained(length).0
    }

    #[doc(hidden)]
    pub fn explained(length: Length) -> (Self, Rule) {
        let inches = length.exact() / LengthUnit::Inch.meters();
        for (from, to, multiplier) in PRINTED_BANDS {
            if (from.into()..=to.into()).contains(&inches) {
                return (Self(multiplier), Rule::Bands);
            }
        }
        let humans = inches / HUMAN_INCHES;
        let first_digit = (1..).find(|place| humans >= power_of_ten(-place)).unwrap_or(1);
        let shift = power_of_ten(if first_digit == 1 { 1 } else { first_digit + 1 });
        (Self(Exact::from(round_half_up(humans * shift)) / shift), Rule::Suggested)
    }

    /// The limits keep any ratio, times any damage, inside an `i128`.
    fn checked(value: Exact) -> Result<Self, Problem> {
        if *value.numer() <= 0 {
            Err(Problem::NotPositive("A multiplier"))
        } else if value > power_of_ten(12) {
            Err(Problem::limit("a trillion"))
        } else if *value.numer() > 10i128.pow(13) || *value.denom() > 10i128.pow(9) {
            Err(Problem::limit("13 digits, and 9 after the point"))
        } else {
            Ok(Self(value))
        }
    }

    /// The multiplier, to the nearest `f64`.
    pub fn value(self) -> f64 {
        approximate(self.0)
    }

    #[doc(hidden)]
    pub fn exact(self) -> Exact {
        self.0
    }

    pub(crate) fn length(self) -> Length {
        Length::nearest(self.0 * LengthUnit::Inch.meters() * HUMAN_INCHES, LengthUnit::Foot)
    }

    pub(crate) fn doubled(self, up: bool) -> Option<Self> {
        Self::checked(if up { self.0 * 2 } else { self.0 / 2 }).ok()
    }
}

impl FromStr for Multiplier {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read_number(text.trim().trim_matches(['x', 'X', '×']))
            .and_then(Self::checked)
            .map_err(|problem| problem.suggest("1, 0.5 or 7.3"))
    }
}

impl fmt::Display for Multiplier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&exactly(self.0))
    }
}

serde_as_text!(Multiplier);
