//! From the parts of a d00Lite stat block to a unit.

use super::d00_line::{Part, SUBHEADINGS, read_attack};
use crate::campaign::{MOST_WEAPONS, UnitField, Weapon, WrittenFor};
use crate::formats::review::{Entry, Given};
use crate::notation::{Length, is_among, read_name};
use crate::rules::Sizes;

fn clauses(text: &str) -> impl Iterator<Item = &str> {
    text.split([';', '(', ')']).flat_map(|clause| clause.split(", "))
}

/// The first measure in the text that is said to be a size.
fn size_in(text: &str) -> Option<Length> {
    const SIZE_WORDS: &str = "long tall high length height size wingspan across";
    // As in `a 40-foot-long wyrm`.
    let text = ["foot", "feet", "ft", "meter", "long", "tall", "high"]
        .iter()
        .fold(text.to_lowercase(), |text, word| {
            text.replace(&format!("-{word}"), &format!(" {word}"))
        });
    clauses(&text).find_map(|clause| {
        let words: Vec<&str> = clause.split(' ').take(200).collect();
        let is_size_word =
            |word: &&str| is_among(word.trim_matches(|c: char| !c.is_alphabetic()), SIZE_WORDS);
        let near_size_word = || {
            let spans = (0..words.len()).flat_map(|from| {
                (from + 2..=words.len().min(from + 6)).rev().map(move |to| from..to)
            });
            let spans = spans.map(|span| &words[span]).filter(|span| span.iter().any(is_size_word));
            spans.map(|span| span.join(" ")).find_map(|span| {
                span.trim_start_matches("size").trim_start_matches(':').parse().ok()
            })
        };
        words.iter().any(is_size_word).then(near_size_word)?
    })
}

/// The unit, or why there is none.
pub fn convert(parts: &[Part]) -> Result<Entry, String> {
    let mut entry = Entry::default();
    entry.unit.written_for = Some(WrittenFor::Character);
    let (mut notes, mut beside_name) = (Vec::new(), None);
    for (place, part) in parts.iter().enumerate() {
        match part {
            Part::Words(words) if place == 0 => {
                // `Dragon, Red` is all name, and `Dragon, 40 ft` is not.
                let ends: &[char] =
                    if words.contains(|c: char| c.is_ascii_digit()) { &[',', '('] } else { &['('] };
                let name = words.split(ends).next().unwrap_or("");
                entry.unit.name =
                    read_name(name).map_err(|error| format!("Its name was not read. {error}"))?;
                let rest = words[name.len()..].trim_start_matches([',', ' ']);
                beside_name = clauses(rest).find_map(|clause| clause.parse().ok());
                notes.push(rest.to_string());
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
                entry.unit.weapons.push(Weapon { str_included: true, ..weapon.clone() });
                entry.weapons = Given::Damage;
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
                if read_attack(source).is_some_and(|weapon| weapon.note.is_empty()) {
                    entry
                        .remarks
                        .push(format!("“{source}” is in the notes. An attack needs a percentage."));
                }
                notes.push(source.clone());
            }
        }
    }
    notes.retain(|note| !note.is_empty());
    // Any other measure is a speed or a range, as in `Darkvision (60 ft)`.
    let length = beside_name
        .or_else(|| notes.iter().find_map(|note| size_in(note).or_else(|| note.parse().ok())));
    entry.unit.sizes = length.unwrap_or_else(Sizes::human_length).into();
    entry.given.extend(length.map(|_| UnitField::Length));
    if !notes.is_empty() {
        entry.give_notes(&notes);
    }
    Ok(entry)
}
