//! D&D 5e. Each format is read into one `Creature`, which is converted in one place.

mod amount;
mod attack_sentence;
mod convert;
mod creature;
mod damage;
mod data;
mod figure;
mod numbers;
pub mod ruling;
mod text;
mod weapons;

pub use weapons::uses_of;

use std::collections::BTreeMap;

use serde_json::Value;

pub use creature::Ability;

use super::markdown::Document;
use crate::campaign::MOST_UNITS;
use crate::formats::review::{Format, Progress, Review};
use crate::formats::sheet::Skipped;
use creature::Creature;
use data::YamlReader;

/// Reads JSON, unless it holds no creature.
pub fn read_data(mut json: Value, progress: Progress) -> Option<Review> {
    data::unpack(&mut json);
    let records = data::records(&json);
    if records.is_empty() {
        return None;
    }
    let mut review = Review { counts_entries: true, ..Review::new(Format::FifthEdition) };
    // For each name, the place among the entries of the first that has it.
    let mut first_named: BTreeMap<String, usize> = BTreeMap::new();
    for (done, record) in records.iter().enumerate() {
        if is_over_limit(&review) {
            break;
        }
        progress(done, records.len());
        let creature = data::read(record.value);
        let listed = |reason: &str| Skipped::new(done + 1, &creature.name, reason);
        let entry = match convert::convert(&creature) {
            Ok(entry) => entry,
            Err(reason) => {
                review.skipped.push(listed(&reason));
                continue;
            }
        };
        let first = *first_named.entry(creature.name.clone()).or_insert(review.entries.len());
        match review.entries.get(first) {
            Some(first) if record.is_in_encounter && first.unit == entry.unit => {
                review.passed_over.push(listed("It is an encounter’s copy of another entry."));
            }
            Some(_) if record.is_in_encounter => {
                review.skipped.push(listed("It is an encounter’s copy, with other stats."));
            }
            _ => review.entries.push(entry),
        }
    }
    Some(review)
}

/// Reads text and `statblock` fences, unless there is no 5e stat block among them.
pub fn read_document(document: &Document, progress: Progress) -> Option<Review> {
    let lines = text::unjoin(&document.lines);
    let (blocks, loose) = text::blocks(&lines);
    let total = blocks.len() + document.fences.len();
    if total == 0 {
        return None;
    }
    let mut review = Review::new(Format::FifthEdition);
    for (done, block) in blocks.iter().enumerate().take(MOST_UNITS + 1) {
        progress(done, total);
        add(&mut review, block.line(), &block.read());
    }
    let mut yaml_reader = YamlReader::new();
    for (done, fence) in document.fences.iter().enumerate().take(MOST_UNITS + 1) {
        progress(blocks.len() + done, total);
        match yaml_reader.read(&fence.yaml) {
            Ok(record) => add(&mut review, fence.line, &data::read(&record)),
            Err(reason) => review.skipped.push(Skipped::new(fence.line, "statblock", reason)),
        }
    }
    review.passed_over.extend(loose.iter().map(|line| line.passed_over()));
    Some(review)
}

/// The caller refuses such a file, so the rest of it need not be read.
fn is_over_limit(review: &Review) -> bool {
    review.entries.len() + review.skipped.len() > MOST_UNITS
}

fn add(review: &mut Review, line: usize, creature: &Creature) {
    match convert::convert(creature) {
        Ok(entry) => review.entries.push(entry),
        Err(reason) => review.skipped.push(Skipped::new(line, &creature.name, reason)),
    }
}
