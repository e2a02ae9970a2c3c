//! d00Lite stat blocks. The name comes first, and the labels are taken wherever they stand.

mod attacks;
mod convert;
mod length;
mod parts;
mod skills;
mod stats;

pub use attacks::{read_attack, usual_reach};

use super::lines::{Line, words};
use crate::campaign::{MOST_UNITS, UnitField};
use crate::formats::review::{Format, Progress, Review};
use crate::formats::sheet::Skipped;
use crate::notation::is_among;
use convert::convert;
use parts::{Part, SUBHEADINGS, parts};
use stats::zip_table;

/// The lines from one that could be a name up to the next.
struct Stretch<'a> {
    start: &'a Line,
    parts: Vec<Part>,
    /// The fields that it has labels for, each once.
    fields: Vec<UnitField>,
}

impl<'a> Stretch<'a> {
    fn new(start: &'a Line, parts: Vec<Part>) -> Self {
        let mut fields = Vec::new();
        for part in &parts {
            if let Part::Stat(stat) = part
                && let Some(field) = stat.label.field()
                && !fields.contains(&field)
            {
                fields.push(field);
            }
        }
        Self { start, parts, fields }
    }

    fn absorb(&mut self, other: Self) {
        self.parts.extend(other.parts);
        self.fields.retain(|field| !other.fields.contains(field));
        self.fields.extend(other.fields);
    }

    fn is_block(&self) -> bool {
        self.fields.iter().any(|field| matches!(field, UnitField::Bp | UnitField::Strength))
    }

    fn repeats(&self, earlier: &Self) -> bool {
        self.fields.iter().any(|field| earlier.fields.contains(field))
    }

    fn is_named(&self) -> bool {
        match self.parts.first() {
            Some(Part::Words(words)) => is_name(words),
            Some(Part::Score { name, .. }) => {
                is_name(name) && (self.is_block() || self.start.starts_paragraph)
            }
            _ => false,
        }
    }

    /// Whether this line, which comes next, could start another creature.
    fn could_follow(&self, last: &Self) -> bool {
        // A line just under a name describes it.
        let is_under_title = last.fields.is_empty()
            && last.start.starts_paragraph
            && (last.start.is_heading || !self.start.starts_paragraph)
            && !self.start.is_heading;
        (self.is_named() && !is_under_title) || (self.start.starts_paragraph && self.repeats(last))
    }

    /// Whether this whole stretch is another creature, and not more of the last.
    fn follows(&self, last: &Self) -> bool {
        let stands_apart = self.start.starts_paragraph && self.is_block() && last.is_block();
        last.fields.is_empty() || self.repeats(last) || stands_apart
    }
}

/// Joins each stretch to the one before it, unless it `follows` that as something new.
fn joined<'a>(
    stretches: Vec<Stretch<'a>>,
    follows: fn(&Stretch<'a>, &Stretch<'a>) -> bool,
) -> Vec<Stretch<'a>> {
    let mut joined: Vec<Stretch> = Vec::new();
    for stretch in stretches {
        match joined.last_mut() {
            Some(last) if !follows(&stretch, last) => last.absorb(stretch),
            _ => joined.push(stretch),
        }
    }
    joined
}

/// Unless the text has no block.
pub fn read(lines: &[Line], progress: Progress) -> Option<Review> {
    // Most text that is no stat block is a spreadsheet, which may be large.
    if !lines.iter().any(|line| words(&line.text).any(|word| is_among(word, "bp str"))) {
        return None;
    }
    let named_stretches = joined(each_line(lines, progress), Stretch::could_follow);
    let stretches = joined(named_stretches, Stretch::follows);
    if !stretches.iter().any(Stretch::is_block) {
        return None;
    }
    let mut review = Review::new(Format::D00Lite);
    for stretch in &stretches {
        let skipped = |reason| Skipped::new(stretch.start.number, &stretch.start.text, reason);
        if stretch.fields.is_empty() {
            review.passed_over.push(stretch.start.passed_over());
        } else if !stretch.is_block() {
            review.skipped.push(skipped("It has neither BP nor STR.".into()));
        } else {
            match convert(&stretch.parts) {
                Ok(entry) => review.entries.push(entry),
                Err(reason) => review.skipped.push(skipped(reason)),
            }
        }
        if review.entries.len() > MOST_UNITS {
            break;
        }
    }
    Some(review)
}

fn is_name(words: &str) -> bool {
    let name = words.split([',', '(']).next().unwrap_or("").trim();
    name.starts_with(char::is_alphabetic)
        && name.split(' ').count() <= 6
        && !name.contains(':')
        && !name.contains(" - ")
        && !words.ends_with('.')
        && !is_among(name, SUBHEADINGS)
}

/// A stretch for each line, or for each two that make a table.
fn each_line<'a>(lines: &'a [Line], progress: Progress) -> Vec<Stretch<'a>> {
    let mut stretches = Vec::new();
    let mut place = 0;
    while let Some(line) = lines.get(place) {
        progress(place, lines.len());
        let table = lines.get(place + 1).and_then(|below| zip_table(&line.text, &below.text));
        place += if table.is_some() { 2 } else { 1 };
        stretches.push(Stretch::new(line, parts(table.as_ref().unwrap_or(&line.text))));
    }
    stretches
}
