//! The question that keeps a book's dragon from coming out ten times too strong.

use tall_order::Scale;
use tall_order::campaign::{UnitField, WrittenFor};

use super::{edit, unit};
use crate::app::prelude::*;

/// Both answers, each with what it would make of the unit.
pub fn question(id: Id) -> Piece {
    let Some(unit) = unit(id) else { return ().erase() };
    let answer = |written_for: &'static WrittenFor| {
        let title = match written_for {
            WrittenFor::Own => format!("Its own {} scale", unit.size().scale().name()),
            WrittenFor::Character => "The character scale, as in a book".into(),
        };
        let answered = Unit { written_for: Some(*written_for), ..(*unit).clone() };
        let weapon = &answered.weapons()[0];
        let outcome = format!(
            "{}. {} deals {} to a human.",
            unit.bp_if(*written_for),
            weapon.name,
            answered.damage_on(weapon, Scale::Medium)
        );
        let choose = move || {
            drop(edit(id, "stat scale", &|unit| UnitField::WrittenFor.set(unit, written_for.key())))
        };
        Button::showing(vec![text("meaning", title), text("example", outcome)].erase(), choose)
            .pressed(unit.written_for == Some(*written_for))
            .view()
    };
    let mut parts = vec![group(
        "asks",
        vec![
            text("label", format!("Which scale are {}’s stats written for?", unit.title())),
            origin_tag(Rule::WrittenFor),
        ],
    )];
    parts.extend(WrittenFor::ALL.iter().map(answer));
    if unit.written_for.is_none() {
        parts.push(note(format!(
            "Until you choose, they are read on {}.",
            unit.stat_scale().label().to_lowercase()
        )));
    }
    group(
        if unit.written_for.is_none() {
            "readings stat-scale unanswered"
        } else {
            "readings stat-scale"
        },
        parts,
    )
}
