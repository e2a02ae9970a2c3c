//! A d00Lite attack: a name, a percentage and dice, as in `Bite - 45% 4D`.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::stats::Label;
use crate::campaign::{Weapon, WeaponField};
use crate::formats::stat_block::lines::{
    first_chars, has_digit, opening_word, starts_with_digit, tidy, words,
};
use crate::formats::stat_block::regex;
use crate::notation::ends_in_a_measure;
use crate::notation::{Damage, Dice, is_among};
use crate::rules::Reach;

/// A name, a percentage and the rest.
static SCORED: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^([^%]*?)[ :(\-—]*(\d+) ?%[ ,:)\-—]*(.*)$"));
/// What comes before a percentage that is only the end of the score: `45/`, `4.` or `+`.
static PART_OF_SCORE: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?:\+|\d[.,]|(?:^|[ (])(?:\d+[-/]|\d\d+ (?:[-/]|or|to) ))$"));
/// Dice, with whatever is added to them.
static DICE: LazyLock<Regex> = LazyLock::new(|| {
    let term = r"(?:½|\b\d*) ?[dw]\d*(?: ?/ ?\d+)?(?: ?[x×] ?\d+)?";
    regex(&format!(r"(?i){term}(?: ?[+-] ?(?:{term}\b|\d+))*\b"))
});

/// A clause that has a percentage.
pub struct Scored<'a> {
    pub name: &'a str,
    /// `None` where it is not one whole percentage.
    pub score: Option<&'a str>,
    pub rest: &'a str,
}

impl<'a> Scored<'a> {
    pub fn new(clause: &'a str) -> Option<Self> {
        let found = SCORED.captures(clause)?;
        let score = found.get(2)?;
        let is_whole = !PART_OF_SCORE.is_match(&clause[..score.start()]);
        Some(Self {
            name: found.get(1)?.as_str(),
            score: is_whole.then_some(score.as_str()),
            rest: found.get(3)?.as_str(),
        })
    }

    pub fn weapon(&self) -> Option<Weapon> {
        weapon(self.name, self.score?, self.rest)
    }

    /// Whether its dice are a time, as in `Sleep 45% 3D turns`.
    pub fn is_duration(&self) -> bool {
        DICE.find(self.rest).is_some_and(|dice| is_time(&self.rest[dice.end()..]))
    }
}

fn is_time(after_dice: &str) -> bool {
    is_among(opening_word(after_dice.trim_start()), "turns rounds minutes hours days")
}

/// `rest` holds the dice, unless `name` ends in them.
fn weapon(name: &str, score: &str, rest: &str) -> Option<Weapon> {
    // As in `Attacks: Bite`.
    let name = match name.rsplit_once(':') {
        Some((label, after)) if after.trim().is_empty() => label,
        Some((_, after)) => after,
        None => name,
    };
    let (name, damage, after) = match (DICE.find(rest), DICE.find(name)) {
        (Some(dice), _) if only_says_damage(&rest[..dice.start()]) => {
            (name, dice.as_str(), &rest[dice.end()..])
        }
        (None, Some(dice)) if dice.start() > 0 && !has_digit(&name[dice.end()..]) => {
            (&name[..dice.start()], dice.as_str(), rest)
        }
        // Damage with no dice is one number, and `2-12` is not 2 less 12.
        _ if starts_with_digit(rest) && !has_digit(rest.trim_start_matches(char::is_numeric)) => {
            (name, rest, "")
        }
        _ => return None,
    };
    // `1D-2D` is a range too.
    let dice: Dice = damage.parse().ok()?;
    let subtracts_dice = dice.terms().iter().any(|term| term.factor < 0);
    // A lone number after the dice could be their sides, or a count of something.
    let has_stray_number = after.starts_with(' ') && after.trim().parse::<u32>().is_ok();
    if subtracts_dice || has_stray_number || is_time(after) || ends_in_a_measure(&dice, after) {
        return None;
    }
    let name = name.trim_matches([' ', '-', '—', ':', '(', ',']);
    let mut weapon = Weapon { reach: usual_reach(&format!("{name} {after}")), ..Weapon::default() };
    if !name.is_empty() {
        WeaponField::Name.set(&mut weapon, name).ok()?;
    }
    WeaponField::Score.set(&mut weapon, score).ok()?;
    if goes_on_with_sum(after) {
        let whole = format!("{damage}{after}");
        WeaponField::Damage.set(&mut weapon, whole.trim_end_matches(['.', ')'])).ok()?;
        return Some(weapon);
    }
    WeaponField::Damage.set(&mut weapon, damage).ok()?;
    let after = after.trim_matches([' ', ',', '.', '+', '(', ')']);
    let note = after.strip_prefix("damage").unwrap_or(after).trim_start_matches([' ', ',', '(']);
    if !note.is_empty() {
        weapon.note = first_chars(note, 200).trim().into();
    }
    Some(weapon)
}

fn only_says_damage(text: &str) -> bool {
    text.split([' ', ':', '(']).all(|word| word.is_empty() || is_among(word, "damage dmg for"))
}

/// Whether the text after the dice could change them, so that it cannot be left as a note.
fn goes_on_with_sum(after: &str) -> bool {
    let next = after.trim_start();
    let operand = next.trim_start_matches(['+', '-', '/', '×', ' ']);
    let adds_stat = operand.len() < next.len() && opening_word(operand).parse::<Label>().is_ok();
    let adds_dice =
        after.split_once(" + ").or(after.split_once(" plus ")).is_some_and(|(_, added)| {
            DICE.find(added).is_some_and(|dice| dice.start() == 0 && !is_time(&added[dice.end()..]))
        });
    adds_stat
        || adds_dice
        || (operand.len() < next.len() && starts_with_digit(operand))
        || after.strip_prefix(['.', ',']).is_some_and(starts_with_digit)
        || is_among(opening_word(next), "per plus minus times x to")
}

/// An attack in a spreadsheet's cell, which needs no percentage: `Bite 3D` or `Club (55%, 2D+1)`.
pub fn read_attack(cell: &str) -> Option<Weapon> {
    let cell = tidy(cell);
    if let Some(scored) = Scored::new(&cell) {
        return scored.weapon();
    }
    let dice = DICE.find(&cell).filter(|dice| dice.as_str().contains(char::is_numeric))?;
    let (name, rest) = cell.split_at(dice.start());
    // The count of `2 Claws` is part of the name. Any other number could be part of the damage.
    let uncounted = match name.split_once(' ') {
        Some((count, uncounted)) if count.parse::<u8>().is_ok() => uncounted,
        _ => name,
    };
    let is_name = uncounted.contains(char::is_alphabetic)
        && uncounted.trim().len() > 1
        && !has_digit(uncounted);
    // Words that could change the number are refused here as they are in a field.
    if !is_name || rest.trim_end_matches(')').parse::<Damage>().is_err() {
        return None;
    }
    weapon(name, "", rest)
}

/// Ranged, where the words name something that is shot or breathed.
pub fn usual_reach(text: &str) -> Reach {
    const RANGED: &str = "ranged range bow longbow shortbow crossbow sling gun pistol rifle shotgun \
        blaster laser cannon missile breath";
    if words(text).any(|word| is_among(word, RANGED)) { Reach::Ranged } else { Reach::Melee }
}
