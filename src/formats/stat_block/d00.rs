//! d00Lite stat blocks. The name comes first, and the labels are taken wherever they stand.

use super::d00_line::{Part, SUBHEADINGS, parts};
use super::d00_unit::convert;
use super::lines::Line;
use crate::campaign::{MOST_UNITS, UnitField};
use crate::formats::review::{Format, Progress, Review};
use crate::formats::sheet::Skipped;
use crate::notation::{Named, is_among};

const LABELS: &str = "str dex log wil bp dr init mov rank";

/// The lines from one that could be a name up to the next.
struct Stretch<'a> {
    start: &'a Line,
    parts: Vec<Part>,
    /// The labels that it has, each once.
    fields: Vec<UnitField>,
}

impl<'a> Stretch<'a> {
    fn new(start: &'a Line, parts: Vec<Part>) -> Self {
        let has = |wanted: &UnitField| {
            parts.iter().any(
                |part| matches!(part, Part::Figure { field: Some(field), .. } if field == wanted),
            )
        };
        Self { start, fields: UnitField::ALL.iter().copied().filter(has).collect(), parts }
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
    let mut words = lines.iter().flat_map(|line| line.text.split(|c: char| !c.is_alphabetic()));
    words.find(|word| is_among(word, "bp str"))?;
    let blocks =
        joined(joined(each_line(lines, progress), Stretch::could_follow), Stretch::follows);
    blocks.iter().find(|block| block.is_block())?;
    let mut review = Review::new(Format::D00Lite);
    for block in &blocks {
        let skipped = |reason| Skipped::new(block.start.number, &block.start.text, reason);
        match block.is_block().then(|| convert(&block.parts)) {
            Some(Ok(entry)) => review.entries.push(entry),
            Some(Err(reason)) => review.skipped.push(skipped(reason)),
            None if block.fields.is_empty() => review.passed_over.push(block.start.passed_over()),
            None => review.skipped.push(skipped("It has neither BP nor STR.".into())),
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

/// A row of labels above a row of numbers, as `STR 65 DEX 50`.
fn zipped(labels: &Line, numbers: Option<&Line>) -> Option<String> {
    let (labels, numbers) = (labels.text.split(' '), numbers?.text.split(' '));
    let is_table = labels.clone().all(|word| is_among(word, LABELS))
        && numbers.clone().all(|word| word.starts_with(|c: char| c.is_ascii_digit()))
        && labels.clone().count() == numbers.clone().count();
    is_table
        .then(|| labels.zip(numbers).map(|(label, number)| format!("{label} {number} ")).collect())
}

fn each_line<'a>(lines: &'a [Line], progress: Progress) -> Vec<Stretch<'a>> {
    let (mut stretches, mut place) = (Vec::new(), 0);
    while let Some(line) = lines.get(place) {
        progress(place, lines.len());
        let table = zipped(line, lines.get(place + 1));
        place += 1 + usize::from(table.is_some());
        stretches.push(Stretch::new(line, parts(table.as_ref().unwrap_or(&line.text))));
    }
    stretches
}
