//! A line of a stat block with its markup gone, and helpers for its text.

use crate::formats::sheet::Skipped;

#[derive(Clone, Debug, Default)]
pub struct Line {
    /// In the file, counting from 1.
    pub number: usize,
    pub text: String,
    pub is_heading: bool,
    pub starts_paragraph: bool,
}

impl Line {
    pub fn passed_over(&self) -> Skipped {
        Skipped::new(self.number, &self.text, "The text from here is not part of a stat block.")
    }
}

pub fn ends_sentence(text: &str) -> bool {
    text.trim_end_matches([')', '"', '”']).ends_with(['.', '!', '?'])
}

pub fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// The runs of letters.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// The letters that the text starts with, if any.
pub fn opening_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphabetic()).next().unwrap_or("")
}

/// The letters that the text ends with, if any.
pub fn closing_word(text: &str) -> &str {
    text.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or("")
}

pub fn first_chars(text: &str, count: usize) -> &str {
    if text.len() <= count {
        return text;
    }
    match text.char_indices().nth(count) {
        Some((end, _)) => &text[..end],
        None => text,
    }
}

/// The text in quotation marks, short enough for a remark.
pub fn quoted(text: &str) -> String {
    let start = first_chars(text, 80);
    if start.len() < text.len() { format!("“{start}…”") } else { format!("“{text}”") }
}

pub fn capitalized(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// One spelling for what typesetting and markup spell in many ways.
pub fn tidy(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        let plain = match character {
            letter if letter.is_ascii_alphanumeric() => letter,
            // Dropping this star would make `2*10` into 210.
            '*' if is_times_sign(&tidy, &text[at + 1..]) => '×',
            '*' | '_' | '\u{ad}' | '\u{200b}' | '\u{feff}' => continue,
            '−' | '–' | '‐' | '‑' => '-',
            '’' | '‘' => '\'',
            '|' => ' ',
            space if space.is_whitespace() => ' ',
            other => other,
        };
        let is_doubled = matches!(plain, ' ' | '-') && tidy.ends_with(plain);
        if !is_doubled {
            tidy.push(plain);
        }
    }
    tidy.trim().into()
}

fn is_times_sign(before: &str, after: &str) -> bool {
    let follows_amount = before.trim_end().ends_with(|c: char| c.is_ascii_digit() || c == 'D');
    let is_evenly_spaced = before.ends_with(' ') == after.starts_with(' ');
    follows_amount && is_evenly_spaced && starts_with_digit(after.trim_start())
}

/// What follows `label` at the start of `text`, whatever the letter case and the spaces.
pub fn after_label<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    // Every word is tried against every label. Labels are ASCII, and bytes are quick to compare.
    let bytes = text.as_bytes();
    let mut at = 0;
    for wanted in label.as_bytes() {
        if *wanted == b' ' {
            continue;
        }
        while bytes.get(at)?.is_ascii_whitespace() {
            at += 1;
        }
        if !bytes[at].eq_ignore_ascii_case(wanted) {
            return None;
        }
        at += 1;
    }
    Some(text[at..].trim_start_matches([':', ' ']))
}
