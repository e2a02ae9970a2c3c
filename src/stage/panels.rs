//! Puts the stage's own row and a row for each inset in the room.

use super::hosts::{faces_left, seat};
use super::row::Row;
use super::{Inset, Layout, Rect, Room, StageFigure};

/// In pixels, around the stage and inside an inset's frame.
const MARGIN: f64 = 6.0;
/// Shares of the stage's width: the most for insets that are beside it, and what is left empty for
/// the figures that insets above it magnify.
const FOR_INSETS: f64 = 0.56;
const FOR_SOURCES: f64 = 0.2;
/// The most of the height that the stage's own row takes, under insets.
const UNDER_INSETS: f64 = 0.5;

/// Where the insets are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Position {
    Beside,
    /// In the sky over something long and low, such as a ship.
    Above,
}

/// The first tier is on the stage itself. `None` where an inset would not fit, or not magnify.
pub(super) fn arrange(
    figures: &[StageFigure],
    tiers: &[Vec<usize>],
    position: Position,
    room: Room,
) -> Option<Layout> {
    let ground = room.height - room.label_strip();
    // This leaves room for an inset's factor, and for a mark over the tallest head.
    let headroom = 1.5 * room.text_size;
    let width = room.width - 2.0 * MARGIN;
    let height = ground - MARGIN - headroom;
    let under = |row_width, row_height| Row::fit(figures, &tiers[0], (row_width, row_height), room);

    let (own_row, for_insets, lowest) = match position {
        Position::Beside => (None, FOR_INSETS * width, ground - headroom),
        Position::Above => {
            let row = under(width * (1.0 - FOR_SOURCES), UNDER_INSETS * height);
            let lowest = ground - row.height_at(row.pixels_per_meter) - headroom;
            (Some(row), width, lowest)
        }
    };
    let inset_height = lowest - MARGIN - headroom - room.label_strip();
    if tiers.len() > 1 && inset_height < 2.0 * room.legible() {
        return None;
    }
    let mut rows = inset_rows(figures, &tiers[1..], (for_insets, inset_height), room);
    let frame_width = |row: &Row| row.width_at(row.pixels_per_meter).max(3.5 * room.text_size);
    let frame_widths: Vec<f64> = rows.iter().map(|row| frame_width(row) + 2.0 * MARGIN).collect();
    let taken = match position {
        Position::Beside => frame_widths.iter().map(|frame| frame + MARGIN).sum(),
        Position::Above => FOR_SOURCES * width,
    };
    if taken > 0.75 * width {
        return None;
    }
    let own_row = own_row.unwrap_or_else(|| under(width - taken, height));

    // Insets are on the party's side, unless the party has the stage itself.
    let is_on_the_right = tiers[0].iter().all(|index| figures[*index].is_on_the_left());
    let from_edge = |start: f64, width: f64, bottom: f64, height: f64| {
        let left = if is_on_the_right { room.width - start - width } else { start };
        Rect { left, top: bottom - height, width, height }
    };
    let space = from_edge(MARGIN + taken, width - taken, ground, height);
    let (places, labels) = own_row.place(space, room);
    let pixels_per_meter = own_row.pixels_per_meter;
    let depth = own_row.depth();
    let mut layout =
        Layout { room, ground, depth, pixels_per_meter, places, labels, insets: Vec::new() };

    // Insets that are above share the empty ground by how wide their figures truly are.
    let true_width = |row: &Row| frame_width(row) * pixels_per_meter / row.pixels_per_meter;
    let sources: Vec<f64> = rows.iter().map(|row| 1.25 * true_width(row) + 2.0 * MARGIN).collect();
    let stretch = taken / sources.iter().sum::<f64>();
    for (index, row) in rows.iter_mut().enumerate() {
        let factor = round_factor(row.pixels_per_meter / pixels_per_meter)?;
        row.pixels_per_meter = factor * pixels_per_meter;
        // The smallest figures are nearest the edge.
        let start =
            MARGIN + frame_widths[index + 1..].iter().map(|frame| frame + MARGIN).sum::<f64>();
        let frame_height = headroom + row.height_at(row.pixels_per_meter) + room.label_strip();
        let frame = from_edge(start, frame_widths[index], lowest, frame_height);
        if start + frame.width > room.width {
            return None;
        }
        let source = match position {
            Position::Beside => frame,
            Position::Above if stretch < 0.8 => return None,
            Position::Above => {
                let start = MARGIN + stretch * sources[index + 1..].iter().sum::<f64>();
                from_edge(start, stretch * sources[index], ground, 0.0)
            }
        };
        add_inset(&mut layout, figures, row, Inset { frame, factor, source, ..Inset::default() });
    }
    Some(layout)
}

