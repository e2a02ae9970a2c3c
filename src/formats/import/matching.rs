//! Finds the saved unit that each entry stands for. No unit is given to two entries.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::campaign::{Campaign, Id, Unit, UnitField};
use crate::formats::fingerprint;
use crate::formats::review::{Entry, EntrySource};

pub type SavedUnit = (Id, Arc<Unit>);

/// An entry looks no further, so that thousands of units with one name cannot freeze the page.
const MOST_NAMESAKES: usize = 50;

/// Whether an entry should have a saved unit.
type Test = fn(&Entry, &Unit) -> bool;

/// Of rows with one ID, as a copied row makes, the first to pass the earliest test keeps it.
const BY_ID: [Test; 3] = [has_same_name, has_exported_name, |_, _| true];
/// Of the units with an entry's name, it gets the oldest to pass the earliest test.
const BY_NAME: [Test; 4] = [
    |entry, unit| has_come_before(entry, unit) && has_same_name(entry, unit),
    has_come_before,
    |entry, unit| has_same_name(entry, unit) && unit.imported && entry.source != EntrySource::Link,
    has_same_name,
];

/// For each entry in turn, its saved unit.
pub(super) fn find_saved(entries: &[&Entry], campaign: &Campaign) -> Vec<Option<SavedUnit>> {
    let mut free: BTreeMap<Id, &Arc<Unit>> = campaign.units().collect();
    let mut found: Vec<Option<SavedUnit>> = vec![None; entries.len()];
    for test in BY_ID {
        for (entry, found) in entries.iter().zip(&mut found) {
            if let Some(row) = entry.exported()
                && free.get(&row.id).is_some_and(|unit| test(entry, unit))
            {
                *found = free.remove(&row.id).map(|unit| (row.id, unit.clone()));
            }
        }
    }

    let mut by_name: BTreeMap<String, Vec<Id>> = BTreeMap::new();
    for (id, unit) in &free {
        let name = unit.title().to_lowercase();
        let name_in_file = &unit.last_import.name;
        if !name_in_file.is_empty() && *name_in_file != name {
            by_name.entry(name_in_file.clone()).or_default().push(*id);
        }
        by_name.entry(name).or_default().push(*id);
    }
    for test in BY_NAME {
        for (entry, found) in entries.iter().zip(&mut found).filter(|(_, found)| found.is_none()) {
            let Some(namesakes) = by_name.get_mut(&entry.unit.title().to_lowercase()) else {
                continue;
            };
            let passes = |id: &Id| free.get(id).is_some_and(|unit| test(entry, unit));
            if let Some(place) = namesakes.iter().take(MOST_NAMESAKES).position(passes) {
                let id = namesakes.remove(place);
                *found = free.remove(&id).map(|unit| (id, unit.clone()));
            }
        }
    }
    found
}

fn has_same_name(entry: &Entry, unit: &Unit) -> bool {
    entry.unit.title().to_lowercase() == unit.title().to_lowercase()
}

/// Whether the row still has the name that it was exported with.
fn has_exported_name(entry: &Entry, _: &Unit) -> bool {
    let name = fingerprint::of_field(&entry.unit, UnitField::Name);
    entry.exported().zip(name).is_some_and(|(row, name)| row.fingerprints.has(name))
}

/// Whether the unit came from such a source, under the entry's name.
pub(super) fn has_come_before(entry: &Entry, unit: &Unit) -> bool {
    match entry.source {
        EntrySource::Link => !unit.last_import.link.is_empty() && has_same_name(entry, unit),
        EntrySource::File | EntrySource::Export(_) => {
            unit.imported && unit.last_import.name == entry.unit.title().to_lowercase()
        }
    }
}
