//! The stripes behind the figures, which follow the rule set.

use crate::notation::words::rounded;
use crate::notation::{Named, approximate};
use crate::rules::scale::Scale;
use crate::rules::{RuleSet, covenant, multiplier};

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
