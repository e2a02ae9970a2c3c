//! The names under the ground. None overlaps another: a long one is shortened, and one that has no
//! room is left out.

use super::{Layout, Rect, Room, StageFigure, lay_out};
use crate::chart::lettering::{shortened, text_width};

/// In multiples of the text's size.
const NARROWEST: f64 = 3.2;
const WIDEST_SET_ASIDE: f64 = 7.5;
const GAP: f64 = 0.3;

/// In pixels: the least that large text shrinks to.
const SMALLEST_TEXT: f64 = 14.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    /// Those that it names.
    pub figures: Vec<usize>,
    /// All the room that it has, for each of its lines.
    pub bounds: Rect,
}

/// A label, and where it would be.
pub(super) struct Wish<'a> {
    pub text: &'a str,
    pub figures: &'a [usize],
    pub middle: f64,
}

/// Lays out a stage whose text is large, with smaller text if that leaves more names whole.
pub fn lay_out_with_whole_names(figures: &[StageFigure], room: Room) -> Layout {
    let whole =
        |layout: &Layout| layout.labels.iter().filter(|label| !label.text.contains('…')).count();
    let mut best = lay_out(figures, room);
    for share in [0.85, 0.7] {
        let text_size = (share * room.text_size).round().max(SMALLEST_TEXT);
        if whole(&best) == best.labels.len() || text_size >= best.room.text_size {
            break;
        }
        let smaller = lay_out(figures, Room { text_size, ..room });
        if whole(&smaller) > whole(&best) {
            best = smaller;
        }
    }
    best
}

/// What a row sets aside for a label, if it can.
pub(super) fn wanted_width(text: &str, room: Room) -> f64 {
    if room.label_lines == 0 {
        return 0.0;
    }
    (text_width(text, 1.0).clamp(NARROWEST, WIDEST_SET_ASIDE) + 2.0 * GAP) * room.text_size
}

/// Puts labels under the bottom of `space`. The wishes come from left to right.
pub(super) fn place_labels(wishes: &[Wish], space: Rect, room: Room) -> Vec<Label> {
    if room.label_lines == 0 {
        return Vec::new();
    }
    let narrowest = NARROWEST * room.text_size;
    let mut kept: Vec<&Wish> = Vec::new();
    for wish in wishes {
        if kept.last().is_none_or(|last| wish.middle - last.middle >= narrowest) {
            kept.push(wish);
        }
    }
    let needs = |wish: &Wish| text_width(wish.text, room.text_size).max(narrowest);
    // Neighbors share the room between them by how much each needs.
    let border = |one: &Wish, other: &Wish| {
        let share = needs(one) / (needs(one) + needs(other));
        let border = one.middle + (other.middle - one.middle) * share;
        border.max(one.middle + narrowest / 2.0).min(other.middle - narrowest / 2.0)
    };

    let mut labels = Vec::new();
    for (index, wish) in kept.iter().enumerate() {
        let start = if index == 0 { space.left } else { border(kept[index - 1], wish) };
        let end = kept.get(index + 1).map_or(space.right(), |next| border(wish, next));
        let start = start + GAP * room.text_size / 2.0;
        let end = end - GAP * room.text_size / 2.0;
        let text = shortened(wish.text, room.text_size, end - start);
        let written = text_width(&text, room.text_size);
        if written > end - start || text.starts_with('…') {
            continue;
        }
        // It leaves its figure only as far as its text needs.
        let middle = wish.middle.max(start + written / 2.0).min(end - written / 2.0);
        let half = (middle - start).min(end - middle);
        let bounds = Rect {
            left: middle - half,
            top: space.bottom(),
            width: 2.0 * half,
            height: room.label_strip(),
        };
        labels.push(Label { text, figures: wish.figures.to_vec(), bounds });
    }
    labels
}
