//! The stage as a fight left it, made from its recap.

use super::StageFigure;
use crate::campaign::{CastMember, Fate, Recap};

/// Everyone who took part, even those who fled.
pub fn last_stage(recap: &Recap, label: impl Fn(&CastMember) -> String) -> Vec<StageFigure> {
    let mut figures = Vec::new();
    let mut copies_of = Vec::new();
    for member in &recap.cast {
        let first = figures.len();
        if let Some(shape) = member.figure
            && member.fate != Fate::SatOut
        {
            let meters = member.sizes.length().meters();
            let mut figure = StageFigure::new(member.name.clone(), member.side, shape, meters);
            figure.label = label(member);
            figure.is_down = member.fate == Fate::Down;
            figure.pose.is_prone = figure.is_down;
            figures.resize(first + usize::from(member.count), figure);
        }
        copies_of.push(first..figures.len());
    }
    for (member, copies) in recap.cast.iter().zip(&copies_of) {
        let Some((place, relation)) = member.host else { continue };
        let Some(hosts) = copies_of.get(place) else { continue };
        for (copy, host) in copies.clone().zip(hosts.clone().cycle()) {
            // Copies that are alike share a place in the cast, so a chain of hosts could loop.
            let mut chain = std::iter::successors(Some(host), |link| Some(figures[*link].host?.0));
            if chain.all(|link| link != copy) {
                figures[copy].host = Some((host, relation));
            }
        }
    }
    figures
}
