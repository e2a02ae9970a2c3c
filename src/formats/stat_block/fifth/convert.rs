//! From a 5e creature to a unit, keeping its own numbers for the review.

use super::creature::{Ability, Creature, Detail};
use super::figure::{figure_for, type_of};
use super::weapons::add_weapons;
use super::{numbers, ruling};
use crate::campaign::{UnitField, WrittenFor};
use crate::formats::review::{Entry, Given};
use crate::formats::stat_block::lines::quoted;
use crate::notation::{Named, SizeWord, read_name};
use crate::rules::Sizes;

const ABILITIES: [(Ability, UnitField); 4] = [
    (Ability::Strength, UnitField::Strength),
    (Ability::Dexterity, UnitField::Dex),
    (Ability::Intelligence, UnitField::Log),
    (Ability::Wisdom, UnitField::Wil),
];

/// The unit, or why there is none.
pub fn convert(creature: &Creature) -> Result<Entry, String> {
    let size = SizeWord::opening(&creature.kind);
    let is_based_on_another = !creature.based_on.is_empty();
    let borrowing =
        format!("It takes stats from {}, and they are not in it.", quoted(&creature.based_on));
    if creature.detail(Detail::HitPoints).is_empty() {
        return Err(if is_based_on_another { borrowing } else { "It has no hit points.".into() });
    }
    // Other games have an Armor Class and hit points too, which mean something else.
    if size.is_none() && creature.abilities.iter().all(Option::is_none) {
        return Err("It has neither a size nor any of 5e’s six ability scores.".into());
    }

    let mut entry = Entry { weapons: Given::Everything, ..Entry::default() };
    entry.unit.name =
        read_name(&creature.name).map_err(|error| format!("Its name was not read. {error}"))?;
    if entry.unit.name.is_empty() {
        entry.remarks.push("It has no name.".into());
    }
    if is_based_on_another {
        entry.remarks.push(borrowing);
    }
    entry.unit.written_for = Some(WrittenFor::Character);
    entry.unit.sizes = Sizes::human_length().into();
    if let Some(size) = size {
        give(&mut entry, UnitField::Length, size, size.spelled().into());
    }
    add_abilities(creature, &mut entry);
    add_body_points(creature, &mut entry);
    add_armor(creature, &mut entry);

    let kind = creature.kind.to_lowercase();
    entry.unit.swarm = kind.contains("swarm") || creature.name.to_lowercase().contains("swarm of");
    entry.unit.tags.extend(type_of(&kind).map(|(name, _)| name.into()));
    entry.unit.figure = figure_for(&creature.name, &kind);
    add_weapons(creature, &mut entry);
    entry.give_notes(&creature.notes());
    Ok(entry)
}

fn give(entry: &mut Entry, field: UnitField, converted: impl ToString, original: String) {
    entry.give(field, &converted.to_string(), &original);
    entry.originals.push((field, original));
}

fn add_abilities(creature: &Creature, entry: &mut Entry) {
    if !creature.lists_abilities {
        return entry
            .remarks
            .push("It has no ability scores, so its armor is from AC alone.".into());
    }
    let mut unread = Vec::new();
    for (ability, field) in ABILITIES {
        match creature.ability(ability) {
            Some(score) => {
                give(entry, field, ruling::ability(score), format!("{} {score}", ability.spelled()))
            }
            None => unread.push(ability.spelled()),
        }
    }
    if !unread.is_empty() {
        entry.remarks.push(format!("No score could be read for {}.", unread.join(", ")));
    }
}

fn add_body_points(creature: &Creature, entry: &mut Entry) {
    let text = creature.detail(Detail::HitPoints);
    match numbers::hit_points(text) {
        Some(points) => give(entry, UnitField::Bp, points, format!("{points} hit points")),
        None => entry.remarks.push(not_one_number(Detail::HitPoints, text)),
    }
}

fn add_armor(creature: &Creature, entry: &mut Entry) {
    let text = creature.detail(Detail::ArmorClass);
    let dexterity = creature.ability(Ability::Dexterity);
    let remark = match numbers::armor_class(text) {
        None if text.is_empty() => "It has no Armor Class.".into(),
        None => not_one_number(Detail::ArmorClass, text),
        Some(_) if creature.lists_abilities && dexterity.is_none() => {
            "Its armor depends on its Dexterity, so Armor Class is only in the notes.".into()
        }
        Some(class) => {
            let armor = ruling::armor(class, dexterity);
            return give(entry, UnitField::Armor, armor, format!("AC {class}"));
        }
    };
    entry.remarks.push(remark);
}

fn not_one_number(detail: Detail, text: &str) -> String {
    let source = quoted(&format!("{} {text}", detail.spelled()));
    format!("{source} is not one whole number, so it is in the notes.")
}
