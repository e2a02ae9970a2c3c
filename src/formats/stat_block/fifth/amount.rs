//! One amount of 5e damage, such as `13 (2d8 + 4) bludgeoning damage`, in lower-case text.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::formats::stat_block::lines::{opening_word, words};
use crate::formats::stat_block::regex;
use crate::notation::is_among;

const KINDS: &str = "acid bludgeoning cold fire force lightning necrotic piercing poison psychic \
    radiant slashing thunder";
const FILLERS: &str = "or and magical nonmagical extra additional points point of damage dmg";
const ARITHMETIC: &str = "plus minus times per x pb half double";

/// Between a number and its `damage`.
const MOST_WORDS: usize = 8;

/// `13 (2d8 + 4)`, `(2d8 + 4)`, `2d8 + 4` or `1`.
static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    let dice = r"\d* ?d\d+(?: ?[+-] ?\d+(?:d\d+)?)*";
    let bracketed = format!(r"\d* ?\( ?(?<bracketed>{dice})(?: damage)? ?\)");
    let bare = format!(r"(?:(?<dice>{dice})|(?<flat>\d+))(?: ?\(\d+\))?");
    regex(&format!("^(?:{bracketed}|{bare})"))
});

pub struct Amount<'a> {
    pub dice: &'a str,
    pub kinds: Vec<&'a str>,
    /// Whether its own words make it damage, wherever it stands.
    pub says_damage: bool,
    pub end: usize,
}

/// The amount that starts at `start`.
pub fn amount_at(text: &str, start: usize) -> Option<Amount<'_>> {
    let found = NUMBER.captures(&text[start..])?;
    let is_flat = found.name("flat").is_some();
    let dice = found.name("bracketed").or(found.name("dice")).or(found.name("flat"))?.as_str();
    let end = start + found.get(0)?.end();
    if let Some(after) = words_to_damage(&text[end..]) {
        let kinds: Vec<&str> = words(after).filter(|word| is_among(word, KINDS)).collect();
        let is_other = |word: &&str| !is_among(word, KINDS) && !is_among(word, FILLERS);
        let others: Vec<&str> = words(after).filter(is_other).collect();
        let end = end + after.len();
        match others[..] {
            // A number with no kind is a threshold, as in `if it takes 60 damage`.
            [] => {
                return Some(Amount {
                    dice,
                    says_damage: !is_flat || !kinds.is_empty(),
                    kinds,
                    end,
                });
            }
            // Homebrew has kinds of its own.
            [kind] if !is_flat && !is_among(kind, ARITHMETIC) => {
                return Some(Amount { dice, kinds: vec![kind], says_damage: true, end });
            }
            _ => {}
        }
    }
    let rest = text[end..].trim_start();
    let kind = opening_word(rest);
    if is_among(kind, KINDS) {
        let end = text.len() - rest.len() + kind.len();
        return Some(Amount { dice, kinds: vec![kind], says_damage: false, end });
    }
    let is_whole = matches!(rest, "" | ".")
        || [". ", ", ", "plus ", "or ", "and "].iter().any(|next| rest.starts_with(next));
    is_whole.then_some(Amount { dice, kinds: Vec::new(), says_damage: false, end })
}

/// The few words that the text starts with, if they end in `damage`. As a pattern this is slow.
fn words_to_damage(text: &str) -> Option<&str> {
    let mut rest = text;
    for _ in 0..=MOST_WORDS {
        rest = rest.strip_prefix(' ').unwrap_or(rest);
        if let Some(after) = rest.strip_prefix("damage").or(rest.strip_prefix("dmg")) {
            return Some(&text[..text.len() - after.len()]);
        }
        let letters = rest.bytes().take_while(u8::is_ascii_lowercase).count();
        if letters == 0 {
            return None;
        }
        rest = &rest[letters..];
        rest = rest.strip_prefix([',', '/']).unwrap_or(rest);
    }
    None
}
