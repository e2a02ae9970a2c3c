//! A rule set's sizes, as the stripes behind the figures and as groups to jump between.

use std::ops::Range;

use crate::rules::Band;
use crate::rules::d00::scale::Scale;

/// In pixels.
const THINNEST: f64 = 3.0;
const LABEL_HEIGHT: f64 = 18.0;
/// Where a rule set has no scales, this many of its bands make a group.
const BANDS_TO_A_GROUP: usize = 3;

/// A band on screen, in pixels from the top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stripe {
    /// A place in the rule set's bands.
    pub band: usize,
    pub top: f64,
    pub bottom: f64,
    /// Whether a label fits inside it.
    pub has_label: bool,
}

/// The bands that show above the ground.
pub fn stripes(bands: &[Band], ground: f64, pixels_per_meter: f64) -> Vec<Stripe> {
    let mut stripes = Vec::new();
    for (index, band) in bands.iter().enumerate() {
        let bottom = ground - band.start * pixels_per_meter;
        let top = (ground - band.end * pixels_per_meter).max(0.0);
        // The last band's label has the sky above it to spill into.
        let label_room = if index + 1 == bands.len() { bottom } else { bottom - top };
        if bottom - top >= THINNEST {
            stripes.push(Stripe {
                band: index,
                top,
                bottom,
                has_label: label_room >= LABEL_HEIGHT,
            });
        }
    }
    stripes
}

/// A run of bands: one scale, or a few sizes.
#[derive(Clone, Debug, PartialEq)]
pub struct BandGroup {
    pub first: Band,
    pub meters: Range<f64>,
}

/// The groups from an insect to a giant planet.
pub fn band_groups(bands: &[Band]) -> Vec<BandGroup> {
    let (least, _) = Scale::Miniature.meters();
    let (_, most) = Scale::Planetary.meters();
    let mut groups = Vec::new();
    for same_scale in bands.chunk_by(|a, b| a.scale == b.scale) {
        let count = if same_scale[0].scale.is_some() { same_scale.len() } else { BANDS_TO_A_GROUP };
        for group in same_scale.chunks(count) {
            let meters = group[0].start..group[group.len() - 1].end;
            if meters.end > least && meters.start < most {
                groups.push(BandGroup { first: group[0].clone(), meters });
            }
        }
    }
    groups
}
