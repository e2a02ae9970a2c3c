//! Where a rider, a crew, a climber or the held is drawn on its host.

use super::{Rect, StageFigure};
use crate::rules::Relation;
use crate::rules::unit::Measured;

/// A figure that is no more than this many times smaller than its host shares an inset with it.
const SHARES_A_SCALE: f64 = 6.0;

/// The figures, without any host that is missing or that leads round in a loop.
pub(super) fn with_sound_hosts(figures: &[StageFigure]) -> Vec<StageFigure> {
    let mut figures = figures.to_vec();
    for index in 0..figures.len() {
        if figures[index].host.is_some_and(|(host, _)| host >= figures.len()) {
            figures[index].host = None;
        }
    }
    for index in 0..figures.len() {
        let hosts = std::iter::successors(figures[index].host, |(host, _)| figures[*host].host);
        if hosts.take(figures.len()).any(|(host, _)| host == index) {
            figures[index].host = None;
        }
    }
    figures
}

/// The length that decides which inset a figure is in: its own, or that of a host of like size.
pub(super) fn deciding_meters(figures: &[StageFigure], index: usize) -> f64 {
    let own = figures[index].pose.meters;
    match figures[index].host {
        Some((host, _)) if own * SHARES_A_SCALE >= figures[host].pose.meters => {
            deciding_meters(figures, host)
        }
        _ => own,
    }
}

/// Those whose host this is.
pub(super) fn guests_of(figures: &[StageFigure], host: usize) -> impl Iterator<Item = usize> {
    (0..figures.len()).filter(move |guest| figures[*guest].host.is_some_and(|(own, _)| own == host))
}

/// Whether a figure faces left: toward the other side, or as its host makes it.
pub(super) fn faces_left(figures: &[StageFigure], index: usize) -> bool {
    match figures[index].host {
        None => !figures[index].is_on_the_left(),
        Some((host, Relation::Riding | Relation::Aboard | Relation::Climbing)) => {
            faces_left(figures, host)
        }
        Some((host, Relation::Held)) => !faces_left(figures, host),
    }
}

/// Where a guest is, given where its host is and the scale of both.
pub(super) fn seat(figures: &[StageFigure], guest: usize, on: Rect, pixels_per_meter: f64) -> Rect {
    let Some((host, relation)) = figures[guest].host else { return on };
    let (width, height) = figures[guest].size_at(pixels_per_meter);
    let is_alike = |other: &usize| figures[*other].host == figures[guest].host;
    let alike: Vec<usize> = guests_of(figures, host).filter(is_alike).collect();
    let count = alike.len() as f64;
    let place = alike.iter().position(|other| *other == guest).unwrap_or_default() as f64;
    // Several stand side by side, within a share of the host's width.
    let spread = |share: f64| (place - (count - 1.0) / 2.0) * (width / on.width).min(share / count);
    let is_tall = figures[host].pose.figure.measured() == Measured::Height;

    // The middle of the guest, as shares of the way from the host's back and from its feet.
    let (forward, up) = match relation {
        Relation::Riding if is_tall => (0.35 + spread(0.5), 0.8 + 0.25 * height / on.height),
        Relation::Riding => (0.44 + spread(0.5), 0.66 + 0.3 * height / on.height),
        Relation::Aboard => (0.5 + spread(0.6), 0.42),
        Relation::Climbing => (0.28 + 0.14 * (place % 2.0), 0.76 - 0.5 * place / count),
        Relation::Held => (0.92, 0.5 + 0.4 * place / count),
    };
    let across = if faces_left(figures, host) { 1.0 - forward } else { forward };
    let feet = (on.bottom() - up * on.height + height / 2.0).min(on.bottom());
    Rect::standing_at(on.left + across * on.width, feet, (width, height))
}
