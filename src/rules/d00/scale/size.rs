//! The chart: eleven scales of nine subsizes.

use std::fmt;
use std::str::FromStr;

use crate::notation::{
    Exact, InputError, Length, LengthUnit, Named, Problem, approximate, named, serde_as_text,
};

named! {
    /// One of d00Lite's eleven scales, each about ten times the last. It displays as its number.
    #[derive(PartialOrd, Ord)]
    pub enum Scale {
        Miniature = "0" "Miniature",
        Tiny = "1" "Tiny",
        Medium = "2" "Medium",
        Giant = "3" "Giant",
        Massive = "4" "Massive",
        Colossal = "5" "Colossal",
        Metropolitan = "6" "Metropolitan",
        Provincial = "7" "Provincial",
        Continental = "8" "Continental",
        Lunar = "9" "Lunar",
        Planetary = "10" "Planetary",
    }
}

/// Where each scale starts, then where the last ends, in hundredths of an inch.
const STARTS: [i128; 12] = {
    const FOOT: i128 = 1200;
    const TENTH_MILE: i128 = 528 * FOOT;
    [
        15,
        150,
        1500,
        FOOT * 25 / 2,
        FOOT * 125,
        FOOT * 1250,
        FOOT * 12_500,
        FOOT * 125_000,
        TENTH_MILE * 2365,
        TENTH_MILE * 23_655,
        TENTH_MILE * 236_553,
        TENTH_MILE * 2_365_520,
    ]
};
const HUNDREDTH_INCH: Exact = Exact::new_raw(127, 500_000);

impl Scale {
    /// The scale's name, such as `Giant`.
    pub fn name(self) -> &'static str {
        self.spelled()
    }

    pub(crate) fn above(self, other: Self) -> i32 {
        self as i32 - other as i32
    }

    /// The scale's nine sizes, smallest first.
    pub fn sizes(self) -> impl Iterator<Item = Size> {
        (0..9).map(move |step| Size { rank: self as u8 * 9 + step })
    }

    /// Where the scale starts and ends, in meters.
    pub fn meters(self) -> (f64, f64) {
        let edge = |index: usize| STARTS[index] as f64 * approximate(HUNDREDTH_INCH);
        (edge(self as usize), edge(self as usize + 1))
    }
}

/// Why a length has no size on the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OffScale {
    /// Under 0.15 inches.
    Insect,
    /// Over 236,552 miles.
    OffChart,
}

impl OffScale {
    #[doc(hidden)]
    pub fn label(self) -> &'static str {
        match self {
            Self::Insect => "Insect",
            Self::OffChart => "Off chart",
        }
    }

    #[doc(hidden)]
    pub fn error(self) -> InputError {
        let (reason, remedy) = match self {
            Self::Insect => (
                "Under 0.15 in is insect-sized, and the source gives no swarm rules",
                "a longer length, or size 0.1",
            ),
            Self::OffChart => {
                ("Over 236,552 mi is off the chart", "a shorter length, or size 10.9")
            }
        };
        Problem::not_allowed(reason).suggest(remedy)
    }
}

impl fmt::Display for OffScale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error().problem().fmt(f)
    }
}

impl std::error::Error for OffScale {}

/// A size on d00Lite's chart, from 0.1 to 10.9. It parses from and displays as `3.3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    /// Steps above 0.1.
    rank: u8,
}

impl Size {
    pub(crate) const HUMAN: Self = Self { rank: 21 };

    /// The size that a length suggests.
    pub fn of(length: Length) -> Result<Self, OffScale> {
        // Left unreduced, as reducing a fraction costs more than all the rest.
        let over = length.exact().numer() * HUNDREDTH_INCH.denom();
        let under = length.exact().denom() * HUNDREDTH_INCH.numer();
        if (over - 1) / under >= STARTS[11] {
            return Err(OffScale::OffChart);
        }
        let hundredths = over / under;
        let scale = STARTS[..11].iter().rposition(|start| *start <= hundredths);
        let scale = scale.ok_or(OffScale::Insect)?;
        let subsize = (hundredths / STARTS[scale]).min(9);
        Ok(Self { rank: scale as u8 * 9 + subsize as u8 - 1 })
    }

    /// The part before the point.
    pub fn scale(self) -> Scale {
        Scale::ALL[usize::from(self.rank / 9)]
    }

    /// The part after the point, from 1 to 9.
    pub fn subsize(self) -> u8 {
        self.rank % 9 + 1
    }

    /// How many subsizes larger this is than `other`, at nine to a scale.
    pub fn steps_above(self, other: Self) -> i32 {
        i32::from(self.rank) - i32::from(other.rank)
    }

    /// The size `steps` subsizes larger, if the chart has one.
    pub fn shifted(self, steps: i32) -> Option<Self> {
        let rank = u8::try_from(i32::from(self.rank).checked_add(steps)?).ok()?;
        (rank < 99).then_some(Self { rank })
    }

    fn band(self) -> (i128, i128) {
        let (scale, subsize) = (self.scale() as usize, i128::from(self.subsize()));
        let end = if subsize == 9 { STARTS[scale + 1] } else { STARTS[scale] * (subsize + 1) };
        (STARTS[scale] * subsize, end)
    }

    /// Where the size starts and ends, in meters.
    pub fn meters(self) -> (f64, f64) {
        let (start, end) = self.band();
        let hundredth = approximate(HUNDREDTH_INCH);
        (start as f64 * hundredth, end as f64 * hundredth)
    }

    /// The length in the middle of the size's band.
    pub fn middle(self) -> Length {
        let (start, end) = self.band();
        let unit = match self.scale() {
            Scale::Miniature | Scale::Tiny => LengthUnit::Inch,
            Scale::Continental | Scale::Lunar | Scale::Planetary => LengthUnit::Mile,
            _ => LengthUnit::Foot,
        };
        Length::nearest(HUNDREDTH_INCH * (start + end) / 2, unit)
    }
}

impl FromStr for Size {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let parts = text.trim().split_once(['.', ',']);
        let reason = match parts.map(|(scale, subsize)| (scale.parse::<u8>(), subsize.as_bytes())) {
            Some((Ok(scale @ ..=10), [digit @ b'1'..=b'9'])) => {
                return Ok(Self { rank: scale * 9 + (digit - b'1') });
            }
            Some((Ok(..=10), _)) => "Subsizes run from 1 to 9",
            Some((Ok(_), _)) => "Scales run from 0 to 10",
            _ => "A size is a scale, a point and a subsize",
        };
        Err(Problem::not_allowed(reason).suggest("2.4 or 3.1"))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.scale(), self.subsize())
    }
}

serde_as_text!(Size);
