//! The size words of D&D and its kin, and the length that each stands for here.

use super::{Exact, Length, LengthUnit, named};

named! {
    /// Fields and imports take one of these for a length. Links do not.
    pub enum SizeWord {
        Tiny = "tiny" "Tiny",
        Small = "small" "Small",
        Medium = "medium" "Medium",
        Large = "large" "Large",
        Huge = "huge" "Huge",
        Gargantuan = "gargantuan" "Gargantuan",
    }
}

impl SizeWord {
    /// A ruling: those games give no lengths.
    pub fn length(self) -> Length {
        let inches = match self {
            Self::Tiny => 18,
            Self::Small => 36,
            Self::Medium => 69,
            Self::Large => 120,
            Self::Huge => 240,
            Self::Gargantuan => 480,
        };
        Length::nearest(LengthUnit::Inch.meters() * Exact::from(inches), LengthUnit::Foot)
    }

    /// The word that text such as `Medium or Small humanoid` starts with.
    pub(crate) fn opening(text: &str) -> Option<Self> {
        text.trim_start().split(|c: char| !c.is_alphabetic()).next()?.parse().ok()
    }
}
