//! The stripes behind the figures, which follow the rule set.

use crate::notation::words::rounded;
use crate::notation::{Named, approximate};
use crate::rules::d00::multiplier;
use crate::rules::d00::scale::Scale;
use crate::rules::{RuleSet, covenant};

/// The lengths, in meters, that share one size.
#[derive(Clone, Debug, PartialEq)]
pub struct Band {
    pub start: f64,
    pub end: f64,
    pub label: String,
    /// The name of the scale that starts here.
    pub scale: Option<&'static str>,
}

/// Every band, lowest first.
pub fn bands(rules: RuleSet) -> Vec<Band> {
    match rules {
        RuleSet::Scale => (Scale::ALL.iter().flat_map(|scale| scale.sizes()))
            .map(|size| {
                let (start, end) = size.meters();
                let scale = (size.subsize() == 1).then(|| size.scale().name());
                Band { start, end, label: size.to_string(), scale }
            })
            .collect(),
        RuleSet::Multiplier => {
            let steps =
                |power| [(1.0, 2.0), (2.0, 5.0), (5.0, 10.0)].map(|step| (10f64.powi(power), step));
            let band = |(decade, (from, to)): (f64, (f64, f64))| Band {
                start: decade * from * multiplier::human_meters(),
                end: decade * to * multiplier::human_meters(),
                label: format!("×{}", rounded(decade * from, 1)),
                scale: None,
            };
            (-7..12).flat_map(steps).map(band).collect()
        }
        RuleSet::Covenant => {
            let longest = |size| approximate(covenant::longest(covenant::Size::clamped(size)));
            let band = |size: i32| Band {
                start: if size == 1 { 0.0 } else { longest(size - 1) },
                end: longest(size),
                label: format!("Size {size}"),
                scale: None,
            };
            (1..=45).map(band).collect()
        }
    }
}

/// Where a length falls on a logarithmic rule that gives each scale a width of 1.
pub fn place_of(meters: f64) -> f64 {
    let scale = Scale::ALL.iter().rposition(|scale| scale.meters().0 <= meters).unwrap_or(0);
    let (start, end) = Scale::ALL[scale].meters();
    scale as f64 + (meters / start).ln() / (end / start).ln()
}

/// The inverse of [`place_of`].
pub fn meters_at(place: f64) -> f64 {
    let scale = (place as usize).min(Scale::ALL.len() - 1);
    let (start, end) = Scale::ALL[scale].meters();
    start * (end / start).powf(place - scale as f64)
}
