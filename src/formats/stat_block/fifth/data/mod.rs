//! 5e creatures as data: the JSON of 5e-bits, Open5e, Improved Initiative, 5etools and Kobold+, and
//! the YAML of Obsidian's Fantasy Statblocks. They differ mostly in what they call each field.

mod details;
mod fields;
mod five_etools;
mod records;
mod wording;
mod yaml;

use serde_json::Value;

pub use records::{records, unpack};
pub use yaml::YamlReader;

use super::creature::{Ability, Creature, Feature, Section};
use super::numbers::ability_score;
use crate::notation::{Named, is_among};
use details::read_details;
use fields::{Fields, key_of};
use wording::{bracketed, listed, name_of, text, usage};

/// The keys of each section, as [`key_of`] writes them.
const SECTIONS: [(Section, &str); 9] = [
    (Section::Traits, "traits specialabilities"),
    (Section::Traits, "spells"),
    (Section::Actions, "actions"),
    (Section::BonusActions, "bonusactions"),
    (Section::Reactions, "reactions"),
    (Section::Legendary, "legendarydesc legendarydescription"),
    (Section::Legendary, "legendaryactions"),
    (Section::Mythic, "mythicactions"),
    (Section::Lair, "lairactions"),
];
/// Addresses, and numbers that only repeat others.
const BOOKKEEPING: &str = "index slug key id url image imageurl imgmain illustration layout \
    updatedat version lastupdatems path player vconvertedpath document documentslug documenturl \
    documentlicenseurl crossreferences creaturesets modifiers savingthrowsall skillbonusesall \
    speedall normalsightrange initiativemodifier initiativeadvantage perception spelllist";

pub fn read(record: &Value) -> Creature {
    let reworded = five_etools::reworded(record);
    let Value::Object(object) = reworded.as_ref().unwrap_or(record) else {
        return Creature::default();
    };
    let mut fields = Fields::new(object);
    for key in ["abilityscores", "abilities", "resistancesandimmunities"] {
        fields.unfold(key);
    }
    let mut creature = Creature {
        name: text(fields.take("name")),
        based_on: text(fields.take("monster creature extends copy")),
        kind: read_kind(&mut fields),
        ..Creature::default()
    };
    if creature.name.is_empty() {
        creature.name = creature.based_on.clone();
    }
    read_abilities(&mut fields, &mut creature);
    read_details(&mut fields, &mut creature);
    for (section, keys) in SECTIONS {
        let value = fields.take(keys);
        let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let features = items.iter().map(|item| read_feature(item, section));
        creature.features.extend(features.filter(|feature| !feature.text.is_empty()));
    }
    for field in fields.unused {
        let value = text(field.value);
        let is_bookkeeping = is_among(&field.key, BOOKKEEPING) || field.key.ends_with("display");
        if !value.is_empty() && !is_bookkeeping {
            creature.extras.push(format!("{}: {value}", name_of(field.name)));
        }
    }
    creature
}

fn read_kind(fields: &mut Fields) -> String {
    let [size, kind, subtype, alignment] =
        ["size", "type", "subtype", "alignment"].map(|key| text(fields.take(key)));
    listed([bracketed(format!("{size} {kind}").trim(), &subtype), alignment])
}

fn read_abilities(fields: &mut Fields, creature: &mut Creature) {
    // Obsidian lists the six scores in order. In a list of any other length, no place is sure.
    let stats = fields.take("stats");
    let in_order = stats.as_array().filter(|scores| scores.len() == Ability::ALL.len());
    if in_order.is_none() && !stats.is_null() {
        creature.lists_abilities = true;
        creature.extras.push(format!("Stats: {}", text(stats)));
    }
    for (place, ability) in Ability::ALL.iter().enumerate() {
        let by_name = fields.take(&format!("{} {}", key_of(ability.spelled()), ability.key()));
        let source = match in_order {
            Some(scores) if by_name.is_null() => text(&scores[place]),
            _ => text(by_name),
        };
        if source.is_empty() {
            continue;
        }
        creature.lists_abilities = true;
        creature.abilities[place] = ability_score(&source);
        if creature.abilities[place].is_none() {
            creature.extras.push(format!("{}: {source}", ability.spelled()));
        }
    }
}

fn read_feature(item: &Value, section: Section) -> Feature {
    let mut fields = match item {
        Value::Object(object) => Fields::new(object),
        // Obsidian's older form is `[name, text]`.
        Value::Array(pair) if pair.len() == 2 => {
            return Feature { section, name: text(&pair[0]), text: text(&pair[1]) };
        }
        _ => return Feature { section, name: String::new(), text: text(item) },
    };
    let mut name = text(fields.take("name")).trim_end_matches([',', '.']).to_string();
    let description = fields.take("desc content description text");
    let text = text(if description.is_null() && name.is_empty() { item } else { description });
    let usage = usage(fields.take("usage usagelimits"));
    if !name.contains(&usage) {
        name = bracketed(&name, &usage);
    }
    // Open5e's second version keeps every kind of action in one list.
    let section = match fields.take("actiontype").as_str() {
        Some("BONUS_ACTION") => Section::BonusActions,
        Some("REACTION") => Section::Reactions,
        Some("LEGENDARY_ACTION") => Section::Legendary,
        _ => section,
    };
    Feature { section, name, text }
}
