//! Finds the creatures in a JSON file, however it wraps them.

use serde_json::Value;

use super::fields::key_of;
use crate::notation::is_among;

pub struct Record<'a> {
    pub value: &'a Value,
    /// Improved Initiative stores a whole stat block for each fighter of a saved encounter.
    pub is_in_encounter: bool,
}

/// Improved Initiative's export holds each of its parts as JSON inside a string.
pub fn unpack(json: &mut Value) {
    let Value::Object(parts) = json else { return };
    for part in parts.values_mut() {
        if let Value::String(text) = part
            && text.starts_with("{\"")
            && let Ok(unpacked) = serde_json::from_str(text)
        {
            *part = unpacked;
        }
    }
}

/// The file may be one creature, a list, or an object that holds either at any depth.
pub fn records(json: &Value) -> Vec<Record<'_>> {
    let mut records = Vec::new();
    match json {
        // 5etools keeps items and spells beside its monsters, and armor has an `ac` too.
        Value::Object(parts) if json["monster"].is_array() => {
            add_all(&parts["monster"], &mut records)
        }
        Value::Array(items) if items.iter().any(|item| item["name"].is_string()) => {
            add_all(json, &mut records)
        }
        _ => search(json, false, &mut records),
    }
    // An encounter's copy is needed only where there is no original.
    records.sort_by_key(|record| record.is_in_encounter);
    records
}

fn add_all<'a>(list: &'a Value, records: &mut Vec<Record<'a>>) {
    for value in list.as_array().into_iter().flatten() {
        records.push(Record { value, is_in_encounter: false });
    }
}

fn search<'a>(value: &'a Value, is_in_encounter: bool, records: &mut Vec<Record<'a>>) {
    match value {
        _ if is_creature(value) => records.push(Record { value, is_in_encounter }),
        Value::Array(items) if items.iter().any(is_creature) => add_all(value, records),
        Value::Array(items) => {
            for item in items {
                search(item, is_in_encounter, records);
            }
        }
        Value::Object(fields) => {
            for (name, inner) in fields {
                search(inner, is_in_encounter || name == "Combatants", records);
            }
        }
        _ => {}
    }
}

fn is_creature(value: &Value) -> bool {
    let Value::Object(fields) = value else { return false };
    fields.keys().any(|name| is_among(&key_of(name), "hitpoints hp armorclass ac"))
}
