//! Who stands together, and how closely. All lengths here are in meters, with the ground at 0.

use super::hosts::{faces_left, guests_of, seat};
use super::{Place, Rect, StageFigure};
use crate::fight::Side;

/// A side with more labels than this may be merged into crowds of like size.
const MOST_APART: usize = 8;
const LIKE_SIZE: f64 = 1.7;
/// How far a rank is drawn above the one before it, as a share of its height.
const RISE: f64 = 0.3;
/// In ranks, a thin figure takes at least this share of its height, so that a crowd is no tower.
const LEAST_WIDTH: f64 = 0.7;

#[derive(Clone, Copy)]
pub(super) struct Crowding {
    ranks: usize,
    /// From one figure to the next in its rank, as a share of its width.
    step: f64,
    merges: bool,
}

impl Crowding {
    /// From the loosest to the tightest.
    pub const ALL: [Self; 6] = [
        Self { ranks: 1, step: 0.72, merges: false },
        Self { ranks: 2, step: 0.85, merges: false },
        Self { ranks: 2, step: 0.85, merges: true },
        Self { ranks: 3, step: 0.8, merges: true },
        Self { ranks: 5, step: 0.85, merges: true },
        Self { ranks: 5, step: 0.6, merges: true },
    ];
}

/// One figure, or several that stand together, with whoever is on them.
pub(super) struct Crowd {
    /// From the back to the front.
    pub places: Vec<Place>,
    pub bounds: Rect,
    /// How far above the ground its last rank stands.
    pub depth: f64,
    pub is_on_the_left: bool,
    /// Each label's text, and the figures that it is for.
    pub labels: Vec<(String, Vec<usize>)>,
}

/// These of the figures as crowds, from left to right. The largest of each side are in the middle.
pub(super) fn crowds(figures: &[StageFigure], shown: &[usize], crowding: Crowding) -> Vec<Crowd> {
    let is_on_the_ground =
        |index: &usize| figures[*index].host.is_none_or(|(host, _)| !shown.contains(&host));
    let meters = |members: &[usize]| figures[members[0]].pose.meters;
    let mut crowds = Vec::new();
    for is_on_the_left in [true, false] {
        let mut side: Vec<usize> = shown.iter().copied().filter(is_on_the_ground).collect();
        side.retain(|index| figures[*index].is_on_the_left() == is_on_the_left);
        let mut groups = by_label(figures, &side);
        groups.sort_by(|one, other| meters(other).total_cmp(&meters(one)));
        if crowding.merges && groups.len() > MOST_APART {
            groups.dedup_by(|smaller, larger| {
                let is_alike = meters(larger) <= LIKE_SIZE * meters(smaller)
                    && figures[larger[0]].side == figures[smaller[0]].side;
                if is_alike {
                    larger.append(smaller);
                }
                is_alike
            });
        }
        if is_on_the_left {
            groups.reverse();
        }
        crowds.extend(groups.iter().map(|members| crowd(figures, shown, members, crowding)));
    }
    crowds
}

fn by_label(figures: &[StageFigure], members: &[usize]) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for &member in members {
        match groups.iter_mut().find(|group| figures[group[0]].label == figures[member].label) {
            Some(group) => group.push(member),
            None => groups.push(vec![member]),
        }
    }
    groups
}

fn crowd(figures: &[StageFigure], shown: &[usize], members: &[usize], crowding: Crowding) -> Crowd {
    // A crowd is about four times as wide as it is deep.
    let ranks = crowding.ranks.min((members.len() - 1).isqrt() / 2 + 1);
    let heights = members.iter().map(|member| figures[*member].size_at(1.0).1);
    let rise = RISE * heights.fold(0.0, f64::max);
    let mut places = Vec::new();
    let mut left = 0.0;
    for (count, &member) in members.iter().enumerate() {
        let (width, height) = figures[member].size_at(1.0);
        let rank = count % ranks;
        let bounds = Rect { left, top: -height - rise * rank as f64, width, height };
        let place = Place {
            figure: member,
            bounds,
            faces_left: !figures[member].is_on_the_left(),
            rank,
            overlaps: members.len() > 1,
            ..Place::default()
        };
        add_with_guests(figures, shown, place, &mut places);
        let taken = if ranks > 1 { width.max(LEAST_WIDTH * height) } else { width };
        left += taken * crowding.step / ranks as f64;
    }
    // The fallen lie behind the rest of their rank.
    places.sort_by_key(|place| {
        let on_the_ground = place.on.unwrap_or(place.figure);
        (usize::MAX - place.rank, !figures[on_the_ground].is_down)
    });

    let guests = places.iter().filter(|place| place.on.is_some()).map(|place| place.figure);
    let guests: Vec<usize> = guests.collect();
    let mut labels = labels_of(figures, members, 1);
    labels.extend(labels_of(figures, &guests, MOST_APART));
    let middle = |named: &[usize]| {
        let own = places.iter().filter(|place| named.contains(&place.figure));
        Rect::around(own.map(|place| place.bounds)).unwrap_or_default().middle()
    };
    labels.sort_by(|(_, one), (_, other)| middle(one).total_cmp(&middle(other)));
    Crowd {
        bounds: Rect::around(places.iter().map(|place| place.bounds)).unwrap_or_default(),
        places,
        depth: rise * (ranks - 1) as f64,
        is_on_the_left: figures[members[0]].is_on_the_left(),
        labels,
    }
}

fn add_with_guests(figures: &[StageFigure], shown: &[usize], host: Place, places: &mut Vec<Place>) {
    places.push(host);
    for guest in guests_of(figures, host.figure).filter(|guest| shown.contains(guest)) {
        let place = Place {
            figure: guest,
            bounds: seat(figures, guest, host.bounds, 1.0),
            faces_left: faces_left(figures, guest),
            overlaps: true,
            on: host.on.or(Some(host.figure)),
            ..host
        };
        add_with_guests(figures, shown, place, places);
    }
}

/// Their own labels, or one for them all where there are more than `most`.
fn labels_of(figures: &[StageFigure], members: &[usize], most: usize) -> Vec<(String, Vec<usize>)> {
    let groups = by_label(figures, members);
    if groups.len() > most {
        let text = match figures[members[0]].side {
            Side::Party => format!("{} allies", members.len()),
            Side::Foes => format!("{} foes", members.len()),
            Side::Others => format!("{} others", members.len()),
        };
        return vec![(text, members.to_vec())];
    }
    groups.into_iter().map(|group| (figures[group[0]].label.clone(), group)).collect()
}
