//! Decides who needs an inset, and shares the room between the insets and the stage itself.

use super::hosts::{deciding_meters, with_sound_hosts};
use super::panels::{Position, arrange};
use super::{Layout, Room, StageFigure};

/// In pixels.
const SMALLEST_ROOM: f64 = 60.0;
/// A stage has at most one inset for each this many pixels of its width.
const WIDTH_FOR_AN_INSET: f64 = 120.0;
const MOST_INSETS: usize = 3;
/// Figures whose lengths are all within this factor are never parted.
const LEAST_SPAN: f64 = 3.0;
/// Within this factor they are parted only at a clear gap, so that a party stays together.
const NEEDS_A_GAP: f64 = 8.0;
const CLEAR_GAP: f64 = 2.0;

/// Lays the figures out with as few insets as make the smallest of them legible.
pub fn lay_out(figures: &[StageFigure], room: Room) -> Layout {
    if figures.is_empty() || room.width.min(room.height - room.label_strip()) < SMALLEST_ROOM {
        return Layout::default();
    }
    let figures = with_sound_hosts(figures);
    let lengths: Vec<f64> =
        (0..figures.len()).map(|index| deciding_meters(&figures, index)).collect();
    let mut everyone: Vec<usize> = (0..figures.len()).collect();
    everyone.sort_by(|one, other| lengths[*other].total_cmp(&lengths[*one]));

    let mut tiers = vec![everyone];
    let mut best = arrange(&figures, &tiers, Position::Beside, room).unwrap_or_default();
    let most_insets = MOST_INSETS.min((room.width / WIDTH_FOR_AN_INSET) as usize);
    while shortest(&best) < room.legible() && tiers.len() <= most_insets {
        if !split_widest(&mut tiers, &lengths) {
            break;
        }
        let beside = arrange(&figures, &tiers, Position::Beside, room);
        let above = arrange(&figures, &tiers, Position::Above, room);
        // Of two that are both legible, the one that keeps the large figures larger is better.
        let merit =
            |layout: &Layout| shortest(layout).min(2.0 * room.legible()) * layout.pixels_per_meter;
        let choices = beside.into_iter().chain(above);
        if let Some(layout) = choices.max_by(|one, other| merit(one).total_cmp(&merit(other)))
            && shortest(&layout) > 1.3 * shortest(&best)
        {
            best = layout;
        }
    }
    best
}

/// The length of the smallest figure as it is drawn.
fn shortest(layout: &Layout) -> f64 {
    layout.places.iter().map(|place| place.bounds.longer_side()).fold(f64::MAX, f64::min)
}

/// A tier is the figures that share a scale, from the largest down. This parts the one that spans
/// the most sizes, at a wide gap near its middle. It gives false if none is worth parting.
fn split_widest(tiers: &mut Vec<Vec<usize>>, lengths: &[f64]) -> bool {
    let span = |tier: &[usize]| lengths[tier[0]] / lengths[tier[tier.len() - 1]];
    let by_span = |one: &usize, other: &usize| span(&tiers[*one]).total_cmp(&span(&tiers[*other]));
    let widest = (0..tiers.len()).max_by(by_span).unwrap_or_default();
    let tier = &tiers[widest];
    if span(tier) < LEAST_SPAN {
        return false;
    }
    let merit = |cut: &usize| {
        let gap = lengths[tier[cut - 1]] / lengths[tier[*cut]];
        gap / span(&tier[..*cut]).max(span(&tier[*cut..]))
    };
    let least_gap = if span(tier) < NEEDS_A_GAP { CLEAR_GAP } else { 1.0 };
    let cuts =
        (1..tier.len()).filter(|cut| lengths[tier[cut - 1]] > least_gap * lengths[tier[*cut]]);
    let Some(cut) = cuts.max_by(|one, other| merit(one).total_cmp(&merit(other))) else {
        return false;
    };
    let smaller = tiers[widest].split_off(cut);
    tiers.insert(widest + 1, smaller);
    true
}
