//! The values in a data file, worded as a printed stat block words them.

use std::sync::LazyLock;

use regex_lite::Regex;
use serde_json::{Map, Value};

use super::fields::key_of;
use crate::formats::stat_block::lines::{capitalized, tidy};
use crate::formats::stat_block::{regex, tags};

/// Obsidian's `[[page|words]]` and markdown's `[words](page)`.
static LINK: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"!?\[\[(?:[^\[\]|\n]*\|)?([^\[\]\n]*)\]\]|\[([^\[\]\n]*)\]\([^()\n]*\)")
});

/// `hit_points` gives `Hit points`.
pub fn name_of(key: &str) -> String {
    capitalized(tidy(&key.replace('_', " ")))
}

/// `11 (hide armor)`, whether or not the aside comes with its brackets.
pub fn bracketed(text: &str, aside: &str) -> String {
    if aside.trim_matches(['(', ')']).is_empty() {
        text.into()
    } else if aside.starts_with('(') {
        format!("{text} {aside}")
    } else {
        format!("{text} ({aside})")
    }
}

/// Those that are not empty, between commas.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().filter(|item| !item.is_empty()).collect::<Vec<_>>().join(", ")
}

/// Leaves each link's words.
pub fn without_links(text: &str) -> String {
    if text.contains('[') { LINK.replace_all(text, "$1$2").into() } else { text.into() }
}

/// Any value in plain words. An object that has a name stands for that name.
pub fn text(value: &Value) -> String {
    match value {
        Value::Null | Value::Bool(false) => String::new(),
        Value::Bool(true) => "yes".into(),
        Value::Number(number) => number.to_string().trim_end_matches(".0").into(),
        Value::String(words) => tidy(&tags::spell_out(without_links(words))),
        Value::Array(items) => listed(items.iter().map(text)),
        Value::Object(fields) => match fields.get("name").or(fields.get("as_string")) {
            Some(name) => text(name),
            None => listed(fields.iter().map(|(key, value)| match text(value) {
                value if value.is_empty() => value,
                value => format!("{} {value}", key.replace('_', " ")),
            })),
        },
    }
}

/// `40 ft., fly 80 ft.`
pub fn speeds(speeds: &Map<String, Value>) -> String {
    let distance = |value: &Value| {
        let distance = text(value);
        if distance.parse::<f64>().is_ok() { format!("{distance} ft.") } else { distance }
    };
    let mut parts = Vec::from_iter(speeds.get("walk").map(distance));
    for (way, value) in speeds {
        match (way.as_str(), value) {
            ("walk" | "unit", _) => {}
            ("notes", _) => parts.push(text(value)),
            (_, Value::Bool(true)) => parts.push(way.clone()),
            _ if text(value).is_empty() => {}
            _ => parts.push(format!("{way} {}", distance(value))),
        }
    }
    listed(parts)
}

/// `Stealth +6`, from `{"stealth": 6}`, `{"Name": "Stealth", "Modifier": 6}` or a list of those.
pub fn bonuses(value: &Value) -> String {
    let bonus = |name: &str, bonus: &Value| match bonus.as_i64() {
        Some(bonus) => format!("{} {bonus:+}", name_of(name)),
        None => format!("{} {}", name_of(name), text(bonus)),
    };
    match value {
        Value::Array(items) => listed(items.iter().map(bonuses)),
        Value::Object(fields) => match fields.get("Name").or(fields.get("name")) {
            Some(name) => bonus(&text(name), fields.get("Modifier").unwrap_or(&value["desc"])),
            None => listed(fields.iter().map(|(name, value)| bonus(name, value))),
        },
        _ => text(value),
    }
}

pub fn challenge(rating: &Value) -> String {
    match text(rating).as_str() {
        "0.125" => "1/8",
        "0.25" => "1/4",
        "0.5" => "1/2",
        rating => rating,
    }
    .into()
}

/// `Recharge 5-6` or `3/Day`.
pub fn usage(usage: &Value) -> String {
    let kind = key_of(usage["type"].as_str().unwrap_or(""));
    let number = ["min_value", "times", "param"].iter().find_map(|key| usage[key].as_i64());
    match (kind.as_str(), number) {
        ("recharge" | "rechargeonroll", Some(6)) => "Recharge 6".into(),
        ("recharge" | "rechargeonroll", Some(least)) => format!("Recharge {least}-6"),
        ("perday", Some(times)) => format!("{times}/Day"),
        ("rechargeafterrest", _) => "Recharges after a rest".into(),
        _ => text(usage).trim_start_matches("type ").into(),
    }
}
