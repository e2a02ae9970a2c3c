//! The chart's geometry: figures side by side, smallest first, and a view that moves over them.
//!
//! Places are meters from the smallest figure, so their precision grows and shrinks with the
//! figures near them. Only the screen positions of what is in view ever reach the page.

mod bands;
pub mod lineup;
mod moves;
pub mod stage;

use std::ops::Range;

pub use bands::{meters_at, place_of};

use crate::notation::named;

named! {
    /// What stands in the line-up.
    pub enum Source {
        Units = "units" "Saved units",
        Fight = "fight" "This fight",
        Landmarks = "landmarks" "Landmarks",
    }
}

/// The gap after a figure, as a share of its length.
const GAP: f64 = 0.22;
/// From under the smallest length to over the largest, in meters of height in view.
const ZOOM_LIMITS: (f64, f64) = (1e-6, 4e12);
/// The share of the view's height that a framed figure takes.
const FILL: f64 = 0.74;

/// The part of the line-up that is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The place at the middle of the screen.
    pub center: f64,
    /// The meters from the ground to the top of the screen.
    pub height: f64,
}

impl View {
    /// Part of the way to `goal`, moving evenly in zoom and on screen.
    pub fn toward(self, goal: Self, share: f64) -> Self {
        let height = self.height * (goal.height / self.height).powf(share);
        let is_level = (goal.height / self.height - 1.0).abs() < 0.01;
        let along =
            if is_level { share } else { (height - self.height) / (goal.height - self.height) };
        Self { center: self.center * (1.0 - along) + goal.center * along, height }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub length: f64,
    pub left: f64,
    pub width: f64,
}

impl Slot {
    pub fn middle(self) -> f64 {
        self.left + self.width / 2.0
    }

    fn end(self) -> f64 {
        self.left + self.width + self.length * GAP
    }
}

/// `aspect`, wherever it is asked for, is the screen's width over its height.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lineup {
    pub slots: Vec<Slot>,
}

impl Lineup {
    /// Takes each figure's length, shortest first, and its width as a share of that.
    pub fn new(figures: impl Iterator<Item = (f64, f64)>) -> Self {
        let mut left = 0.0;
        let place = |(length, share): (f64, f64)| {
            let slot = Slot { length, left, width: length * share };
            left = slot.end();
            slot
        };
        Self { slots: figures.map(place).collect() }
    }

    /// The figures that are at least partly on screen.
    pub fn visible(&self, view: View, aspect: f64) -> Range<usize> {
        let reach = view.height * aspect / 2.0;
        let first = self.slots.partition_point(|slot| slot.left + slot.width < view.center - reach);
        first..self.slots.partition_point(|slot| slot.left < view.center + reach).max(first)
    }

    /// A view of the figures from `first` to `last`.
    pub fn frame(&self, first: usize, last: usize, aspect: f64) -> View {
        let (Some(first), Some(last)) = (self.slots.get(first), self.slots.get(last)) else {
            return View { center: 0.0, height: 3.0 };
        };
        let (left, right) = (first.left, last.left + last.width);
        let height = (last.length / FILL).max((right - left) / aspect / 0.8);
        self.held(View { center: (left + right) / 2.0, height }, aspect)
    }

    /// The view of this height that ends with the largest figure that fits in it.
    pub fn at_height(&self, height: f64, aspect: f64) -> View {
        let longest = height * FILL.min(0.8 * aspect) * 1.001;
        let fitting = self.slots.partition_point(|slot| slot.length <= longest);
        let right = fitting
            .checked_sub(1)
            .map_or(0.0, |last| self.slots[last].left + self.slots[last].width);
        let width = height * aspect;
        let center =
            if right < 0.8 * width { right / 2.0 + 0.1 * width } else { right - 0.42 * width };
        self.held(View { center, height }, aspect)
    }

    /// The view in which something this long just fits.
    pub fn showing(&self, meters: f64, aspect: f64) -> View {
        self.at_height(meters / FILL.min(0.8 * aspect), aspect)
    }

    /// Zooms along the line-up, for a button or a key. It keeps the middle where it is if figures
    /// of a fitting size stand there, and otherwise moves to where they do.
    pub fn stepped(&self, view: View, factor: f64, aspect: f64) -> View {
        let kept = self.held(View { height: view.height * factor, ..view }, aspect);
        let shown = &self.slots[self.visible(kept, aspect)];
        let is_crowd =
            shown.len() > 3 && shown.last().is_some_and(|slot| slot.length < kept.height);
        let followed = self.at_height(kept.height, aspect);
        let is_far = (followed.center - kept.center).abs() > kept.height * aspect;
        if is_crowd && is_far { kept } else { followed }
    }

    /// The figure that stands at this place, or within `reach` of it.
    pub fn nearest(&self, place: f64, reach: f64) -> Option<usize> {
        let after = self.slots.partition_point(|slot| slot.left + slot.width < place);
        let distance = |index: &usize| {
            (self.slots[*index].middle() - place).abs() - self.slots[*index].width / 2.0
        };
        let around = after.saturating_sub(1)..self.slots.len().min(after + 1);
        around
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .filter(|index| distance(index) <= reach)
    }

    /// Moves by a share of the screen's width.
    pub fn panned(&self, view: View, share: f64, aspect: f64) -> View {
        self.held(View { center: view.center + share * view.height * aspect, ..view }, aspect)
    }

    /// Zooms about `anchor`, from -0.5 at the left edge to 0.5 at the right. A factor over 1 shows
    /// more. Zooming in drifts toward the figures that fit, so as not to get lost inside a giant.
    pub fn zoomed(&self, view: View, factor: f64, anchor: f64, aspect: f64) -> View {
        let height = (view.height * factor).clamp(ZOOM_LIMITS.0, ZOOM_LIMITS.1);
        let mut center = view.center + anchor * aspect * (view.height - height);
        if factor < 1.0 {
            let overshoot = |view: View| {
                let fitting = self.slots.partition_point(|slot| slot.length <= view.height);
                self.slots.get(fitting).map_or(f64::MIN, |giant| view.center - giant.left)
            };
            let past = overshoot(View { center, height });
            if past > 0.0 {
                center -= past * (1.0 - factor.powi(4));
            }
        }
        self.held(View { center, height }, aspect)
    }

    /// Keeps the zoom within its limits, and some of the line-up on screen.
    pub fn held(&self, view: View, aspect: f64) -> View {
        let height = view.height.clamp(ZOOM_LIMITS.0, ZOOM_LIMITS.1);
        let slack = 0.3 * height * aspect;
        let end = self.slots.last().map_or(0.0, |last| last.end());
        View { center: view.center.clamp(-slack, end + slack), height }
    }
}

/// Chooses labels that do not touch. Each is a left and a right edge; earlier ones win.
pub fn uncrowded(labels: impl Iterator<Item = (usize, f64, f64)>) -> Vec<(usize, f64, f64)> {
    let mut kept: Vec<(usize, f64, f64)> = Vec::new();
    for label in labels {
        if kept.iter().all(|other| label.2 <= other.1 || label.1 >= other.2) {
            kept.insert(kept.partition_point(|other| other.1 < label.1), label);
        }
    }
    kept
}
