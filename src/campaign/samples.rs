//! The units and the fight that a first visit opens on.

use std::sync::Arc;

use super::{Fighter, Record, Side, Unit};

const UNITS: &str = include_str!("starters.jsonl");

/// Their ids are the same on every device, so that restoring a backup does not double them.
pub fn samples() -> Vec<Record> {
    let units = (1..).zip(UNITS.lines()).map(|(id, line)| {
        let unit = serde_json::from_str(line).ok();
        Record::Unit(id, unit.map(|unit| Arc::new(Unit { sample: true, ..unit })))
    });
    let fight = [Side::Foes, Side::Party, Side::Party, Side::Party, Side::Foes];
    let fighters = (1..).zip(fight).map(|(unit, side)| {
        Record::Fighter(unit, Some(Arc::new(Fighter { unit, side, ..Fighter::default() })))
    });
    units.chain(fighters).collect()
}
