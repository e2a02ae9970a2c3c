//! The names and numbers in a row of the table of abilities.

use crate::formats::stat_block::fifth::creature::Ability;
use crate::formats::stat_block::lines::{after_label, opening_word, starts_with_digit};
use crate::notation::is_among;

#[derive(Clone, Copy)]
pub enum Token {
    Name(Ability),
    /// A number with no sign, or `None` for a mark such as a dash that stands in its place.
    Score(Option<i32>),
    /// A modifier or a save.
    Bonus {
        bonus: i32,
        is_bracketed: bool,
    },
}

/// `None` unless the line holds nothing but parts of the table.
pub fn tokens(line: &str) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    let mut is_bracketed = false;
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        let is_sign = matches!(first, '+' | '-' | '—') && starts_with_digit(&rest[length..]);
        if first.is_alphabetic() {
            let word = opening_word(rest);
            length = word.len();
            if !is_among(word, "mod save ability score") {
                tokens.push(Token::Name(word.parse().ok()?));
            }
        } else if let Some(word) = damaged_number(rest) {
            length = word.len();
            if !is_bracketed {
                tokens.push(Token::Score(None));
            }
        } else if is_sign || first.is_ascii_digit() {
            length += rest[length..].bytes().take_while(u8::is_ascii_digit).count();
            let number: i32 = rest[..length].replace('—', "-").parse::<i16>().ok()?.into();
            tokens.push(if is_sign || is_bracketed {
                Token::Bonus { bonus: number, is_bracketed }
            } else {
                Token::Score(Some(number))
            });
        } else if matches!(first, '(' | ')') {
            is_bracketed = first == '(';
        } else if !is_bracketed && !" :=,;/•·".contains(first) {
            tokens.push(Token::Score(None));
        }
        rest = &rest[length..];
    }
    Some(tokens)
}

/// The `1O` or `3d6` that the text starts with. In `19DEX` the letters are the next name.
fn damaged_number(text: &str) -> Option<&str> {
    let letters = opening_word(text.trim_start_matches(|c: char| c.is_ascii_digit()));
    if !starts_with_digit(text) || letters.is_empty() || letters.parse::<Ability>().is_ok() {
        return None;
    }
    text.split(|c: char| !c.is_alphanumeric()).next()
}

pub fn is_table_row(line: &str) -> bool {
    !line.is_empty() && tokens(line).is_some()
}

/// Whether the text starts as the table does, whatever comes after it.
pub fn opens_table(text: &str) -> bool {
    let after_strength = after_label(text, "Strength").or_else(|| after_label(text, "Str"));
    text == "STR"
        || after_label(text, "Mod Save").is_some()
        || after_strength
            .is_some_and(|rest| starts_with_digit(rest) || after_label(rest, "Dex").is_some())
}