/// The insets share a width by how many each has. None is larger than it needs to be.
fn inset_rows(
    figures: &[StageFigure],
    tiers: &[Vec<usize>],
    (width, height): (f64, f64),
    room: Room,
) -> Vec<Row> {
    let weight = |tier: &Vec<usize>| (tier.len().min(16) as f64).sqrt();
    let total: f64 = tiers.iter().map(weight).sum();
    let mut rows = Vec::new();
    for tier in tiers {
        let share = (width * weight(tier) / total - 3.0 * MARGIN).max(MARGIN);
        let mut row = Row::fit(figures, tier, (share, height), room);
        let lengths = tier.iter().map(|index| figures[*index].pose.meters);
        let largest = lengths.clone().fold(0.0, f64::max);
        let smallest = lengths.fold(f64::MAX, f64::min);
        let enough = room.legible() * (1.5 * weight(tier) + 2.5).min(6.0) / largest;
        let enough = enough.max(2.0 * room.legible() / smallest);
        row.pixels_per_meter = row.pixels_per_meter.min(enough);
        rows.push(row);
    }
    rows
}

/// Stands a row in an inset, and again at its true size: on the middle of the source, or on a host.
fn add_inset(layout: &mut Layout, figures: &[StageFigure], row: &Row, inset: Inset) {
    let Inset { frame, factor, source, .. } = inset;
    let ground = frame.bottom() - layout.room.label_strip();
    let space = Rect::standing_at(frame.middle(), ground, (frame.width - 2.0 * MARGIN, 0.0));
    let (places, labels) = row.place(space, layout.room);
    let mut on_the_ground = Vec::new();
    let mut on_hosts = Vec::new();
    for mut place in places {
        let host = figures[place.figure].host.and_then(|(host, _)| layout.place_of(host));
        place.inset = Some(layout.insets.len());
        if let Some(host) = host {
            let scale = layout.pixels_per_meter;
            place.true_bounds = seat(figures, place.figure, host.true_bounds, scale);
            place.faces_left = faces_left(figures, place.figure);
            on_hosts.push(place.true_bounds);
        } else {
            let shrunk = place.bounds.moved(-frame.middle(), -ground).times(1.0 / factor);
            place.true_bounds = shrunk.moved(source.middle(), layout.ground);
            on_the_ground.push(place.true_bounds);
        }
        layout.places.push(place);
    }
    let source = Rect::around(on_the_ground).or(Rect::around(on_hosts)).unwrap_or(source);
    layout.labels.extend(labels);
    layout.insets.push(Inset { ground, depth: row.depth(), source, ..inset });
}

/// The largest round number that is no more than this. Less than 2 is not worth an inset.
fn round_factor(most: f64) -> Option<f64> {
    if !most.is_finite() || most < 2.0 {
        return None;
    }
    let mut power = 1.0;
    while power * 10.0 <= most {
        power *= 10.0;
    }
    let round =
        [8.0, 7.0, 6.0, 5.0, 4.0, 3.0, 2.5, 2.0, 1.5, 1.2, 1.0].map(|digits| digits * power);
    round.into_iter().find(|factor| *factor <= most)
}
