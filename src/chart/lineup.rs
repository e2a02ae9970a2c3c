//! Figures side by side, shortest first.
//!
//! A *place* runs along the line-up: figure 3 stands at 3, and has the room from 2.5 to 3.5.

use std::ops::Range;

/// From one figure to the next, the zoom changes smoothly by at most this much. It skips the rest
/// of a wider gap, where the one would be a speck and the other a wall.
const WIDEST_STEP: f64 = 16.0;
/// The gap after a figure as a share of its length, where links count meters along the ground.
const LINK_GAP: f64 = 0.22;

/// What the geometry needs to know of a figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    /// Its measured side.
    pub meters: f64,
    /// Its width and height, as shares of that.
    pub proportions: (f64, f64),
    /// In pixels.
    pub label_width: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lineup {
    pub slots: Vec<Slot>,
    /// For each figure, the logarithm of all the zooming out that it takes to get there.
    zoom_levels: Vec<f64>,
    /// For each figure, the meters along the ground to its middle.
    distances: Vec<f64>,
}

impl Lineup {
    /// The slots must come shortest first.
    pub fn new(slots: Vec<Slot>) -> Self {
        let mut zoom_levels = Vec::new();
        let mut distances = Vec::new();
        let mut zoom_level = 0.0;
        let mut left = 0.0;
        for (index, slot) in slots.iter().enumerate() {
            zoom_level +=
                (slot.meters / slots[index.saturating_sub(1)].meters).min(WIDEST_STEP).ln();
            zoom_levels.push(zoom_level);
            distances.push(left + slot.meters * slot.proportions.0 / 2.0);
            left += slot.meters * (slot.proportions.0 + LINK_GAP);
        }
        Self { slots, zoom_levels, distances }
    }

    pub fn last(&self) -> usize {
        self.slots.len().saturating_sub(1)
    }

    /// The figure whose room a place is in.
    pub fn index_at(&self, place: f64) -> usize {
        (place.round() as usize).min(self.last())
    }

    /// The length that belongs at a place. It grows smoothly from one figure's to the next one's.
    pub fn meters_at(&self, place: f64) -> f64 {
        let index = self.index_at(place);
        let Some(slot) = self.slots.get(index) else { return 1.0 };
        slot.meters * (value_at(&self.zoom_levels, place) - self.zoom_levels[index]).exp()
    }

    /// The figure whose length is nearest to this one, by ratio.
    pub fn nearest(&self, meters: f64) -> usize {
        let longer = self.slots.partition_point(|slot| slot.meters < meters);
        match (self.slots.get(longer.wrapping_sub(1)), self.slots.get(longer)) {
            (Some(below), Some(above)) if meters / below.meters > above.meters / meters => longer,
            _ => longer.saturating_sub(1),
        }
    }

    /// The middle one of the figures that have these lengths.
    pub fn middle_of(&self, meters: &Range<f64>) -> Option<usize> {
        let first = self.slots.partition_point(|slot| slot.meters < meters.start);
        let end = self.slots.partition_point(|slot| slot.meters < meters.end);
        if first == end {
            return None;
        }
        Some((first + end) / 2)
    }

    /// The place where figures are `factor` times as long as they are at this one.
    pub fn scaled(&self, place: f64, factor: f64) -> f64 {
        place_with_value(&self.zoom_levels, value_at(&self.zoom_levels, place) + factor.ln())
    }

    /// A place as a link gives it: in meters along the ground.
    pub fn distance_to(&self, place: f64) -> f64 {
        value_at(&self.distances, place)
    }

    pub fn place_after(&self, distance: f64) -> f64 {
        place_with_value(&self.distances, distance)
    }
}

/// Reads between the entries of a rising list.
fn value_at(values: &[f64], place: f64) -> f64 {
    match values.get(place as usize..) {
        Some([here, next, ..]) => here + (next - here) * place.max(0.0).fract(),
        _ => values.last().copied().unwrap_or(0.0),
    }
}

/// The inverse of [`value_at`].
fn place_with_value(values: &[f64], value: f64) -> f64 {
    let index = values.partition_point(|each| *each <= value).saturating_sub(1);
    match values[index..] {
        [here, next, ..] if value > here => index as f64 + (value - here) / (next - here),
        _ => index as f64,
    }
}
