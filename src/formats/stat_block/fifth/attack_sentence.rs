//! Reads a 5e attack from its sentence, which every format has and which is more often right than
//! the fields beside it.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::damage::{self, Damage, DamageError};
use crate::formats::stat_block::lines::first_chars;
use crate::formats::stat_block::regex;
use crate::rules::Reach;

/// No attack needs more characters than this to say what it deals.
const LONGEST_SENTENCE: usize = 3000;

/// What may follow `AttackSentence:`. Without its sign, a number could be the damage.
static BONUS: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"^ ?(?:([+-]? ?\d{1,2}) ?to hit|([+-] ?\d{1,2})(?:[,;.](?:\D|$)|$| ?\(| reach| range| hit))",
    )
});
/// `+8 to hit,` with no label and no other sign before it.
static UNLABELED_BONUS: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^(?:[^+]*[a-z,.:] \(?)?([+-] ?\d{1,2}) to hit ?[,.;:(]"));

/// What the text of a trait or an action turns out to be.
pub enum Sentence {
    Attack(AttackSentence),
    /// It is meant as an attack.
    UnreadableDamage,
    DamageWithNoRoll,
    Harmless,
}

pub struct AttackSentence {
    pub roll: Roll,
    pub reach: Reach,
    pub damage: Damage,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Roll {
    Bonus(i32),
    /// An attack roll with a bonus such as `+3 + PB`.
    UnreadableBonus,
    SavingThrow,
}

impl Roll {
    pub fn bonus(self) -> Option<i32> {
        match self {
            Self::Bonus(bonus) => Some(bonus),
            Self::UnreadableBonus | Self::SavingThrow => None,
        }
    }
}

pub fn read(source: &str) -> Sentence {
    let source = first_chars(source, LONGEST_SENTENCE);
    // This keeps every character in its place, so that a place in one is a place in the other.
    let text = source.to_ascii_lowercase();
    if let Some((roll, roll_end)) = attack_roll(&text) {
        return match damage_of_hit(&source[roll_end..], &text[roll_end..]) {
            Ok(damage) => {
                Sentence::Attack(AttackSentence { roll, reach: reach(&text, roll_end), damage })
            }
            Err(_) => Sentence::UnreadableDamage,
        };
    }
    let Some(save) = text.find("saving throw").or_else(|| text.find(" save")) else {
        return match damage::find(source) {
            Err(DamageError::Missing) => Sentence::Harmless,
            _ => Sentence::DamageWithNoRoll,
        };
    };
    // Damage in an earlier sentence is less likely to be what the save is against.
    let (earlier, from_save) = source.split_at(text[..save].rfind(". ").unwrap_or(0));
    let damage = match damage::find(from_save) {
        Err(DamageError::Missing) => damage::find(earlier),
        found => found,
    };
    match damage {
        Ok(damage) => Sentence::Attack(AttackSentence {
            roll: Roll::SavingThrow,
            reach: Reach::Ranged,
            damage,
        }),
        Err(DamageError::Missing) if !text.contains("damage on a failed") => Sentence::Harmless,
        Err(_) => Sentence::UnreadableDamage,
    }
}

/// The attack roll, and where the text goes on after it.
fn attack_roll(text: &str) -> Option<(Roll, usize)> {
    let end_of = |label: &str| Some(text.find(label)? + label.len());
    let label_end = ["attack roll:", "attack:", "attack roll "].into_iter().find_map(end_of);
    if let Some(start) = label_end
        && let Some((roll, length)) = bonus(&BONUS, &text[start..])
    {
        return Some((roll, start + length));
    }
    if text.contains(" to hit")
        && let Some(roll) = bonus(&UNLABELED_BONUS, text)
    {
        return Some(roll);
    }
    let opens_as_attack = ["melee", "ranged"].iter().any(|word| text.starts_with(word));
    let is_attack = text.contains("hit:") || (opens_as_attack && label_end.is_some());
    is_attack.then_some((Roll::UnreadableBonus, 0))
}

fn bonus(pattern: &Regex, text: &str) -> Option<(Roll, usize)> {
    let found = pattern.captures(text)?;
    let number = found.get(1).or(found.get(2))?;
    Some((Roll::Bonus(number.as_str().replace(' ', "").parse().ok()?), number.end()))
}

/// Some books leave out `Hit:`, and go straight on from the reach to the damage.
fn damage_of_hit(source: &str, text: &str) -> Result<Damage, DamageError> {
    let end = text.find("miss:").unwrap_or(text.len());
    let before_damage = &text[..text[..end].find("damage").unwrap_or(end)];
    let end_of = |label: &str| Some(before_damage.rfind(label)? + label.len());
    match end_of("hit:").or_else(|| end_of("hit - ")) {
        Some(start) => damage::after_hit(source[start..end].trim_start()),
        None => damage::find(&source[..end]),
    }
}

/// "Melee or ranged" is melee.
fn reach(text: &str, roll_end: usize) -> Reach {
    let header_end = text.find("hit:").or_else(|| text.find("damage")).unwrap_or(text.len());
    let header = &text[..header_end.max(roll_end)];
    if header.contains("range") && !header.contains("melee") { Reach::Ranged } else { Reach::Melee }
}
