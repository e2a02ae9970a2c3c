//! Where everything on a stage is.

use super::{Label, Rect, Room};

/// How far from a figure a tap still counts, which makes the smallest a target of 44 pixels.
const REACH: f64 = 22.0;

/// It is empty where there is no one, or no room.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub room: Room,
    pub ground: f64,
    /// How far above the ground the last rank of a crowd stands.
    pub depth: f64,
    pub pixels_per_meter: f64,
    /// One for each figure, from the back to the front.
    pub places: Vec<Place>,
    pub insets: Vec<Inset>,
    pub labels: Vec<Label>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub figure: usize,
    pub bounds: Rect,
    /// The inset that `bounds` is in.
    pub inset: Option<usize>,
    /// Where it is on the stage's own scale. Outside an inset, that is `bounds`.
    pub true_bounds: Rect,
    pub faces_left: bool,
    /// Counted from the front of its crowd.
    pub rank: usize,
    /// Whether it is drawn over another figure, or under one.
    pub overlaps: bool,
    /// The figure on the ground that it is drawn on, directly or through other hosts.
    pub on: Option<usize>,
}

/// A magnified part of the stage.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Inset {
    pub frame: Rect,
    pub ground: f64,
    pub depth: f64,
    /// Its scale over the stage's own: a round number, and at least 2.
    pub factor: f64,
    /// What it magnifies.
    pub source: Rect,
}

impl Layout {
    pub fn place_of(&self, figure: usize) -> Option<&Place> {
        self.places.iter().find(|place| place.figure == figure)
    }

    /// Whom a tap means: all that a label names, or the figure under it or else nearest to it.
    pub fn tapped(&self, x: f64, y: f64) -> Vec<usize> {
        if let Some(label) = self.labels.iter().find(|label| label.bounds.distance_to(x, y) == 0.0)
        {
            return label.figures.clone();
        }
        // Of two that are both under it, the one in front comes first and so is chosen.
        let distance = |place: &Place| place.bounds.distance_to(x, y);
        let near = self.places.iter().rev().filter(|place| distance(place) <= REACH);
        let nearest = near.min_by(|one, other| distance(one).total_cmp(&distance(other)));
        nearest.map(|place| place.figure).into_iter().collect()
    }
}
