//! d00Lite stat blocks. The name comes first, and the labels are taken wherever they stand.

use super::d00_line::{Part, parts};
use super::lines::Line;
use crate::campaign::{MOST_UNITS, MOST_WEAPONS, UnitField, WrittenFor};
use crate::formats::review::{Entry, Format, Given, Progress, Review};
use crate::formats::sheet::Skipped;
use crate::notation::{Length, is_among, read_name};
use crate::rules::Sizes;

const LABELS: &str = "str dex log wil bp dr init mov rank";
const SUBHEADINGS: &str =
    "attacks attack abilities special skills notes stats combat weapons equipment description";

/// The lines from one that could be a name up to the next.
#[derive(Default)]
struct Stretch<'a> {
    start: Option<&'a Line>,
    parts: Vec<Part>,
}

impl Stretch<'_> {
    fn fields(&self) -> impl Iterator<Item = UnitField> {
        self.parts
            .iter()
            .filter_map(|part| if let Part::Figure { field, .. } = part { *field } else { None })
    }

    fn is_block(&self) -> bool {
        self.fields().any(|field| matches!(field, UnitField::Bp | UnitField::Strength))
    }
}

/// Unless the text has no block.
pub fn read(lines: &[Line], progress: Progress) -> Option<Review> {
    let mut review = Review::new(Format::D00Lite);
    let mut blocks: Vec<Stretch> = Vec::new();
    for stretch in stretches(lines, progress) {
        // A stretch starts a new creature once it repeats a label.
        match blocks.last_mut() {
            Some(block)
                if block.fields().next().is_some()
                    && !stretch.fields().any(|field| block.fields().any(|each| each == field))
                    && !(stretch.is_block()
                        && block.is_block()
                        && stretch.start.is_some_and(|line| line.starts_paragraph)) =>
            {
                block.parts.extend(stretch.parts);
            }
            _ => blocks.push(stretch),
        }
    }
    if !blocks.iter().any(Stretch::is_block) {
        return None;
    }
    for (block, line) in
        blocks.iter().filter_map(|block| Some((block, block.start?))).take(2 * MOST_UNITS)
    {
        match block.is_block().then(|| convert(&block.parts)) {
            Some(Ok(entry)) => review.entries.push(entry),
            Some(Err(reason)) => review.skipped.push(Skipped::new(line.number, &line.text, reason)),
            None if block.fields().next().is_none() => review.passed_over.push(line.passed_over()),
            None => review.skipped.push(Skipped::new(
                line.number,
                &line.text,
                "It has neither BP nor STR.",
            )),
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

fn stretches<'a>(lines: &'a [Line], progress: Progress) -> Vec<Stretch<'a>> {
    // Most text that is no stat block is a spreadsheet, which may be large.
    let has_label = |line: &Line| {
        line.text.split(|c: char| !c.is_alphabetic()).any(|word| is_among(word, "bp str"))
    };
    if !lines.iter().any(has_label) {
        return Vec::new();
    }
    let (mut stretches, mut place) = (Vec::<Stretch>::new(), 0);
    while let Some(line) = lines.get(place) {
        progress(place, lines.len());
        let table = zipped(line, lines.get(place + 1));
        place += 1 + usize::from(table.is_some());
        let parts = parts(table.as_ref().unwrap_or(&line.text));
        let has_figures = parts.iter().any(|part| matches!(part, Part::Figure { .. }));
        let is_named = match parts.first() {
            Some(Part::Words(words)) => is_name(words),
            Some(Part::Score { name, .. }) => {
                is_name(name) && (has_figures || line.starts_paragraph)
            }
            _ => false,
        };
        // A line under a name describes it, unless it is a heading or has figures of its own.
        let is_subtitle = stretches.last().is_some_and(|last| {
            let is_titled = last.start.is_some_and(|start| {
                start.starts_paragraph && (start.is_heading || !line.starts_paragraph)
            });
            last.fields().next().is_none() && is_titled && !line.is_heading
        });
        let repeats = |last: &Stretch| {
            parts.iter().any(|part| matches!(part, Part::Figure { field: Some(field), .. } if last.fields().any(|each| each == *field)))
        };
        let is_nameless_block =
            line.starts_paragraph && matches!(parts.first(), Some(Part::Figure { .. }));
        match stretches.last_mut() {
            Some(last) if (!is_named || is_subtitle) && !(is_nameless_block && repeats(last)) => {
                last.parts.extend(parts)
            }
            _ => stretches.push(Stretch { start: Some(line), parts }),
        }
    }
    stretches
}

/// The first measure in the text that is said to be a size, or that stands alone.
fn length_in(text: &str) -> Option<Length> {
    const SIZE_WORDS: &str = "long tall high length height size wingspan across";
    text.split([';', '(', ')']).flat_map(|clause| clause.split(", ")).find_map(|clause| {
        let words: Vec<&str> = clause.split(' ').take(200).collect();
        let is_size_word =
            |word: &&str| is_among(word.trim_matches(|c: char| !c.is_alphabetic()), SIZE_WORDS);
        let near_size_word = || {
            let spans = (0..words.len()).flat_map(|from| {
                (from + 2..=words.len().min(from + 6)).rev().map(move |to| from..to)
            });
            let spans = spans.map(|span| &words[span]).filter(|span| span.iter().any(is_size_word));
            spans
                .map(|span| {
                    span.join(" ")
                        .replace("-f", " f")
                        .replace("-m", " m")
                        .replace("-t", " t")
                        .replace("-l", " l")
                })
                .find_map(|span| {
                    span.trim_start_matches("Size")
                        .trim_start_matches("size")
                        .trim_start_matches(':')
                        .parse()
                        .ok()
                })
        };
        clause.parse().ok().or_else(|| words.iter().any(is_size_word).then(near_size_word)?)
    })
}

fn convert(parts: &[Part]) -> Result<Entry, String> {
    let mut entry = Entry { weapons: Given::Damage, ..Entry::default() };
    entry.unit.written_for = Some(WrittenFor::Character);
    let mut notes = Vec::new();
    for (place, part) in parts.iter().enumerate() {
        match part {
            Part::Words(words) if place == 0 => {
                let name = words.split([',', '(']).next().unwrap_or("");
                entry.unit.name =
                    read_name(name).map_err(|error| format!("Its name was not read. {error}"))?;
                notes.push(words[name.len()..].trim_start_matches([',', ' ']).to_string());
            }
            Part::Figure { field: Some(field), number, source } if !entry.given.contains(field) => {
                if !entry.give(*field, number, source) || source.ends_with(')') {
                    notes.push(source.clone());
                }
                entry.originals.push((*field, source.clone()));
            }
            Part::Score { name, number, source }
                if (place == 0 || name.is_empty()) && entry.unit.score.is_none() =>
            {
                if place == 0 {
                    entry.unit.name = read_name(name)
                        .map_err(|error| format!("Its name was not read. {error}"))?;
                }
                entry.give(UnitField::Score, number, source);
                entry.originals.push((UnitField::Score, format!("{number}%")));
            }
            Part::Attack { weapon, source } if entry.unit.weapons.len() < MOST_WEAPONS => {
                entry
                    .unit
                    .weapons
                    .push(crate::campaign::Weapon { str_included: true, ..weapon.clone() });
                entry.original_weapons.push(source.clone());
            }
            Part::Words(words) if is_among(words, SUBHEADINGS) => {}
            Part::Figure { field: Some(_), source, .. } => {
                entry.remarks.push(format!("“{source}” repeats a label, so it is in the notes. Leave a blank line between creatures."));
                notes.push(source.clone());
            }
            Part::Words(source)
            | Part::Figure { source, .. }
            | Part::Score { source, .. }
            | Part::Attack { source, .. } => {
                if super::read_attack(source).is_some_and(|weapon| weapon.note.is_empty()) {
                    entry
                        .remarks
                        .push(format!("“{source}” is in the notes. An attack needs a percentage."));
                }
                notes.push(source.clone());
            }
        }
    }
    notes.retain(|note| !note.is_empty());
    let length = notes.iter().find_map(|note| length_in(note));
    entry.unit.sizes = length.unwrap_or_else(Sizes::human_length).into();
    entry.given.extend(length.map(|_| UnitField::Length));
    entry.give_notes(&notes);
    Ok(entry)
}
