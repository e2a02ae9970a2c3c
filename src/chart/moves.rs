//! Ways to move the view. Each keeps a figure of a good size in the middle of the stage.

use super::stage::{LABELED, Stage, View, label_strip};
use super::{Lineup, Slot};

/// A zoom changes the distance between these, and beyond them travels along the line-up.
const NEAREST: f64 = 0.55;
const FARTHEST: f64 = 3.0;
/// A drag is followed this many pixels at a time, as the scale changes under it.
const DRAG_STEP: f64 = 8.0;

impl View {
    /// A figure, with its neighbors.
    pub fn of(index: usize) -> Self {
        Self { place: index as f64, distance: 1.0 }
    }

    /// The view of a changed line-up that is most like this view of the old one.
    pub fn carried(self, old: &Lineup, new: &Lineup) -> Self {
        let is_same_count = old.slots.len() == new.slots.len();
        let nearest = new.nearest(old.meters_at(self.place)) as f64;
        Self { place: if is_same_count { self.place } else { nearest }, ..self }
    }

    /// Part of the way to `goal`.
    pub fn toward(self, goal: Self, share: f64) -> Self {
        Self {
            place: self.place + (goal.place - self.place) * share,
            distance: self.distance * (goal.distance / self.distance).powf(share),
        }
    }
}

impl Stage<'_> {
    /// Moves toward the larger figures by this many pixels, with the zoom following.
    pub fn moved(&self, mut view: View, pixels: f64) -> View {
        if self.lineup.slots.is_empty() {
            return view;
        }
        let steps = (pixels.abs() / DRAG_STEP).ceil().min(1000.0);
        for _ in 0..steps as usize {
            let (cell, _) =
                self.cell(self.lineup.index_at(view.place), self.pixels_per_meter(view));
            view.place = (view.place + pixels / steps / cell).clamp(0.0, self.lineup.last() as f64);
        }
        view
    }

    /// A factor over 1 shows more.
    pub fn zoomed(&self, view: View, factor: f64) -> View {
        let wanted = view.distance * factor;
        let distance = wanted.clamp(NEAREST.min(view.distance), FARTHEST.max(view.distance));
        if distance == wanted {
            return View { distance, ..view };
        }
        View { place: self.lineup.scaled(view.place, wanted / distance), distance }
    }

    /// The meters from the ground to the top of the stage.
    pub fn meters_high(&self, view: View) -> f64 {
        self.height / self.pixels_per_meter(view)
    }

    /// The view that a link gives by its height, and perhaps its meters along the ground. If nothing
    /// could be seen there at that height, it is the nearest view in which something can.
    pub fn linked(&self, meters_high: f64, along: Option<f64>) -> View {
        let pixels_per_meter = self.height / meters_high;
        let fitting = self.lineup.nearest(self.focus_pixels() / pixels_per_meter) as f64;
        if let Some(along) = along {
            let view = self.at_scale(self.lineup.place_after(along), pixels_per_meter);
            let sensible = 0.98 * NEAREST..=self.focus_pixels() / LABELED * 2.0;
            if sensible.contains(&view.distance) {
                return view;
            }
        }
        let view = self.at_scale(fitting, pixels_per_meter);
        View { distance: view.distance.clamp(NEAREST, FARTHEST), ..view }
    }

    fn at_scale(&self, place: f64, pixels_per_meter: f64) -> View {
        let pixels = self.lineup.meters_at(place) * pixels_per_meter;
        View { place, distance: self.focus_pixels() / pixels }
    }

    /// The whole of a short line-up. A long one opens on everything from a person to a dragon or,
    /// if that does not fit, on a tall person with larger things to come.
    pub fn opening(&self) -> View {
        const FEW: usize = 12;
        const PERSON_METERS: f64 = 1.78;
        const DRAGON_METERS: f64 = 12.0;
        const TALL_PERSON_METERS: f64 = 1.93;
        if self.lineup.last() < FEW
            && let Some(whole) = self.framing(0, self.lineup.last())
        {
            return whole;
        }
        let (person, dragon) =
            (self.lineup.nearest(PERSON_METERS), self.lineup.nearest(DRAGON_METERS));
        if self.width > self.height
            && let Some(spread) = self.framing(person, dragon)
        {
            return spread;
        }
        View { place: self.lineup.nearest(TALL_PERSON_METERS) as f64, distance: 0.85 }
    }

    /// The closest view of all the figures from `first` to `last`. There is none if so many stand
    /// between them that even the last would be tiny.
    pub fn framing(&self, first: usize, last: usize) -> Option<View> {
        let longest = self.lineup.slots.get(last)?.meters;
        let least = (self.focus_pixels() / 3.0).max(2.0 * LABELED);
        // The last figure starts out nearly as tall as the stage, and shrinks until they all fit.
        let mut pixels = 2.0 * self.focus_pixels() * 0.86;
        while pixels > least {
            if let Some(view) = self.framing_at(first, last, pixels / longest) {
                return Some(view);
            }
            pixels /= 1.06;
        }
        None
    }

    fn framing_at(&self, first: usize, last: usize, pixels_per_meter: f64) -> Option<View> {
        let (_, edges) = self.edges(pixels_per_meter);
        let (left, right) = (edges[first], edges[last + 1]);
        let middle = (left + right) / 2.0;
        let index = edges.partition_point(|edge| *edge <= middle) - 1;
        let across = (middle - edges[index]) / (edges[index + 1] - edges[index]);
        // The scale follows the figure in the middle, so that must be large enough to have a label.
        let is_legible = |slot: &Slot| slot.meters * pixels_per_meter >= LABELED;
        let first_legible = self.lineup.slots.iter().position(is_legible)? as f64 - 0.49;
        let place = (index as f64 - 0.5 + across).max(first_legible).clamp(0.0, last as f64);
        let view = self.at_scale(place, pixels_per_meter);

        let shift = self.shift(view, &edges);
        let margin = (self.width * 0.02).max(0.9 * label_strip(self.width));
        if left + shift < margin || right + shift > self.width - margin {
            return None;
        }
        Some(view)
    }
}
