//! 5etools' JSON, reworded as the other data formats have it.

use serde_json::{Map, Value, json};

use super::wording::{bracketed, listed, text};
use crate::notation::{Named, SizeWord, is_among};

/// Its names for lists of features, and the usual ones.
const SECTIONS: [(&str, &str); 7] = [
    ("trait", "traits"),
    ("spellcasting", "spells"),
    ("action", "actions"),
    ("bonus", "bonus_actions"),
    ("reaction", "reactions"),
    ("legendary", "legendary_actions"),
    ("mythic", "mythic_actions"),
];
const RENAMED: [(&str, &str); 8] = [
    ("save", "saves"),
    ("skill", "skills"),
    ("vulnerable", "damage_vulnerabilities"),
    ("resist", "damage_resistances"),
    ("immune", "damage_immunities"),
    ("conditionImmune", "condition_immunities"),
    ("passive", "passive_perception"),
    ("legendaryActions", "legendary_action_uses"),
];
const ALIGNMENTS: [(&str, &str); 7] = [
    ("L", "lawful"),
    ("C", "chaotic"),
    ("N", "neutral"),
    ("G", "good"),
    ("E", "evil"),
    ("U", "unaligned"),
    ("A", "any alignment"),
];
/// These serve its own filters and pictures.
const BOOKKEEPING: &str = "hasToken hasFluff hasFluffImages soundClip tokenUrl tokenHref srd srd52 \
    basicRules otherSources reprintedAs conditionInflict conditionInflictSpell savingThrowForced \
    savingThrowForcedSpell";

/// `None` unless the record is in this format.
pub fn reworded(record: &Value) -> Option<Value> {
    let is_its_format = record["size"].is_array()
        || record["hp"]["average"].is_number()
        || record["_copy"].is_object();
    if !is_its_format {
        return None;
    }
    let mut fields = Map::new();
    for (name, value) in record.as_object()? {
        if let Some((_, usual)) = SECTIONS.iter().find(|(own, _)| own == name) {
            fields.insert((*usual).into(), items(value).iter().map(feature).collect());
        } else if let Some((_, usual)) = RENAMED.iter().find(|(own, _)| own == name) {
            fields.insert((*usual).into(), value.clone());
        } else if !name.contains("Tags") && !is_among(name, BOOKKEEPING) {
            fields.insert(name.clone(), stat(name, value));
        }
    }
    Some(Value::Object(fields))
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn stat(name: &str, value: &Value) -> Value {
    let each = |word: fn(&Value) -> String| items(value).iter().map(word).collect::<Vec<_>>();
    match (name, value) {
        ("size", _) => each(size).join(" or ").into(),
        ("alignment", _) => each(alignment).join(" ").into(),
        ("ac", _) => listed(each(armor_class)).into(),
        ("type", Value::Object(_)) => creature_type(value).into(),
        ("hp", Value::Object(_)) => {
            let points = listed([text(&value["average"]), text(&value["special"])]);
            bracketed(&points, &text(&value["formula"])).into()
        }
        ("cr", Value::Object(_)) => value["cr"].clone(),
        ("speed", Value::Object(ways)) => {
            ways.iter().map(|(way, distance)| (way.clone(), speed(distance))).collect()
        }
        _ => value.clone(),
    }
}

fn size(letter: &Value) -> String {
    let letter = text(letter);
    let word = SizeWord::ALL.iter().find(|size| size.spelled()[..1] == letter);
    word.map_or(letter, |size| size.spelled().into())
}

fn alignment(letter: &Value) -> String {
    let letter = text(letter);
    let word = ALIGNMENTS.iter().find(|(own, _)| *own == letter);
    word.map_or(letter, |(_, word)| (*word).into())
}

fn armor_class(entry: &Value) -> String {
    if entry["ac"].is_null() {
        return text(entry.get("special").unwrap_or(entry));
    }
    let class = bracketed(&text(&entry["ac"]), &text(&entry["from"]));
    format!("{class} {}", text(&entry["condition"])).trim_end().into()
}

fn creature_type(kind: &Value) -> String {
    let name = text(kind["type"].get("choose").unwrap_or(&kind["type"]));
    match kind.get("swarmSize") {
        Some(letter) => format!("swarm of {} {name}s", size(letter)),
        None => bracketed(&name, &text(&kind["tags"])),
    }
}

fn speed(distance: &Value) -> Value {
    match distance.get("number") {
        Some(number) => format!("{} ft. {}", text(number), text(&distance["condition"])).into(),
        None => distance.clone(),
    }
}

fn feature(feature: &Value) -> Value {
    json!({ "name": feature["name"], "desc": prose(feature, false) })
}

/// Entries are strings, or lists and named items that hold more entries.
fn prose(entry: &Value, shows_name: bool) -> String {
    const PROSE: [&str; 5] = ["headerEntries", "entries", "entry", "items", "footerEntries"];
    const LAYOUT: &str = "name type style ability displayAs hidden";
    let mut pieces = Vec::new();
    match entry {
        Value::Array(entries) => pieces.extend(entries.iter().map(|entry| prose(entry, true))),
        Value::Object(fields) => {
            if shows_name && let Some(name) = fields.get("name") {
                pieces.push(format!("{}.", text(name).trim_end_matches('.')));
            }
            pieces.extend(PROSE.iter().map(|key| prose(&entry[key], true)));
            for (key, value) in fields {
                if !PROSE.contains(&key.as_str()) && !is_among(key, LAYOUT) {
                    pieces.push(format!("{key}: {}.", text(value)));
                }
            }
        }
        _ => pieces.push(text(entry)),
    }
    pieces.retain(|piece| !piece.is_empty());
    pieces.join(" ")
}
