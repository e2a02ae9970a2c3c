//! What one line of a 5e stat block is: a labeled detail, a section's title or a feature's start.

use super::ability_tokens::is_table_row;
use super::kind_line::has_kind_of_known_type;
use crate::formats::stat_block::fifth::creature::{Detail, Section};
use crate::formats::stat_block::lines::{Line, after_label, ends_sentence};
use crate::notation::{Named, is_among};

/// A title leaves these in lower case.
pub const SMALL_WORDS: &str = "a an and at by for from in into of on or the to with";

/// The label that a line starts with, and the rest of it.
pub fn detail(text: &str) -> Option<(Detail, &str)> {
    if let Some(value) = after_label(text, "Armour Class") {
        return Some((Detail::ArmorClass, value));
    }
    Detail::ALL.iter().find_map(|detail| {
        let value =
            after_label(text, detail.spelled()).or_else(|| after_label(text, detail.key()))?;
        could_be_value(*detail, value).then_some((*detail, value))
    })
}

/// Some PDFs lose the space after a label, but `Crush` is no `CR` and `Gear Grind.` is a trait.
fn could_be_value(detail: Detail, value: &str) -> bool {
    if !value.starts_with(char::is_alphabetic) {
        return !value.starts_with('.');
    }
    let is_trait = value
        .split_once(". ")
        .is_some_and(|(name, _)| is_title(name) && !name.contains([',', ';']));
    // As in `Gear Hound Small construct, unaligned`.
    let is_name = detail == Detail::Gear && has_kind_of_known_type(value);
    !detail.is_numeric() && !is_trait && !is_name
}

/// A detail, or a row of the table of abilities.
pub fn is_stat_line(text: &str) -> bool {
    detail(text).is_some() || is_table_row(text)
}

/// The section whose title the text starts with, and the rest of it.
pub fn opening_section(text: &str) -> Option<(Section, &str)> {
    Section::ALL.iter().find_map(|section| Some((*section, after_label(text, section.spelled())?)))
}

pub fn section(text: &str) -> Option<Section> {
    let (section, rest) = opening_section(text)?;
    (rest.is_empty() || rest.starts_with('(')).then_some(section)
}

fn before_brackets(text: &str) -> &str {
    text.split('(').next().unwrap_or(text).trim()
}

pub fn is_title(text: &str) -> bool {
    let is_capital = |word: &str| word.starts_with(char::is_uppercase);
    let words = || before_brackets(text).split(' ');
    is_capital(text)
        && words().all(|word| is_capital(word) || is_among(word, SMALL_WORDS))
        && words().count() <= 7
}

pub fn is_attack(text: &str) -> bool {
    let rest = after_label(text, "Melee").or_else(|| after_label(text, "Ranged"));
    rest.is_some_and(|rest| {
        ["or", "Weapon", "Spell", "Attack"].iter().any(|next| after_label(rest, next).is_some())
    })
}

/// Text cut at its first stop or colon outside brackets, which is where a feature's name ends.
pub struct Opening<'a> {
    pub name: &'a str,
    pub mark: Option<char>,
    pub text: &'a str,
}

impl<'a> Opening<'a> {
    pub fn new(line: &'a str) -> Self {
        let mut depth = 0;
        for (at, character) in line.char_indices() {
            match character {
                '(' => depth += 1,
                ')' => depth -= 1,
                '.' | ':' | '!' if depth == 0 => {
                    let text = line[at + 1..].trim_start();
                    return Self { name: line[..at].trim(), mark: Some(character), text };
                }
                _ => {}
            }
        }
        Self { name: line, mark: None, text: "" }
    }

    /// Whether the name is a few words, and not a label inside an attack.
    pub fn could_be_name(&self) -> bool {
        self.name.starts_with(char::is_alphabetic)
            && before_brackets(self.name).split(' ').count() <= 7
            && !is_attack(self.name)
            && !is_among(self.name, "ft hit miss failure success trigger response")
    }
}

/// The name and text of the feature that a line starts, if it starts one.
pub fn feature_start<'a>(
    line: &'a Line,
    prose_above: Option<&Line>,
    below: Option<&Line>,
) -> Option<(&'a str, &'a str)> {
    let opening = Opening::new(&line.text);
    if !opening.could_be_name() {
        return None;
    }
    let Opening { name, mark, text } = opening;
    let starts_sentence =
        line.starts_paragraph || prose_above.is_none_or(|above| ends_sentence(&above.text));
    let opens_attack = match below {
        Some(below) if text.is_empty() => is_attack(&below.text),
        _ => is_attack(text),
    };
    if is_title(name) {
        // One capitalized word and a stop may be the end of a sentence that a PDF has broken.
        let stands_out = starts_sentence || (!text.is_empty() && name.contains([' ', '(']));
        let is_named = matches!(mark, Some('.' | '!')) && stands_out;
        return (is_named || opens_attack).then_some((name, text));
    }
    // Homebrew often capitalizes only the first word of a name.
    let is_named = mark == Some('.')
        && name.starts_with(char::is_uppercase)
        && (name.ends_with(')') || text.contains("DC "));
    let is_short = before_brackets(name).split(' ').count() <= 5;
    let is_whole_name = starts_sentence || (mark == Some('.') && !text.is_empty());
    let is_feature = is_short && ((is_named && starts_sentence) || (opens_attack && is_whole_name));
    is_feature.then_some((name, text))
}
