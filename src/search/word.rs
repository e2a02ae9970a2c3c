//! One word of a search. Its methods take text that has been through [`super::spelling::simplify`].

use super::spelling::{is_typo, singulars};

pub struct Word {
    typed: String,
    singulars: Vec<String>,
}

impl Word {
    pub fn new(typed: &str) -> Self {
        Self { typed: typed.into(), singulars: singulars(typed) }
    }

    /// Whether `text` is this word and no more.
    pub fn is_all_of(&self, text: &str) -> bool {
        let is_all = |form: &String| skip_letters(text, form) == Some("");
        is_all(&self.typed) || self.singulars.iter().any(is_all)
    }

    /// Whether `text` starts with this word. As typed it may be unfinished, but a singular is whole.
    pub fn starts(&self, text: &str) -> bool {
        let is_whole_word = |singular: &String| {
            skip_letters(text, singular)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
        };
        skip_letters(text, &self.typed).is_some() || self.singulars.iter().any(is_whole_word)
    }

    pub fn starts_a_word_of(&self, text: &str) -> bool {
        if self.starts(text) {
            return true;
        }
        text.bytes().enumerate().any(|(at, byte)| byte == b' ' && self.starts(&text[at + 1..]))
    }

    pub fn is_inside(&self, text: &str) -> bool {
        let ends_a_word = |singular: &String| text.split(' ').any(|word| word.ends_with(singular));
        text.contains(&self.typed) || self.singulars.iter().any(ends_a_word)
    }

    /// Notes can be long, so they are only put in lower case, and not simplified.
    pub fn is_in_notes(&self, lower_case_notes: &str) -> bool {
        let is_in = |form: &String| has_word_starting(lower_case_notes, form);
        is_in(&self.typed) || self.singulars.iter().filter(|form| form.len() > 3).any(is_in)
    }

    pub fn is_typo_in(&self, text: &str) -> bool {
        let is_slip_for = |word: &str| {
            is_typo(&self.typed, word) || self.singulars.iter().any(|form| is_typo(form, word))
        };
        text.split(' ').any(is_slip_for)
    }
}

pub fn has_word_starting(text: &str, start: &str) -> bool {
    let is_mid_word = |at: usize| text[..at].ends_with(|letter: char| letter.is_ascii_alphabetic());
    text.match_indices(start).any(|(at, _)| !is_mid_word(at))
}

/// What follows `letters` at the start of `text`. Spaces in the text are passed over, so that
/// "scifi" starts "sci fi".
fn skip_letters<'a>(text: &'a str, letters: &str) -> Option<&'a str> {
    let bytes = text.as_bytes();
    let mut at = 0;
    for letter in letters.as_bytes() {
        if bytes.get(at) == Some(&b' ') {
            at += 1;
        }
        if bytes.get(at) != Some(letter) {
            return None;
        }
        at += 1;
    }
    text.get(at..)
}
