//! A cursor over typed text, shared by the readers of numbers, lengths and dice.
//!
//! ```text
//! number   = fraction | decimal | whole (" " | "-")? fraction
//! fraction = "½" | "¼" | ... | whole "/" whole
//! decimal  = digits group* (("." | ",") digits)?
//! group    = ("," | " ") three digits, unless only zeros stand before it
//! ```

use num_traits::{CheckedAdd, CheckedDiv};

use super::{Exact, Problem};

pub(super) const DASHES: &str = "-−–—‐‑";
pub(super) const SLASHES: &str = "/⁄";
const FRACTIONS: [(char, i128, i128); 9] = [
    ('½', 1, 2),
    ('⅓', 1, 3),
    ('⅔', 2, 3),
    ('¼', 1, 4),
    ('¾', 3, 4),
    ('⅛', 1, 8),
    ('⅜', 3, 8),
    ('⅝', 5, 8),
    ('⅞', 7, 8),
];

/// Copy it to look ahead, and assign the copy back to accept what it read.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text }
    }

    pub fn take_while(&mut self, wanted: fn(char) -> bool) -> &'a str {
        let mut end = 0;
        for next in self.rest.chars() {
            if !wanted(next) {
                break;
            }
            end += next.len_utf8();
        }
        let (taken, rest) = self.rest.split_at(end);
        self.rest = rest;
        taken
    }

    pub fn skip_spaces(&mut self) {
        // Most calls find no space, and a roster makes hundreds of thousands of them.
        if !matches!(self.rest.as_bytes(), [] | [b'!'..=b'~', ..]) {
            self.take_while(|c| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'));
        }
    }

    /// Takes the very next character if it is one of `choices`.
    pub fn eat_adjacent(&mut self, choices: &str) -> bool {
        let mut chars = self.rest.chars();
        let found = chars.next().is_some_and(|next| choices.chars().any(|choice| choice == next));
        if found {
            self.rest = chars.as_str();
        }
        found
    }

    /// Takes the next character, past any spaces, if it is one of `choices`.
    pub fn eat(&mut self, choices: &str) -> bool {
        let mut ahead = *self;
        ahead.skip_spaces();
        let found = ahead.eat_adjacent(choices);
        if found {
            *self = ahead;
        }
        found
    }

    /// Whether the next character, past any spaces, is one of `choices`.
    pub fn is_at(mut self, choices: &str) -> bool {
        self.eat(choices)
    }

    /// The next word, without taking it.
    pub fn peek_word(mut self) -> &'a str {
        self.word()
    }

    pub fn word(&mut self) -> &'a str {
        self.skip_spaces();
        self.take_while(char::is_alphabetic)
    }

    pub fn eat_word(&mut self, wanted: &str) -> bool {
        let mut ahead = *self;
        let found = ahead.word().eq_ignore_ascii_case(wanted);
        if found {
            *self = ahead;
        }
        found
    }

    /// Takes the next word if it is one of `choices`, which spaces separate.
    pub fn eat_any_word(&mut self, choices: &str) -> bool {
        let mut ahead = *self;
        let found = is_among(ahead.word(), choices);
        if found {
            *self = ahead;
        }
        found
    }

    pub fn is_at_space(self) -> bool {
        self.rest.starts_with(char::is_whitespace)
    }

    /// The problem with whatever comes next.
    pub fn unexpected(mut self) -> Problem {
        self.skip_spaces();
        let position = self.text[..self.text.len() - self.rest.len()].chars().count() + 1;
        match self.rest.chars().next() {
            Some(found) => Problem::Unexpected { found, position },
            None => Problem::Unfinished,
        }
    }

    pub fn finish(self) -> Result<(), Problem> {
        match self.unexpected() {
            Problem::Unfinished => Ok(()),
            problem => Err(problem),
        }
    }

    fn digits(&mut self) -> &'a str {
        self.take_while(|c| c.is_ascii_digit())
    }

    pub fn whole(&mut self) -> Result<Option<i128>, Problem> {
        self.skip_spaces();
        match self.digits() {
            "" => Ok(None),
            digits => append(0, digits).map(Some),
        }
    }

    pub fn number(&mut self) -> Result<Option<Exact>, Problem> {
        if let Some(fraction) = self.fraction()? {
            return Ok(Some(fraction));
        }
        let Some(number) = self.decimal()? else { return Ok(None) };
        let mut ahead = *self;
        ahead.eat(DASHES);
        match ahead.fraction()? {
            Some(fraction) if number.is_integer() && fraction < Exact::ONE => {
                *self = ahead;
                number.checked_add(&fraction).ok_or(Problem::TooManyDigits).map(Some)
            }
            _ => Ok(Some(number)),
        }
    }

    fn fraction(&mut self) -> Result<Option<Exact>, Problem> {
        let mut chars = self.rest.trim_start().chars();
        let Some(next) = chars.next() else { return Ok(None) };
        if let Some((_, over, under)) = FRACTIONS.iter().find(|(mark, ..)| *mark == next) {
            self.rest = chars.as_str();
            return Ok(Some(Exact::new_raw(*over, *under)));
        }
        let mut ahead = *self;
        let Some(over) = ahead.whole()? else { return Ok(None) };
        if !ahead.eat(SLASHES) {
            return Ok(None);
        }
        let under = ahead.whole()?.ok_or_else(|| ahead.unexpected())?;
        *self = ahead;
        Exact::from(over).checked_div(&under.into()).ok_or(Problem::DividedByZero).map(Some)
    }

    fn decimal(&mut self) -> Result<Option<Exact>, Problem> {
        self.skip_spaces();
        let leading = self.digits();
        let mut value = append(0, leading)?;
        while let Some(group) = self.thousands_group(value) {
            value = append(value, group)?;
        }
        let mut ahead = *self;
        let decimals = if ahead.eat_adjacent(".,") { ahead.digits() } else { "" };
        if decimals.is_empty() {
            return Ok(if leading.is_empty() { None } else { Some(value.into()) });
        }
        *self = ahead;
        let decimals = decimals.trim_end_matches('0');
        let under = 10i128.checked_pow(decimals.len() as u32).ok_or(Problem::TooManyDigits)?;
        Ok(Some(Exact::new(append(value, decimals)?, under)))
    }

    fn thousands_group(&mut self, before: i128) -> Option<&'a str> {
        let mut ahead = *self;
        if !ahead.eat_adjacent(", \u{a0}\u{2009}\u{202f}") {
            return None;
        }
        let group = ahead.digits();
        if before == 0 || group.len() != 3 || ahead.is_at(SLASHES) {
            return None;
        }
        *self = ahead;
        Some(group)
    }
}

/// Whether `word`, in any letter case, is one of `choices`, which spaces separate.
pub(crate) fn is_among(word: &str, choices: &str) -> bool {
    let mut choices = choices.as_bytes().split(|byte| *byte == b' ');
    !word.is_empty() && choices.any(|choice| choice.eq_ignore_ascii_case(word.as_bytes()))
}

fn append(value: i128, digits: &str) -> Result<i128, Problem> {
    digits
        .bytes()
        .try_fold(value, |value, digit| value.checked_mul(10)?.checked_add((digit - b'0').into()))
        .ok_or(Problem::TooManyDigits)
}
