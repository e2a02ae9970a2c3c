//! The forms that hit points, Armor Class and an ability score may take.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::formats::stat_block::lines::{opening_word, starts_with_digit};
use crate::formats::stat_block::regex;
use crate::notation::is_among;

/// After one of these words, the number before it is not the whole value.
const ARITHMETIC: &str = "plus minus times x per to and for k thousand million";

/// A whole number, which may have its thousands grouped, and any aside in brackets.
static OPENING: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^(\d{1,3}(?:,\d{3}){1,2}|\d{1,8})(?: ?\([^()]*\)|\b)"));

/// The number that opens the text and whatever follows it, unless that could change the number.
fn opening_number(text: &str) -> Option<(i32, &str)> {
    let found = OPENING.captures(text)?;
    let rest = &text[found[0].len()..];
    let stands_alone = match rest.trim_start().chars().next() {
        None | Some('(' | '[') => true,
        Some(',' | ';' | '.') => !starts_with_digit(&rest.trim_start()[1..]),
        Some(next) => {
            next.is_alphabetic() && !is_among(opening_word(rest.trim_start()), ARITHMETIC)
        }
    };
    if !stands_alone {
        return None;
    }
    Some((found[1].replace(',', "").parse().ok()?, rest.trim_start()))
}

/// The first one given, as in `11 in humanoid form, 12 (natural armor) in wolf form`.
pub fn armor_class(text: &str) -> Option<i32> {
    opening_number(text).map(|(class, _)| class)
}

/// `59` or `59 (7d10 + 21)`, and not `45/45`, `20 or 30` or `5 + 10 per level`.
pub fn hit_points(text: &str) -> Option<i32> {
    let (points, rest) = opening_number(text)?;
    let rest = rest.trim_start_matches([',', ';', ' ']);
    let has_rival = starts_with_digit(rest) || is_among(opening_word(rest), "or");
    if has_rival { None } else { Some(points) }
}

/// `19` or `19 (+4)`.
pub fn ability_score(text: &str) -> Option<i32> {
    match opening_number(text)? {
        (score @ 0..=999, "") => Some(score),
        _ => None,
    }
}
