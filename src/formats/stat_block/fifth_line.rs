//! What one line of a 5e stat block is: a labeled detail, a section's title or a feature's start.

use super::creature::{Detail, Section};
use super::lines::{Line, after_label};
use crate::notation::{Named, SizeWord, is_among};

const SMALL_WORDS: &str = "a an and at by for from in into of on or the to with";

/// The label that a line starts with, and the rest of it.
pub fn detail(text: &str) -> Option<(Detail, &str)> {
    let british = after_label(text, "Armour Class").map(|rest| (Detail::ArmorClass, rest));
    british.or_else(|| {
        Detail::ALL.iter().find_map(|detail| {
            let rest =
                after_label(text, detail.spelled()).or_else(|| after_label(text, detail.key()))?;
            // Some PDFs lose the space after a label, but `Crush` does not start with `CR`.

            let is_figure = !rest.starts_with(|c: char| c.is_alphabetic() || c == '.');
            let takes_words =
                (Detail::Saves..=Detail::Languages).contains(detail) && !rest.starts_with('.');
            // `Gear Grind. The golem…` is a trait.
            let is_trait = || {
                rest.split_once(". ")
                    .is_some_and(|(name, _)| is_title(name) && !name.contains([',', ';']))
            };
            (is_figure || (takes_words && !is_trait())).then_some((*detail, rest))
        })
    })
}

pub fn is_kind(line: &Line) -> bool {
    line.text.len() < 160 && !line.is_heading && SizeWord::opening(&line.text).is_some()
}

pub fn section(line: &Line) -> Option<Section> {
    let is_titled = |section: &&Section| {
        after_label(&line.text, section.spelled())
            .is_some_and(|rest| rest.is_empty() || rest.starts_with('('))
    };
    Section::ALL.iter().find(is_titled).copied()
}

fn unbracketed(text: &str) -> &str {
    text.split('(').next().unwrap_or(text).trim()
}

pub fn is_title(text: &str) -> bool {
    let is_capital = |word: &str| word.starts_with(char::is_uppercase);
    let words: Vec<&str> = unbracketed(text).split(' ').collect();
    is_capital(text)
        && words.len() <= 7
        && words.iter().all(|word| is_capital(word) || is_among(word, SMALL_WORDS))
}

pub fn is_attack(text: &str) -> bool {
    let rest = after_label(text, "Melee").or_else(|| after_label(text, "Ranged"));
    rest.is_some_and(|rest| {
        ["or", "Weapon", "Spell", "Attack"].iter().any(|next| after_label(rest, next).is_some())
    })
}

/// The name and text of the feature that a line starts, if it starts one.
pub fn feature_start<'a>(
    line: &'a Line,
    before: Option<&Line>,
    after: Option<&Line>,
) -> Option<(&'a str, &'a str)> {
    let mut depth = 0;
    let end = line.text.find(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0 && matches!(c, '.' | ':' | '!')
    });
    let (name, rest) = line.text.split_at(end.unwrap_or(line.text.len()));
    let text = rest.get(1..).unwrap_or("").trim_start();
    let is_short = name.starts_with(char::is_alphabetic)
        && unbracketed(name).split(' ').count() <= 5
        && !is_attack(name);
    let opens_attack =
        is_attack(if text.is_empty() { after.map_or("", |line| &line.text) } else { text });
    let is_fresh = line.starts_paragraph || before.is_none_or(Line::ends_sentence);
    let is_named = rest.starts_with(['.', '!'])
        && is_title(name)
        && (is_fresh || !text.is_empty() && name.contains([' ', '(']));
    // Homebrew often capitalizes only the first word of a name.
    let is_sentence_case = is_short
        && is_fresh
        && rest.starts_with('.')
        && name.starts_with(char::is_uppercase)
        && (name.ends_with(')') || text.contains("DC "));
    (is_named || is_sentence_case || (is_short && opens_attack && (is_fresh || is_title(name))))
        .then_some((name.trim(), text))
}
