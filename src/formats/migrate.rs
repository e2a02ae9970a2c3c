//! Brings a record of an earlier format up to the current one.
//!
//! Storage is upgraded a record at a time, and can be interrupted. Each step therefore leaves alone
//! a record that already has the newer shape.

use std::collections::BTreeMap;

use serde_json::value::{RawValue, to_raw_value};

use super::save::{VERSION, to_json};
use crate::campaign::{Id, Side};
use crate::rules::conditions::Condition;

/// A record's name and its JSON text.
pub type StoredRecord = (String, String);

/// Gives `None` for a record that needs no change.
type Step = fn(&StoredRecord) -> Option<StoredRecord>;

/// The step at each place leads from that format, counting from 1, to the next.
const STEPS: [Step; VERSION as usize - 1] = [from_1, from_2];

/// What cannot be understood is passed on as it is, for the reader to refuse.
pub fn upgrade(version: u32, mut record: StoredRecord) -> StoredRecord {
    for step in STEPS.iter().skip(version.saturating_sub(1) as usize) {
        if let Some(upgraded) = step(&record) {
            record = upgraded;
        }
    }
    record
}

/// How many of today's default conditions formats 1 and 2 had.
const CONDITIONS_IN_FORMAT_2: usize = 7;

/// A table of conditions that was never edited gains the new rows. Otherwise format 3 only adds to
/// format 2, and its number is what stops an older tab from writing.
fn from_2((name, text): &StoredRecord) -> Option<StoredRecord> {
    if name != "house" {
        return None;
    }
    let mut house: Object = serde_json::from_str(text).ok()?;
    let saved: Vec<Condition> = serde_json::from_str(house.get("conditions")?.get()).ok()?;
    let defaults = Condition::defaults();
    if saved != defaults[..CONDITIONS_IN_FORMAT_2] {
        return None;
    }
    house.insert("conditions".into(), to_raw_value(&defaults).ok()?);
    Some((name.clone(), to_json(&house)))
}

type Object = BTreeMap<String, Box<RawValue>>;

fn from_1((name, text): &StoredRecord) -> Option<StoredRecord> {
    match name.split(':').next()? {
        "fighter" => Some((name.clone(), fighter_from_1(text)?)),
        "round" => {
            let round: u32 = text.trim().parse().ok()?;
            Some(("fight".into(), format!("{{\"round\":{round}}}")))
        }
        "house" => {
            let mut house: Object = serde_json::from_str(text).ok()?;
            house.entry("conditions".into()).or_insert(to_raw_value(&Condition::defaults()).ok()?);
            Some((name.clone(), to_json(&house)))
        }
        _ => None,
    }
}

/// Its wounds and the like move into `state`, and copies of a unit on one side become a group.
fn fighter_from_1(text: &str) -> Option<String> {
    let old: Object = serde_json::from_str(text).ok()?;
    if old.contains_key("group") {
        return None;
    }
    let unit: Id = serde_json::from_str(old.get("unit")?.get()).ok()?;
    let side: Side = serde_json::from_str(old.get("side")?.get()).ok()?;
    // Below any id that a clock gives, and small enough for JavaScript to read exactly.
    let group = (unit % (1 << 48)) * 4 + side as Id;
    let stays = |(key, _): &(String, _)| ["unit", "side", "number"].contains(&key.as_str());
    let (mut fighter, state): (Object, Object) = old.into_iter().partition(stays);
    fighter.insert("group".into(), to_raw_value(&group).ok()?);
    fighter.insert("state".into(), to_raw_value(&state).ok()?);
    Some(to_json(&fighter))
}
