//! Crowds side by side on one ground, at one scale.

use super::crowds::{Crowd, Crowding, crowds};
use super::labels::{Label, Wish, place_labels, wanted_width};
use super::{Place, Rect, Room, StageFigure};

/// The most of a row's width that is set aside for labels.
const FOR_LABELS: f64 = 0.72;

pub(super) struct Row {
    crowds: Vec<Crowd>,
    /// The least width of each crowd's cell, which leaves room for its labels.
    least_widths: Vec<f64>,
    gap: f64,
    between_sides: f64,
    /// The largest scale at which it fits.
    pub pixels_per_meter: f64,
}

impl Row {
    /// These of the figures in a space above the ground, no more crowded than they need to be.
    pub fn fit(figures: &[StageFigure], shown: &[usize], space: (f64, f64), room: Room) -> Self {
        let mut lengths: Vec<f64> = shown.iter().map(|index| figures[*index].pose.meters).collect();
        lengths.sort_by(f64::total_cmp);
        let typical = lengths[(lengths.len() - 1) / 2];
        let row = |crowding| Self::new(crowds(figures, shown, crowding), space, room);
        let mut best = row(Crowding::ALL[0]);
        for crowding in &Crowding::ALL[1..] {
            if typical * best.pixels_per_meter >= 4.0 * room.legible() {
                break;
            }
            let tighter = row(*crowding);
            if tighter.pixels_per_meter > 1.12 * best.pixels_per_meter {
                best = tighter;
            }
        }
        best
    }

    fn new(crowds: Vec<Crowd>, (width, height): (f64, f64), room: Room) -> Self {
        let for_labels = |crowd: &Crowd| -> f64 {
            crowd.labels.iter().map(|(text, _)| wanted_width(text, room)).sum()
        };
        let wanted: f64 = crowds.iter().map(for_labels).sum();
        let granted = (FOR_LABELS * width / wanted.max(1.0)).min(1.0);
        let has_two_sides = crowds[0].is_on_the_left != crowds[crowds.len() - 1].is_on_the_left;
        let mut row = Self {
            least_widths: crowds.iter().map(|crowd| granted * for_labels(crowd)).collect(),
            gap: (0.012 * room.width).min(0.15 * width / crowds.len() as f64),
            between_sides: if has_two_sides { 0.04 * width } else { 0.0 },
            pixels_per_meter: 0.0,
            crowds,
        };
        let widest = row.crowds.iter().map(|crowd| crowd.bounds.width).fold(0.0, f64::max);
        let mut too_large = (height / row.height_at(1.0)).min(width / widest);
        for _ in 0..24 {
            let between = (row.pixels_per_meter + too_large) / 2.0;
            if row.width_at(between) <= width {
                row.pixels_per_meter = between;
            } else {
                too_large = between;
            }
        }
        row
    }

    fn cell_width(&self, crowd: usize, pixels_per_meter: f64) -> f64 {
        let own = self.crowds[crowd].bounds.width * pixels_per_meter + self.gap;
        own.max(self.least_widths[crowd])
    }

    pub fn width_at(&self, pixels_per_meter: f64) -> f64 {
        let cells = (0..self.crowds.len()).map(|crowd| self.cell_width(crowd, pixels_per_meter));
        cells.sum::<f64>() + self.between_sides
    }

    pub fn height_at(&self, pixels_per_meter: f64) -> f64 {
        self.crowds.iter().map(|crowd| -crowd.bounds.top).fold(0.0, f64::max) * pixels_per_meter
    }

    /// How far above the ground the last rank stands.
    pub fn depth(&self) -> f64 {
        self.crowds.iter().map(|crowd| crowd.depth).fold(0.0, f64::max) * self.pixels_per_meter
    }

    /// Stands the row on the bottom of `space`. Spare width parts the sides first.
    pub fn place(&self, space: Rect, room: Room) -> (Vec<Place>, Vec<Label>) {
        let scale = self.pixels_per_meter;
        let mut spare = space.width - self.width_at(scale);
        let parting = (spare / 3.0).min(4.0 * self.between_sides);
        spare -= parting;
        let padding = (spare / (self.crowds.len() + 1) as f64).min(0.05 * space.width);
        spare -= padding * self.crowds.len() as f64;

        let mut places = Vec::new();
        let mut wishes = Vec::new();
        let mut edge = space.left + spare / 2.0;
        for (index, crowd) in self.crowds.iter().enumerate() {
            if index > 0 && self.crowds[index - 1].is_on_the_left != crowd.is_on_the_left {
                edge += self.between_sides + parting;
            }
            let cell = self.cell_width(index, scale) + padding;
            let middle = edge + cell / 2.0;
            for place in &crowd.places {
                let across = middle - crowd.bounds.middle() * scale;
                let bounds = place.bounds.times(scale).moved(across, space.bottom());
                places.push(Place { bounds, true_bounds: bounds, ..*place });
            }
            let count = crowd.labels.len() as f64;
            let pitch = (cell / count).min(9.0 * room.text_size);
            for (position, (text, figures)) in crowd.labels.iter().enumerate() {
                let middle = middle + pitch * (position as f64 - (count - 1.0) / 2.0);
                wishes.push(Wish { text, figures, middle });
            }
            edge += cell;
        }
        (places, place_labels(&wishes, space, room))
    }
}
