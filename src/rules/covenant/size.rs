//! Covenant's sizes, each twice the last.

use crate::notation::{Exact, Length, LengthUnit, Whole, named};

pub type Size = Whole<1, 1000>;

named! {
    pub enum Build {
        Thin = "thin" "Thin",
        Massive = "massive" "Massive",
    }
}

/// The length that the source lists for a size.
pub fn listed_length(size: Size) -> Length {
    Length::nearest(Exact::new(1 << size.get().min(64), 16), LengthUnit::Meter)
}

/// The longest length, in meters, that takes this size.
pub fn longest(size: Size) -> Exact {
    Exact::new(6 << size.get().min(64), 16 * 5)
}

pub fn size_of(length: Length, build: Option<Build>) -> Size {
    let fits = |size: &i32| longest(Size::clamped(*size)) >= length.exact();
    let shift = build.map_or(0, |build| if build == Build::Thin { -1 } else { 1 });
    Size::clamped((1..).find(fits).unwrap_or(1) + shift)
}
