//! Where each figure and its label fall on the screen.
//!
//! Sizes are true to scale, and the spaces between figures are not: each figure has a cell of its
//! own that is wide enough for its label, so labels can neither touch nor stray.

use super::lineup::Lineup;

/// A figure shorter than this, in pixels, is too small to see.
pub const SMALLEST: f64 = 7.0;
/// A figure whose longest side reaches this has a label.
pub(super) const LABELED: f64 = 24.0;
/// The figure in the middle is never drawn shorter than this.
const LEAST_FOCUS: f64 = 12.0;
/// Browsers draw shapes much larger than this slowly, or wrongly.
const LARGEST: f64 = 100_000.0;
/// The cell of the one marker that stands for all the figures too small to see.
const TOO_SMALL_CELL: f64 = 76.0;
/// On a stage this wide, the bands' labels have a strip to themselves at each side.
const WIDE_STAGE: f64 = 700.0;
const LABEL_STRIP: f64 = 96.0;

/// The width that a stage keeps at each side for the bands' labels.
pub fn label_strip(stage_width: f64) -> f64 {
    if stage_width >= WIDE_STAGE { LABEL_STRIP } else { 0.0 }
}

/// The part of the line-up that is shown. Its scale follows from its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub place: f64,
    /// At 1, the figure at that place takes half of the stage. At 2 it takes a quarter.
    pub distance: f64,
}

/// A line-up, and the room to show it in.
#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub lineup: &'a Lineup,
    /// In pixels, and above the ground.
    pub width: f64,
    pub height: f64,
    /// These have a label however small they are.
    pub picked: [Option<usize>; 2],
}

/// A figure on screen, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placed {
    pub index: usize,
    pub left: f64,
    pub width: f64,
    pub height: f64,
    /// Its measured side.
    pub length: f64,
    /// The middle of its label.
    pub label: Option<f64>,
}

impl Placed {
    pub fn middle(&self) -> f64 {
        self.left + self.width / 2.0
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub pixels_per_meter: f64,
    /// From left to right.
    pub figures: Vec<Placed>,
    pub too_small: Option<TooSmall>,
}

/// The one marker for all the figures that are too small to see.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TooSmall {
    pub count: usize,
    pub x: f64,
}

impl Frame {
    pub fn figure(&self, index: usize) -> Option<&Placed> {
        let found = self.figures.binary_search_by_key(&index, |placed| placed.index);
        found.ok().map(|found| &self.figures[found])
    }

    /// The figure that a tap at `x` means, if one stands within `reach`.
    pub fn figure_at(&self, x: f64, reach: f64) -> Option<usize> {
        let away = |placed: &&Placed| (placed.middle() - x).abs() - placed.width / 2.0;
        let near = self.figures.iter().filter(|placed| away(placed) <= reach);
        near.min_by(|a, b| away(a).total_cmp(&away(b))).map(|placed| placed.index)
    }
}

impl Stage<'_> {
    /// The pixels that the figure in the middle takes at a distance of 1.
    pub(super) fn focus_pixels(&self) -> f64 {
        self.width.min(self.height).max(1.0) / 2.0
    }

    pub fn pixels_per_meter(&self, view: View) -> f64 {
        let followed = self.focus_pixels() / view.distance / self.lineup.meters_at(view.place);
        let focus = self.lineup.slots.get(self.lineup.index_at(view.place));
        focus.map_or(followed, |slot| followed.max(LEAST_FOCUS / slot.meters))
    }

    /// The width of a figure's cell, and whether it holds a label. One too small to see has no width.
    pub(super) fn cell(&self, index: usize, pixels_per_meter: f64) -> (f64, bool) {
        let slot = &self.lineup.slots[index];
        let length = slot.meters * pixels_per_meter;
        let is_picked = self.picked.contains(&Some(index));
        if length < SMALLEST && !is_picked {
            return (0.0, false);
        }
        let width = length * slot.proportions.0;
        // The label's room opens gradually, so that nothing jumps during a zoom.
        let opened = if is_picked { 1.0 } else { (width.max(length) / LABELED).min(1.0) };
        let gap = (length * 0.15).clamp(3.0, 36.0);
        ((width + gap).max(slot.label_width * opened.powi(3)), opened == 1.0)
    }

    /// How many figures are too small to see, and the left edge of every cell followed by the right
    /// edge of the last.
    pub(super) fn edges(&self, pixels_per_meter: f64) -> (usize, Vec<f64>) {
        let width_of = |index| self.cell(index, pixels_per_meter).0;
        let widths: Vec<f64> = (0..self.lineup.slots.len()).map(width_of).collect();
        let too_small = widths.iter().filter(|width| **width == 0.0).count();
        let mut edge = if too_small > 0 { TOO_SMALL_CELL } else { 0.0 };
        let mut edges = vec![edge];
        for width in widths {
            edge += width;
            edges.push(edge);
        }
        (too_small, edges)
    }

    /// What to add to an edge to find it on screen. The view's place is in the middle, unless that
    /// would leave empty ground beyond an end of the line-up.
    pub(super) fn shift(&self, view: View, edges: &[f64]) -> f64 {
        let index = self.lineup.index_at(view.place);
        let end = edges[edges.len() - 1];
        let margin = (self.width * 0.07).max(label_strip(self.width));
        if end + 2.0 * margin <= self.width {
            return (self.width - end) / 2.0;
        }
        let Some(&[left, right]) = edges.get(index..index + 2) else { return 0.0 };
        let focus = left + (right - left) * (view.place - index as f64 + 0.5);
        (self.width / 2.0 - focus).max(self.width - margin - end).min(margin)
    }

    pub fn frame(&self, view: View) -> Frame {
        let pixels_per_meter = self.pixels_per_meter(view);
        let (count, edges) = self.edges(pixels_per_meter);
        let shift = self.shift(view, &edges);
        let mut frame = Frame { pixels_per_meter, ..Frame::default() };
        for (index, cell) in edges.windows(2).enumerate() {
            let (left, right) = (cell[0] + shift, cell[1] + shift);
            if left < right && right > 0.0 && left < self.width {
                frame.figures.push(self.placed(index, (left, right), pixels_per_meter));
            }
        }
        frame.figures.retain(|placed| placed.length < LARGEST);
        if count > 0 && shift > -TOO_SMALL_CELL {
            frame.too_small = Some(TooSmall { count, x: shift + TOO_SMALL_CELL / 2.0 });
        }
        frame
    }

    fn placed(&self, index: usize, cell: (f64, f64), pixels_per_meter: f64) -> Placed {
        let slot = &self.lineup.slots[index];
        let length = slot.meters * pixels_per_meter;
        let (width, height) = (length * slot.proportions.0, length * slot.proportions.1);
        let left = (cell.0 + cell.1 - width) / 2.0;
        // A label follows the part of its figure that shows, as far as its cell allows.
        let half = slot.label_width / 2.0;
        let middle = left + width / 2.0;
        let slack = ((cell.1 - cell.0) / 2.0 - half).max(0.0);
        let showing = (left.max(0.0) + (left + width).min(self.width)) / 2.0;
        let label = showing.clamp(middle - slack, middle + slack);
        let (_, has_label) = self.cell(index, pixels_per_meter);
        Placed { index, left, width, height, length, label: has_label.then_some(label) }
    }
}
