//! Ready-made units. A few are built in, for the first answer, and the rest come from a file.

use std::sync::Arc;

use serde::Deserialize;

pub use super::ready_encounters::{ready_encounters, sample_encounter};
use super::{Id, Unit};

/// Their ids are their line numbers, and format 1 stored the first ten as its samples.
const STARTERS: &str = include_str!("starters.jsonl");

pub const FIRE_DRAKE: Id = 1;
pub const KNIGHT: Id = 2;

/// The library file's ids start here.
pub(super) const FIRST_FETCHED_ID: Id = 1001;
/// No library id is this high, and no saved unit is given a lower one.
pub const FIRST_OWN_ID: Id = 1 << 20;

/// It ends the notes of each of the library's units, and so goes wherever one is copied.
pub const CREDIT: &str = "Stats by Tall Order.";

#[derive(Deserialize)]
struct LibraryLine {
    id: Id,
    unit: Unit,
}

/// Reads the library file, which has an entry on each line.
pub fn read(file: &str) -> Result<Vec<(Id, Arc<Unit>)>, serde_json::Error> {
    let mut units = Vec::new();
    for line in file.lines() {
        let LibraryLine { id, unit } = serde_json::from_str(line)?;
        units.push((id, Arc::new(unit)));
    }
    Ok(units)
}

pub fn starters() -> Vec<(Id, Arc<Unit>)> {
    let unit = |line| Arc::new(serde_json::from_str(line).expect("the starters are tested"));
    (1..).zip(STARTERS.lines().map(unit)).collect()
}
