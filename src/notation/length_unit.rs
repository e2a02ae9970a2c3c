//! Units of length, and the two systems that they belong to.

use super::words::{plain, rounded};
use super::{Exact, Length, Named, approximate, named};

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

    pub(super) fn singular(self) -> &'static str {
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
}
