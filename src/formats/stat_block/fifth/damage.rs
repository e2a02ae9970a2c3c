//! The damage in a 5e sentence: its first amount, and whatever is always added to that.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::amount::{Amount, amount_at};
use crate::formats::stat_block::lines::{
    closing_word, first_chars, opening_word, starts_with_digit,
};
use crate::formats::stat_block::regex;
use crate::notation::{Dice, is_among};

/// What leads from one amount to another that is added to it.
static PLUS: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^,? ?(?:plus|and|\+) ?(?:an (?:extra|additional) )?"));
/// A number that is said to be damage, in any form.
static ANY_DAMAGE: LazyLock<Regex> = LazyLock::new(|| regex(r"[\d)] ?(?:[a-z]+ ){1,2}damage"));

/// An added amount has no condition where its sentence ends, or goes on with one of these.
const NOT_CONDITIONS: [&str; 9] =
    ["and ", "plus ", "+", "or ", ";", "on a fail", "on fail", "if it fails", "on a hit"];

pub struct Damage {
    pub dice: Dice,
    /// As the source writes it.
    pub source: String,
    /// Its kinds, then any alternative or anything that is added only sometimes.
    pub note: String,
}

pub enum DamageError {
    Missing,
    Unreadable,
}

/// The damage in the text that follows `Hit:`, where a bare `1d6` is enough.
pub fn after_hit(source: &str) -> Result<Damage, DamageError> {
    if !starts_with_digit(source) && !source.starts_with('(') {
        return find(source);
    }
    let text = source.to_ascii_lowercase();
    let first = amount_at(&text, 0).ok_or(DamageError::Unreadable)?;
    total(source, &text, 0, first)
}

/// The first thing in the text that is called damage.
pub fn find(source: &str) -> Result<Damage, DamageError> {
    let text = source.to_ascii_lowercase();
    if !text.contains("damage") && !text.contains("dmg") {
        return Err(DamageError::Missing);
    }
    let starts = text.match_indices(|c: char| c.is_ascii_digit() || c == '(').map(|(at, _)| at);
    for start in starts.filter(|at| !text[..*at].ends_with(char::is_alphanumeric)) {
        if let Some(first) = amount_at(&text, start)
            && first.says_damage
        {
            if continues_an_amount(&text[..start]) {
                return Err(DamageError::Unreadable);
            }
            return total(source, &text, start, first);
        }
    }
    Err(if ANY_DAMAGE.is_match(&text) { DamageError::Unreadable } else { DamageError::Missing })
}

/// Whether an amount after this text is only the end of the damage, as the 12 of `2-12` is.
fn continues_an_amount(before: &str) -> bool {
    let ends_in_digit = |text: &str| text.ends_with(|c: char| c.is_ascii_digit());
    let last = before.trim_end();
    ends_in_digit(last)
        || last.ends_with(['+', '-', '/', '×', '('])
        || before.strip_suffix(['.', ',']).is_some_and(ends_in_digit)
        || is_among(closing_word(last), "plus minus times x to or")
        || ANY_DAMAGE.is_match(before)
}

/// Adds to the first amount. `text` is `source` in lower case.
fn total(source: &str, text: &str, start: usize, first: Amount) -> Result<Damage, DamageError> {
    let mut end = first.end;
    let mut amounts = vec![first];
    while let Some(added) = always_added(text, end) {
        end = added.end;
        amounts.push(added);
    }
    let mut aside_end = sentence_end(text, end);
    let aside = trimmed(&text[end..aside_end]);
    let is_sometimes_added = added_amount(text, end).is_some();
    if !is_sometimes_added && changes_the_total(aside) {
        return Err(DamageError::Unreadable);
    }
    // What comes after `, plus` is added to either alternative.
    if aside.starts_with("or ")
        && let Some(plus) = text[end..aside_end].find(", plus ")
        && let Some(added) = always_added(text, end + plus)
    {
        amounts.push(added);
        aside_end = end + plus;
    }

    let sum = amounts.iter().map(|amount| amount.dice).collect::<Vec<_>>().join("+");
    let mut kinds: Vec<&str> = amounts.into_iter().flat_map(|amount| amount.kinds).collect();
    kinds.dedup();
    let mut note = kinds.join(", ");
    if is_sometimes_added || is_among(opening_word(aside), "or plus if while when per for") {
        note = format!("{note}; {}", trimmed(&source[end..aside_end]));
    }
    Ok(Damage {
        dice: sum.parse().map_err(|_| DamageError::Unreadable)?,
        source: source[start..end].trim().into(),
        note: first_chars(note.trim_start_matches("; "), 200).trim_end().into(),
    })
}

/// Whether the words after the last amount that could be read go on with the sum.
fn changes_the_total(aside: &str) -> bool {
    let adds_damage = aside.strip_prefix("plus ").is_some_and(|added| {
        let is_amount = starts_with_digit(added) || added.starts_with('(');
        added.starts_with("pb") || (is_amount && added.contains("damage"))
    });
    adds_damage || aside.starts_with(['+', '×'])
}

fn added_amount(text: &str, from: usize) -> Option<Amount<'_>> {
    let plus = PLUS.find(&text[from..])?;
    amount_at(text, from + plus.end()).filter(|added| added.says_damage || !added.kinds.is_empty())
}

fn always_added(text: &str, from: usize) -> Option<Amount<'_>> {
    let added = added_amount(text, from)?;
    let rest = trimmed(&text[added.end..sentence_end(text, added.end)]);
    let is_always = rest.is_empty() || NOT_CONDITIONS.iter().any(|next| rest.starts_with(next));
    is_always.then_some(added)
}

fn trimmed(clause: &str) -> &str {
    clause.trim_matches([' ', ',', '.', '—'])
}

fn sentence_end(text: &str, from: usize) -> usize {
    let mut stops = text[from..].match_indices('.').map(|(at, _)| from + at);
    stops.find(|at| !text[..*at].ends_with("ft")).unwrap_or(text.len())
}
