//! A creature's length, from the text of a d00Lite block that has no label for one.

use crate::formats::stat_block::lines::words;
use crate::notation::{Length, is_among, is_length_range};

const SIZE_WORDS: &str = "long tall high length height size wingspan across";
/// A measure beside one of these is of something that it does.
const ACTION_WORDS: &str = "jump jumps leap leaps fly flies climb climbs throw throws hurl hurls \
    reach reaches range cone line radius";

pub struct FoundLength<'a> {
    pub length: Length,
    /// The note that it was taken from, unless it is the one measure and says nothing else.
    pub guessed_from: Option<&'a str>,
}

fn clauses(text: &str) -> impl Iterator<Item = &str> {
    text.split([';', '(', ')']).flat_map(|clause| clause.split(", "))
}

/// As in `Drake, 40 ft` or `Rat (9 in long)`.
pub fn beside_name(aside: &str) -> Option<Length> {
    clauses(aside).find_map(|clause| clause.parse().ok())
}

/// A note such as `Height: 9 ft`, or else a measure that a sentence calls a size. Any other is a
/// speed or a range, as in `Darkvision (60 ft)`.
pub fn in_notes(notes: &[String]) -> Option<FoundLength<'_>> {
    let mut measures = notes.iter().filter_map(|note| Some((measure(&note.to_lowercase())?, note)));
    if let Some((length, note)) = measures.next() {
        let is_a_choice = is_length_range(note) || measures.next().is_some();
        return Some(FoundLength {
            length,
            guessed_from: if is_a_choice { Some(note) } else { None },
        });
    }
    notes
        .iter()
        .find_map(|note| Some(FoundLength { length: in_prose(note)?, guessed_from: Some(note) }))
}

fn measure(text: &str) -> Option<Length> {
    text.trim_start_matches("size").trim_start_matches(':').parse().ok()
}

fn in_prose(note: &str) -> Option<Length> {
    let mut text = note.to_lowercase();
    // As in `a 40-foot-long wyrm`.
    for word in ["foot", "feet", "ft", "meter", "long", "tall", "high"] {
        text = text.replace(&format!("-{word}"), &format!(" {word}"));
    }
    clauses(&text).find_map(in_clause)
}

/// The first run of two to six words that is a length and has a word for size.
fn in_clause(clause: &str) -> Option<Length> {
    let has_any = |text: &str, wanted| words(text).any(|word| is_among(word, wanted));
    if !has_any(clause, SIZE_WORDS) {
        return None;
    }
    let pieces: Vec<&str> = clause.split(' ').take(200).collect();
    for from in 0..pieces.len() {
        if has_any(pieces[from], ACTION_WORDS) {
            return None;
        }
        for to in (from + 2..=pieces.len().min(from + 6)).rev() {
            let run = pieces[from..to].join(" ");
            if has_any(&run, SIZE_WORDS)
                && let Some(length) = measure(&run)
            {
                return Some(length);
            }
        }
    }
    None
}
