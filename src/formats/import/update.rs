//! What an entry changes in the saved unit that it stands for: only what its source has changed
//! since it was last imported. Everything else stays as it is in the app.

use super::list_merge::{Item, merge_list};
use crate::campaign::{
    LONGEST_NOTES, MOST_TAGS, MOST_WEAPONS, Unit, UnitField, Weapon, WeaponField,
};
use crate::formats::fingerprint::{self, fingerprints, note_lines, set_weapons, weapons_of};
use crate::formats::review::{Entry, EntrySource, Given};
use crate::notation::Named;
use crate::rules::Game;
use crate::rules::unit::Fingerprints;

/// The parts of a weapon that a source with no traits can speak of.
const PLAIN_PARTS: &[WeaponField] = &[
    WeaponField::Name,
    WeaponField::Damage,
    WeaponField::Score,
    WeaponField::Uses,
    WeaponField::StrIncluded,
    WeaponField::Note,
];

/// The parts that a stat block's words can give. Its silence about them clears nothing.
const WORDED_PARTS: &[WeaponField] =
    &[WeaponField::Kind, WeaponField::ResistedWith, WeaponField::IgnoresArmor];

/// A part of a unit that an import would change.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Field { field: UnitField, from: String, to: String },
    Weapons,
}

pub(super) fn differences(before: &Unit, after: &Unit) -> Vec<Change> {
    let mut changes = Vec::new();
    for &field in UnitField::ALL {
        let from = field.get(before);
        let to = field.get(after);
        if from != to {
            changes.push(Change::Field { field, from, to });
        }
    }
    if before.weapons != after.weapons || before.covenant_weapons != after.covenant_weapons {
        changes.push(Change::Weapons);
    }
    changes
}

/// The saved unit with what the entry has changed since its source said `last`. Its name stays.
pub(super) fn updated(saved: &Unit, entry: &Entry, last: &Fingerprints) -> Unit {
    let read = &entry.unit;
    let mut unit = saved.clone();
    for &field in &entry.given {
        if matches!(field, UnitField::Name | UnitField::Notes | UnitField::Tags) {
            continue;
        }
        if is_news(fingerprint::of_field(read, field), fingerprint::of_field(saved, field), last) {
            field.copy(read, &mut unit);
        }
    }
    if unit.sizes.known_length().is_none() {
        unit.sizes = saved.sizes;
    }
    if !entry.given.contains(&UnitField::WrittenFor) {
        unit.written_for = saved.written_for.or(read.written_for);
    }
    update_tags(&mut unit, entry, last);
    update_notes(&mut unit, entry, last);
    update_weapons(&mut unit, entry, Game::D00Lite, last);
    update_weapons(&mut unit, entry, Game::Covenant, last);
    unit
}

/// Does to `unit` what turned `before` into `after`.
pub(super) fn repeat_changes(before: &Unit, after: &Unit, unit: &mut Unit) {
    *unit = updated(unit, &Entry::whole(after), &fingerprints(before, UnitField::ALL));
    if before.name != after.name {
        unit.name.clone_from(&after.name);
    }
}

/// A value is taken if the source did not say it last time. A blank clears only what the source
/// itself had put there.
fn is_news(read: Option<u32>, saved: Option<u32>, last: &Fingerprints) -> bool {
    match read {
        Some(read) => !last.has(read),
        None => saved.is_some_and(|saved| last.has(saved)),
    }
}

/// Here and below, a list that would pass its limit stays as it was.
fn update_tags(unit: &mut Unit, entry: &Entry, last: &Fingerprints) {
    let may_remove = |_| entry.given.contains(&UnitField::Tags);
    let read = &entry.unit;
    let items =
        merge_list(&fingerprint::of_tags(unit), &fingerprint::of_tags(read), last, may_remove);
    if items.len() <= MOST_TAGS {
        unit.tags = items.into_iter().map(|item| item.pick(&unit.tags, &read.tags)).collect();
    }
}

fn update_notes(unit: &mut Unit, entry: &Entry, last: &Fingerprints) {
    let may_remove = |_| entry.given.contains(&UnitField::Notes);
    let read = &entry.unit;
    let items =
        merge_list(&fingerprint::of_notes(unit), &fingerprint::of_notes(read), last, may_remove);
    let saved_lines = note_lines(unit);
    let read_lines = note_lines(read);
    let lines: Vec<&str> =
        items.into_iter().map(|item| item.pick(&saved_lines, &read_lines)).collect();
    let notes = lines.join("\n");
    if notes.chars().count() <= LONGEST_NOTES {
        unit.notes = notes;
    }
}

fn update_weapons(unit: &mut Unit, entry: &Entry, game: Game, last: &Fingerprints) {
    let given = entry.given_weapons(game);
    let parts: &[WeaponField] = match given {
        Given::Nothing => return,
        Given::Damage => &[PLAIN_PARTS, WORDED_PARTS].concat(),
        Given::Everything => WeaponField::ALL,
    };
    // An export that has lost a column of traits no longer shows all that it said.
    let shows_all = given == Given::Everything || entry.source == EntrySource::File;
    let saved = weapons_of(unit, game);
    let read = weapons_of(&entry.unit, game);
    let saved_names = fingerprint::of_weapons(&saved, game);
    let read_names = fingerprint::of_weapons(&read, game);

    let may_remove = |place: usize| !entry.has_left_unread(&saved[place]);
    let mut weapons: Vec<Weapon> = Vec::new();
    for item in merge_list(&saved_names, &read_names, last, may_remove) {
        let mut weapon = item.pick(&saved, &read);
        let name = item.pick(&saved_names, &read_names);
        if let Item::Saved(_) = item
            && let Some(place) = read_names.iter().position(|read_name| *read_name == name)
        {
            let may_clear = shows_all && !entry.has_left_unread(&weapon);
            for &part in parts {
                let in_file = fingerprint::of_weapon_part(name, &read[place], part);
                let in_app = fingerprint::of_weapon_part(name, &weapon, part);
                let may_clear =
                    may_clear && (given == Given::Everything || PLAIN_PARTS.contains(&part));
                if is_news(in_file, in_app, last) && (in_file.is_some() || may_clear) {
                    part.copy(&read[place], &mut weapon);
                }
            }
        }
        weapons.push(weapon);
    }
    if weapons.len() <= MOST_WEAPONS {
        set_weapons(unit, game, weapons);
    }
}
