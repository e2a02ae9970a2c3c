//! A rule set's sizes, as the stripes behind the figures and as stretches to jump between.

use std::ops::Range;

use crate::rules::Band;
use crate::rules::d00::scale::Scale;

/// In pixels.
const THINNEST: f64 = 3.0;
const LABEL_HEIGHT: f64 = 18.0;
/// Where a rule set has no scales, this many of its bands make a stretch.
const BANDS_TO_A_STRETCH: usize = 3;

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
    let on_screen = |(index, band): (usize, &Band)| {
        let bottom = ground - band.start * pixels_per_meter;
        let top = (ground - band.end * pixels_per_meter).max(0.0);
        // The last band's label has the sky above it to spill into.
        let has_label = bottom - if index + 1 == bands.len() { 0.0 } else { top } >= LABEL_HEIGHT;
        (bottom - top >= THINNEST).then_some(Stripe { band: index, top, bottom, has_label })
    };
    bands.iter().enumerate().filter_map(on_screen).collect()
}

/// A run of bands: one scale, or a few sizes.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    pub first: Band,
    pub meters: Range<f64>,
}

/// The stretches from an insect to a giant planet.
pub fn stretches(bands: &[Band]) -> Vec<Stretch> {
    let (least, most) = (Scale::Miniature.meters().0, Scale::Planetary.meters().1);
    let runs = bands.chunk_by(|a, b| a.scale == b.scale).flat_map(|run| {
        run.chunks(if run[0].scale.is_some() { run.len() } else { BANDS_TO_A_STRETCH })
    });
    let stretch = |run: &[Band]| Stretch {
        first: run[0].clone(),
        meters: run[0].start..run[run.len() - 1].end,
    };
    runs.map(stretch).filter(|it| it.meters.end > least && it.meters.start < most).collect()
}
