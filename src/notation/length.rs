//! An exact length, and the ways to write it.

use std::fmt;
use std::str::FromStr;

use num_traits::CheckedMul;

use super::words::{grouped, rounded};
use super::{
    Exact, InputError, LengthUnit, Named, Problem, System, approximate, exactly, length_reader,
    serde_as_text,
};

/// An exact length from a thousandth of a millimeter to a billion kilometers.
///
/// It parses from text such as `5'10"`, `1m80` or `up to 2.4 mi`, and displays as text that
/// parses back to the same length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    meters: Exact,
    unit: LengthUnit,
}

impl Length {
    /// Keeps every product of a length and a rule's constant inside an `i128`.
    const LARGEST_PART: i128 = 10i128.pow(25);
    pub(crate) const LONGEST: Exact = Exact::new_raw(10i128.pow(12), 1);
    pub(crate) const SHORTEST: Exact = Exact::new_raw(1, 1_000_000);

    pub(super) fn checked(count: Exact, unit: LengthUnit) -> Result<Self, Problem> {
        let too_long = Problem::limit("a billion kilometers");
        let Some(meters) = count.checked_mul(&unit.meters()) else {
            return Err(if count > Self::LONGEST { too_long } else { Problem::TooManyDigits });
        };
        if *meters.numer() <= 0 {
            Err(Problem::NotPositive("A length"))
        } else if meters > Self::LONGEST {
            Err(too_long)
        } else if meters < Self::SHORTEST {
            Err(Problem::limit("a thousandth of a millimeter"))
        } else if *meters.numer().max(meters.denom()) > Self::LARGEST_PART {
            Err(Problem::TooManyDigits)
        } else {
            Ok(Self { meters, unit })
        }
    }

    /// A length that a rule worked out, held to the limits.
    pub(crate) fn nearest(meters: Exact, unit: LengthUnit) -> Self {
        Self { meters: meters.clamp(Self::SHORTEST, Self::LONGEST), unit }
    }

    /// Reads a length, giving a bare number `bare_unit`.
    #[doc(hidden)]
    pub fn read(text: &str, bare_unit: Option<LengthUnit>) -> Result<Self, InputError> {
        length_reader::read(text, bare_unit)
            .map_err(|problem| problem.suggest("5'10\", 1.8 m or 2.4 mi"))
    }

    /// This length times a small factor, held to the limits.
    pub(crate) fn times(self, factor: Exact) -> Self {
        Self::nearest(self.meters * factor, self.unit)
    }

    pub(crate) fn exact(self) -> Exact {
        self.meters
    }

    /// The length in meters, to the nearest `f64`.
    pub fn meters(self) -> f64 {
        approximate(self.meters)
    }

    /// The unit that it was given in.
    #[doc(hidden)]
    pub fn unit(self) -> LengthUnit {
        self.unit
    }

    fn count(self) -> Exact {
        self.meters / self.unit.meters()
    }

    /// Feet and inches, where that is how a person would say it.
    fn feet_and_inches(self) -> Option<(i128, Exact)> {
        let count = self.count();
        let is_height = (Exact::ONE..12.into()).contains(&count) || count.denom() % 3 == 0;
        let inches = count.fract() * 12;
        let is_in_eighths = 8 % inches.denom() == 0;
        if self.unit == LengthUnit::Foot && is_height && !count.is_integer() && is_in_eighths {
            Some((count.to_integer(), inches))
        } else {
            None
        }
    }

    /// The length in words, and again in the other system: `40 feet` and `12.192 m`.
    #[doc(hidden)]
    pub fn echo(self) -> (String, String) {
        let spell = |count: Exact, unit: LengthUnit| {
            let noun = if count == Exact::ONE { unit.singular() } else { unit.spelled() };
            format!("{} {noun}", grouped(&exactly(count)))
        };
        let words = match self.feet_and_inches() {
            Some((feet, inches)) => {
                spell(feet.into(), LengthUnit::Foot) + " " + &spell(inches, LengthUnit::Inch)
            }
            None => spell(self.count(), self.unit),
        };
        let other = match self.unit.system() {
            System::Metric => System::Imperial.show(self.meters()),
            System::Imperial => {
                let unit = System::Metric.unit_for(self.meters());
                format!("{} {unit}", rounded(approximate(self.meters / unit.meters()), 6))
            }
        };
        (words, other)
    }
}

impl FromStr for Length {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::read(text, None)
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.feet_and_inches() {
            Some((feet, inches)) => write!(f, "{feet}'{}\"", exactly(inches)),
            None => write!(f, "{} {}", exactly(self.count()), self.unit),
        }
    }
}

serde_as_text!(Length);
