//! What an entry's source last said of a saved unit, and keeping that for the next import.
//!
//! A unit remembers a file, an export and a link apart. An export holds all that was added in the
//! app, and the GM's own file must not be taken to have dropped it.

use crate::campaign::{Id, Unit, UnitField};
use crate::formats::fingerprint::{self, fingerprints, kind_of, weapons_of};
use crate::formats::review::{Entry, EntrySource, Given};
use crate::notation::Named;
use crate::rules::Game;
use crate::rules::unit::Fingerprints;

/// Empty where nothing is known. Then the entry's values are all taken, and nothing is removed.
pub(super) fn last_said(id: Id, saved: &Unit, entry: &Entry) -> Fingerprints {
    let remembered = &saved.last_import;
    match &entry.source {
        EntrySource::Link => remembered.link.clone(),
        EntrySource::Export(Some(row)) => {
            if remembered.export.has(fingerprint::of_export(row.id, &row.fingerprints)) {
                remembered.export.clone()
            } else if row.id != id {
                Fingerprints::default()
            } else if row.fingerprints.is_empty() {
                fingerprints(saved, UnitField::ALL)
            } else {
                row.fingerprints.clone()
            }
        }
        // A copy made in the app was never in the file.
        EntrySource::File | EntrySource::Export(None) if !saved.imported => Fingerprints::default(),
        EntrySource::File | EntrySource::Export(None) => remembered.file.clone(),
    }
}

/// Notes in `unit` what the entry says. `saved` is the unit that it replaces, if any.
pub(super) fn remember(unit: &mut Unit, entry: &Entry, saved: Option<(Id, &Unit)>) {
    let mut said: Vec<u32> = entry.fingerprints().iter().collect();
    if let Some((id, saved)) = saved {
        let last = last_said(id, saved, entry);
        said.extend(unspoken(entry, &last));
        // An exported row carries what it first said, so one that is unedited needs no record.
        let is_own_row = entry.exported().is_some_and(|row| row.id == id);
        if is_own_row && Fingerprints::from(said.clone()) == last {
            return;
        }
    }
    let name = entry.unit.title().to_lowercase();
    match &entry.source {
        EntrySource::Link => unit.last_import.link = said.into(),
        EntrySource::Export(Some(row)) => {
            said.push(fingerprint::of_export(row.id, &row.fingerprints));
            unit.last_import.export = said.into();
            if saved.is_none() {
                unit.last_import.name = name;
                unit.imported = true;
            }
        }
        EntrySource::File | EntrySource::Export(None) => {
            unit.last_import.file = said.into();
            unit.last_import.name = name;
            unit.imported = true;
        }
    }
}

/// What was last said of the fields and weapons that the entry leaves out, or could not read.
fn unspoken(entry: &Entry, last: &Fingerprints) -> Vec<u32> {
    let left_out = UnitField::ALL.iter().filter(|field| !entry.given.contains(field));
    let mut kinds: Vec<u8> =
        left_out.filter(|field| **field != UnitField::Name).map(|field| *field as u8).collect();
    for game in [Game::D00Lite, Game::Covenant] {
        if entry.given_weapons(game) != Given::Nothing && entry.unread_weapons.is_empty() {
            continue;
        }
        let weapons = weapons_of(&entry.unit, game);
        let mut read_whole = Vec::new();
        for (weapon, name) in weapons.iter().zip(fingerprint::of_weapons(&weapons, game)) {
            if !entry.has_left_unread(weapon) {
                read_whole.push(kind_of(name));
            }
        }
        kinds.extend(fingerprint::weapon_kinds(game).filter(|kind| !read_whole.contains(kind)));
    }
    last.iter().filter(|said| kinds.contains(&kind_of(*said))).collect()
}
