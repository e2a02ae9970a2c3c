//! A round length, drawn on the stage's own scale.

use super::{Layout, Rect};
use crate::notation::System;

const FOOT: f64 = 0.3048;
const MARGIN: f64 = 10.0;

impl Layout {
    /// The length in meters, and the room for it and its text in a top corner that is empty.
    pub fn ruler(&self, system: System) -> Option<(f64, Rect)> {
        if self.places.is_empty() {
            return None;
        }
        let longest = 8.0 * self.room.text_size / self.pixels_per_meter;
        let meters = round_length(longest, system);
        let width = meters * self.pixels_per_meter;
        let height = 1.6 * self.room.text_size;
        let corners = [self.room.width - MARGIN - width, MARGIN];
        let mut corners = corners.into_iter().map(|left| Rect { left, top: MARGIN, width, height });
        let is_empty = |corner: &Rect| {
            let figures = self.places.iter().map(|place| place.bounds);
            let frames = self.insets.iter().map(|inset| inset.frame);
            !figures.chain(frames).any(|taken| taken.overlaps(*corner))
        };
        Some((meters, corners.find(is_empty)?))
    }
}

/// The longest that is 1, 2 or 5 times a power of ten of some unit, and no longer than this.
fn round_length(longest: f64, system: System) -> f64 {
    let mut unit = match system {
        System::Metric => 1.0,
        System::Imperial if longest < FOOT => FOOT / 12.0,
        System::Imperial if longest < 5280.0 * FOOT => FOOT,
        System::Imperial => 5280.0 * FOOT,
    };
    while unit > longest {
        unit /= 10.0;
    }
    while unit * 10.0 <= longest {
        unit *= 10.0;
    }
    [5.0 * unit, 2.0 * unit].into_iter().find(|length| *length <= longest).unwrap_or(unit)
}
