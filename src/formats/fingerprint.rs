//! A four-byte fingerprint for each value of a unit: a field, a tag, a line of its notes, a weapon,
//! or a part of a weapon. One byte says what kind of value it is, and three are a hash of its text.
//!
//! Saves and exports hold these, so how they are worked out must never change.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::campaign::{CovenantWeapon, Id, Unit, UnitField, Weapon, WeaponField};
use crate::notation::Named;
use crate::rules::Game;
use crate::rules::unit::Fingerprints;

/// A field's kind is its place among [`UnitField::ALL`]. Each game's weapons have a run of kinds,
/// and a weapon's parts share its kind, so that they can be found without knowing their values.
const EXPORT: u8 = 127;
const D00_WEAPONS: RangeInclusive<u8> = 128..=191;
const COVENANT_WEAPONS: RangeInclusive<u8> = 192..=255;
const KINDS_OF_WEAPON: u32 = 64;

/// The hash is FNV-1a, folded to 24 bits.
fn fingerprint(kind: u8, text: &str) -> u32 {
    let mut hash: u32 = 0x811c_9dc5;
    for byte in text.bytes() {
        hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    }
    (u32::from(kind) << 24) | ((hash >> 24) ^ (hash & 0x00ff_ffff))
}

/// Items with the same text are told apart by how many came before.
fn of_list(kind: u8, items: impl Iterator<Item = String>) -> Vec<u32> {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    let mut all = Vec::new();
    for item in items {
        let count = counts.entry(item.clone()).or_default();
        *count += 1;
        all.push(fingerprint(kind, &format!("{count} {item}")));
    }
    all
}

pub(super) fn kind_of(fingerprint: u32) -> u8 {
    (fingerprint >> 24) as u8
}

pub(super) fn weapon_kinds(game: Game) -> RangeInclusive<u8> {
    match game {
        Game::D00Lite => D00_WEAPONS,
        Game::Covenant => COVENANT_WEAPONS,
    }
}

/// `None` where the field is at its default.
pub(super) fn of_field(unit: &Unit, field: UnitField) -> Option<u32> {
    let text = if field == UnitField::Name { unit.title() } else { field.get(unit) };
    if text == field.get(&Unit::default()) { None } else { Some(fingerprint(field as u8, &text)) }
}

pub(super) fn note_lines(unit: &Unit) -> Vec<&str> {
    if unit.notes.is_empty() { Vec::new() } else { unit.notes.split('\n').collect() }
}

pub(super) fn of_notes(unit: &Unit) -> Vec<u32> {
    of_list(UnitField::Notes as u8, note_lines(unit).into_iter().map(|line| line.trim().into()))
}

pub(super) fn of_tags(unit: &Unit) -> Vec<u32> {
    of_list(UnitField::Tags as u8, unit.tags.iter().map(|tag| tag.to_lowercase()))
}

/// A weapon is known by its name.
pub(super) fn of_weapons(weapons: &[Weapon], game: Game) -> Vec<u32> {
    let names = of_list(
        *weapon_kinds(game).start(),
        weapons.iter().map(|weapon| weapon.name.to_lowercase()),
    );
    names.into_iter().map(|name| name + ((name % KINDS_OF_WEAPON) << 24)).collect()
}

/// `None` where the part is at its default. `identity` is the weapon's own fingerprint.
pub(super) fn of_weapon_part(identity: u32, weapon: &Weapon, part: WeaponField) -> Option<u32> {
    let text = part.get(weapon);
    let is_required = matches!(part, WeaponField::Name | WeaponField::Damage);
    if !is_required && text == part.get(&Weapon::default()) {
        return None;
    }
    Some(fingerprint(kind_of(identity), &format!("{identity} {part} {text}")))
}

/// A weapon and its parts.
fn of_weapon(identity: u32, weapon: &Weapon) -> Vec<u32> {
    let parts = WeaponField::ALL.iter().filter_map(|part| of_weapon_part(identity, weapon, *part));
    parts.chain([identity]).collect()
}

/// Tells one exported row from another of the same unit, exported at another time.
pub(super) fn of_export(id: Id, as_exported: &Fingerprints) -> u32 {
    fingerprint(EXPORT, &format!("{id} {as_exported}"))
}

/// Of the given fields, and of the unit's tags, notes and weapons.
pub(super) fn fingerprints(unit: &Unit, fields: &[UnitField]) -> Fingerprints {
    let mut all = [of_tags(unit), of_notes(unit)].concat();
    for field in fields {
        if !matches!(field, UnitField::Tags | UnitField::Notes) {
            all.extend(of_field(unit, *field));
        }
    }
    for game in [Game::D00Lite, Game::Covenant] {
        let weapons = weapons_of(unit, game);
        for (weapon, identity) in weapons.iter().zip(of_weapons(&weapons, game)) {
            all.extend(of_weapon(identity, weapon));
        }
    }
    all.into()
}

/// One game's weapons. Covenant's are given as weapons of flat damage, so that both compare alike.
pub(super) fn weapons_of(unit: &Unit, game: Game) -> Vec<Weapon> {
    match game {
        Game::D00Lite => unit.weapons.clone(),
        Game::Covenant => unit.covenant_weapons.iter().cloned().map(Weapon::from).collect(),
    }
}

/// The inverse of [`weapons_of`].
pub(super) fn set_weapons(unit: &mut Unit, game: Game, weapons: Vec<Weapon>) {
    match game {
        Game::D00Lite => unit.weapons = weapons,
        Game::Covenant => {
            unit.covenant_weapons = weapons.into_iter().map(CovenantWeapon::from).collect()
        }
    }
}
