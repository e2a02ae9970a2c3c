//! The parts of one line of a d00Lite stat block: labeled stats, attacks and other words.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::attacks::Scored;
use super::stats::{Stat, find_stats};
use crate::campaign::Weapon;
use crate::formats::stat_block::regex;

pub const SUBHEADINGS: &str =
    "attacks attack abilities special skills notes stats combat weapons equipment description";

/// Up to a comma or a full stop, but not the stop of an opening abbreviation: `Hvy. laser`.
static PHRASE: LazyLock<Regex> = LazyLock::new(|| regex(r"( ?[A-Z][a-z]*\. )?.+?([,.] |$)"));

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Stat(Stat),
    Attack {
        weapon: Weapon,
        source: String,
    },
    /// It has a percentage and more numbers, which do not make an attack.
    UnreadableAttack(String),
    /// A percentage with no dice, and any words before it.
    Score {
        name: String,
        /// `None` unless it is one whole percentage.
        number: Option<String>,
        source: String,
    },
    Words(String),
}

impl Part {
    pub fn source(&self) -> &str {
        match self {
            Self::Stat(Stat { source, .. })
            | Self::Attack { source, .. }
            | Self::UnreadableAttack(source)
            | Self::Score { source, .. }
            | Self::Words(source) => source,
        }
    }
}

pub fn parts(line: &str) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut from = 0;
    for (range, stat) in find_stats(line) {
        parts.extend(parts_between_stats(&line[from..range.start]));
        parts.push(Part::Stat(stat));
        from = range.end;
    }
    parts.extend(parts_between_stats(&line[from..]));
    parts
}

fn parts_between_stats(text: &str) -> Vec<Part> {
    const MARKS: [char; 9] = [' ', ',', ';', ':', '-', '—', '/', '•', '·'];
    let clauses = if text.contains('%') { clauses(text) } else { vec![text.into()] };
    let mut parts = Vec::new();
    for clause in &clauses {
        // A stat may have stood in brackets.
        let clause = clause.trim_end_matches('(').trim_start_matches(')').trim_matches(MARKS);
        if clause.contains(char::is_alphanumeric) {
            parts.push(part(clause));
        }
    }
    parts
}

/// Cuts at semicolons, and at the commas and full stops that come before another attack.
fn clauses(text: &str) -> Vec<String> {
    let mut clauses: Vec<String> = Vec::new();
    for sentence in text.split_inclusive(';') {
        let first = clauses.len();
        for phrase in PHRASE.find_iter(sentence).map(|found| found.as_str()) {
            // An attack's name may follow a count, as in `2 Claws`.
            let name = phrase.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
            let is_attack = name.starts_with(char::is_alphabetic) && phrase.contains('%');
            match clauses[first..].last_mut() {
                Some(clause) if !is_attack => clause.push_str(phrase),
                _ => clauses.push(phrase.into()),
            }
        }
    }
    clauses
}

fn part(clause: &str) -> Part {
    let source = clause.to_string();
    let Some(scored) = Scored::new(clause) else { return Part::Words(source) };
    let is_sentence = scored.name.split(' ').count() > 6;
    if !is_sentence && let Some(weapon) = scored.weapon() {
        Part::Attack { weapon, source }
    } else if !is_sentence && scored.rest.trim_matches('.').is_empty() {
        Part::Score { name: scored.name.into(), number: scored.score.map(String::from), source }
    } else if scored.rest.contains(char::is_numeric) && !scored.is_duration() {
        Part::UnreadableAttack(source)
    } else {
        Part::Words(source)
    }
}
