//! An exact length, and the ways to write it.

use std::fmt;
use std::str::FromStr;

use num_traits::CheckedMul;

use super::words::{grouped, plain, rounded};
use super::{
    Exact, InputError, Named, Problem, approximate, exactly, length_reader, named, serde_as_text,
};

named! {
    /// A unit of length.
    pub enum LengthUnit {
        Inch = "in" "inches",
        Foot = "ft" "feet",
        Yard = "yd" "yards",
        Mile = "mi" "miles",
        Millimeter = "mm" "millimeters",
        Centimeter = "cm" "centimeters",
        Decimeter = "dm" "decimeters",
        Meter = "m" "meters",
        Kilometer = "km" "kilometers",
    }
}

impl LengthUnit {
    pub(crate) fn meters(self) -> Exact {
        let (over, under) = match self {
            Self::Inch => (127, 5000),
            Self::Foot => (381, 1250),
            Self::Yard => (1143, 1250),
            Self::Mile => (201_168, 125),
            Self::Millimeter => (1, 1000),
            Self::Centimeter => (1, 100),
            Self::Decimeter => (1, 10),
            Self::Meter => (1, 1),
            Self::Kilometer => (1000, 1),
        };
        Exact::new_raw(over, under)
    }

    fn singular(self) -> &'static str {
        match self {
            Self::Inch => "inch",
            Self::Foot => "foot",
            _ => self.spelled().trim_end_matches('s'),
        }
    }

    /// The unit that a symbol or a whole word names, in either spelling.
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        if let Some(unit) = Self::ALL.iter().find(|unit| unit.key() == word) {
            return Some(*unit);
        }
        let word = word.to_ascii_lowercase().replace("metre", "meter");
        let plural_symbol = ["ins", "yds", "cms", "kms"].contains(&word.as_str());
        let word = if plural_symbol { &word[..2] } else { &word };
        Self::ALL
            .iter()
            .copied()
            .find(|unit| [unit.key(), unit.spelled(), unit.singular()].contains(&word))
    }

    #[doc(hidden)]
    pub fn system(self) -> System {
        match self {
            Self::Inch | Self::Foot | Self::Yard | Self::Mile => System::Imperial,
            _ => System::Metric,
        }
    }
}

named! {
    /// The units in which lengths are shown.
    #[derive(Default)]
    pub enum System {
        #[default]
        Imperial = "imperial" "Imperial",
        Metric = "metric" "Metric",
    }
}

impl System {
    /// The unit that a person would choose for this many meters.
    pub fn unit_for(self, meters: f64) -> LengthUnit {
        match (self, meters) {
            (Self::Imperial, ..0.6) => LengthUnit::Inch,
            (Self::Imperial, ..3809.0) => LengthUnit::Foot,
            (Self::Imperial, _) => LengthUnit::Mile,
            (Self::Metric, ..0.01) => LengthUnit::Millimeter,
            (Self::Metric, ..1.0) => LengthUnit::Centimeter,
            (Self::Metric, ..1000.0) => LengthUnit::Meter,
            (Self::Metric, _) => LengthUnit::Kilometer,
        }
    }

    /// A short, rounded label such as `5′10″` or `12.2 m`.
    pub fn show(self, meters: f64) -> String {
        let unit = self.unit_for(meters);
        let inches = (meters / 0.0254).round() as i64;
        if unit == LengthUnit::Foot && inches < 144 && inches % 12 != 0 {
            return format!("{}′{}″", inches / 12, inches % 12);
        }
        let count = meters / approximate(unit.meters());
        let digits = if self == Self::Imperial && count >= 100.0 { 4 } else { 3 };
        format!("{} {unit}", rounded(count, digits))
    }

    /// A tidy length close to this many meters.
    pub fn tidy(self, meters: f64) -> Option<Length> {
        let unit = self.unit_for(meters);
        Length::read(&plain(meters / approximate(unit.meters()), 3), Some(unit)).ok()
    }

    /// The largest round step, in this system's units, that is at most `meters`.
    pub fn round_step(self, meters: f64) -> f64 {
        let unit = approximate(self.unit_for(meters).meters());
        let decade = 10f64.powi((meters / unit).log10().floor() as i32) * unit;
        decade * [5.0, 2.0].into_iter().find(|step| step * decade <= meters).unwrap_or(1.0)
    }
}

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
        (self.unit == LengthUnit::Foot
            && is_height
            && !count.is_integer()
            && 8 % inches.denom() == 0)
            .then(|| (count.to_integer(), inches))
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
