//! What an entry changes in the saved unit that it stands for.

use crate::campaign::{Unit, UnitField, Weapon};
use crate::formats::review::{Entry, Given};
use crate::notation::Named;

/// The saved unit with whatever the entry speaks of.
pub(super) fn updated(saved: &Unit, entry: &Entry) -> Unit {
    let (mut unit, read) = (saved.clone(), &entry.unit);
    let mut changes: Vec<(UnitField, String)> =
        entry.given.iter().map(|field| (*field, field.get(read))).collect();
    // An unnamed unit is exported under its title, and a name in another case is the same name.
    let is_renamed = entry.id.is_some() && read.name != saved.title();
    changes.retain(|(field, text)| {
        *text != field.get(saved) && (is_renamed || *field != UnitField::Name)
    });
    set_fields(&mut unit, changes);
    if !entry.given.contains(&UnitField::Notes) {
        add_leftovers(&mut unit, &read.notes);
    }
    if unit.written_for.is_none() {
        unit.written_for = read.written_for;
    }
    match entry.weapons {
        Given::Nothing => {}
        Given::Damage => {
            unit.weapons = read.weapons.iter().map(|weapon| with_traits(weapon, saved)).collect()
        }
        Given::Everything => unit.weapons = read.weapons.clone(),
    }
    if entry.covenant_weapons != Given::Nothing {
        unit.covenant_weapons = read.covenant_weapons.clone();
    }
    unit
}

/// Does to `unit` what turned `before` into `after`.
pub(super) fn repeat_changes(before: &Unit, after: &Unit, unit: &mut Unit) {
    let fields = UnitField::ALL.iter().map(|field| (*field, field.get(after)));
    set_fields(unit, fields.filter(|(field, text)| *text != field.get(before)).collect());
    if before.weapons != after.weapons {
        unit.weapons.clone_from(&after.weapons);
    }
    if before.covenant_weapons != after.covenant_weapons {
        unit.covenant_weapons.clone_from(&after.covenant_weapons);
    }
}

fn set_fields(unit: &mut Unit, mut changes: Vec<(UnitField, String)>) {
    // A unit never lacks a size, so the new one goes in before the old one is cleared.
    changes.sort_by_key(|(_, text)| text.is_empty());
    for (field, text) in changes {
        // Only clearing its last size can fail, which leaves that as it was.
        let _ = field.set(unit, &text);
    }
}

fn add_leftovers(unit: &mut Unit, leftovers: &str) {
    for line in leftovers.lines() {
        if !unit.notes.lines().any(|kept| kept == line) {
            let notes = format!("{}\n{line}", unit.notes);
            // Notes that are full stay as they were.
            let _ = UnitField::Notes.set(unit, notes.trim_start());
        }
    }
}

/// Keeps what was set in the app on the weapon of that name.
fn with_traits(read: &Weapon, saved: &Unit) -> Weapon {
    let Some(saved) = saved.weapons.iter().find(|weapon| weapon.name == read.name) else {
        return read.clone();
    };
    let note = if read.note.is_empty() { &saved.note } else { &read.note }.clone();
    let (score, str_included) =
        (read.score.or(saved.score), read.str_included || saved.str_included);
    Weapon { dice: read.dice.clone(), score, note, str_included, ..saved.clone() }
}
