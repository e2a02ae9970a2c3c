//! Stat blocks from d00Lite's books and from D&D 5e. See `docs/formats.md`.
//!
//! Each 5e format is read into one `Creature`, which is converted in one place.

mod abilities;
mod attack_sentence;
mod convert;
mod creature;
mod d00;
mod d00_line;
mod d00_unit;
mod data_text;
mod fifth_blocks;
mod fifth_data;
mod fifth_line;
mod fifth_text;
mod figure;
mod lines;
pub(super) mod ruling;
mod unjoin;

use serde_json::Value;

pub(super) use d00_line::{read_attack, usual_reach};

use super::review::{Format, Progress, Review};
use super::sheet::Skipped;
use crate::campaign::MOST_UNITS;
use creature::Creature;
use lines::Document;

/// Reads JSON, unless it holds no creature.
pub(super) fn read_data(data: &Value, progress: Progress) -> Option<Review> {
    let (records, mut review) = (fifth_data::records(data), Review::new(Format::FifthEdition));
    for (place, record) in records.iter().enumerate().take(MOST_UNITS + 1) {
        progress(place, records.len());

        add(&mut review, place + 1, &fifth_data::read(record));
    }
    (!records.is_empty()).then_some(Review { counts_entries: true, ..review })
}

/// Reads plain text or markdown, unless it holds no stat block.
pub(super) fn read_text(text: &str, progress: Progress) -> Option<Review> {
    let Document { lines, fences } = Document::new(text);
    let lines: Vec<_> = lines.into_iter().flat_map(unjoin::unjoin).collect();
    let (blocks, loose) = fifth_blocks::blocks(&lines);
    if blocks.is_empty() && fences.is_empty() {
        return d00::read(&lines, progress);
    }
    let (mut review, total) = (Review::new(Format::FifthEdition), blocks.len() + fences.len());
    for (done, block) in blocks.iter().enumerate().take(MOST_UNITS + 1) {
        progress(done, total);
        add(&mut review, block.line(), &block.read());
    }
    for (done, (line, yaml)) in fences.iter().enumerate().take(MOST_UNITS + 1) {
        progress(blocks.len() + done, total);
        match fifth_data::read_yaml(yaml) {
            Ok(creature) => add(&mut review, *line, &creature),
            Err(reason) => review.skipped.push(Skipped::new(*line, "statblock", reason)),
        }
    }
    review.passed_over.extend(loose.iter().map(|line| line.passed_over()));
    Some(review)
}

fn add(review: &mut Review, line: usize, creature: &Creature) {
    match convert::convert(creature) {
        Ok(entry) => review.entries.push(entry),
        Err(reason) => review.skipped.push(Skipped::new(line, &creature.name, reason)),
    }
}
