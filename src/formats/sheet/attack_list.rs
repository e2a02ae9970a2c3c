//! A cell that lists whole attacks: `2 Claws 1D, Bite (45%, 2D)`.

use crate::campaign::{Weapon, WeaponField};
use crate::formats::stat_block::read_attack;
use crate::notation::Damage;

/// Cuts at the commas, semicolons and line breaks that are outside brackets.
pub(super) fn split(cell: &str) -> Vec<&str> {
    let mut is_in_brackets = false;
    let is_separator = |mark: char| {
        if matches!(mark, '(' | ')') {
            is_in_brackets = mark == '(';
        }
        !is_in_brackets && matches!(mark, ',' | ';' | '\n')
    };
    cell.split(is_separator).map(str::trim).filter(|attack| !attack.is_empty()).collect()
}

/// One attack, unless some of the text could change its numbers. A count stays in its name.
pub(super) fn read(text: &str) -> Option<Weapon> {
    let (count, attack) = match text.split_once(' ') {
        Some((count, rest)) if count.trim_end_matches(['x', '×']).parse::<u8>().is_ok() => {
            (count, rest)
        }
        _ => ("", text),
    };
    let mut weapon = read_attack(attack)?;
    // The 40 of `Bite 40-60% 2D` is no part of a name.
    let last_word = weapon.name.rsplit(' ').next().unwrap_or("");
    if last_word.contains(|mark: char| mark.is_ascii_digit())
        && !last_word.starts_with(char::is_alphabetic)
    {
        return None;
    }
    if !count.is_empty() {
        if !attack.starts_with(&weapon.name) {
            return None;
        }
        let name = format!("{count} {}", weapon.name);
        WeaponField::Name.set(&mut weapon, &name).ok()?;
    }
    // What follows the dice may qualify them.
    let damage: Damage =
        format!("{} {}", weapon.dice, weapon.note.replace(',', "")).parse().ok()?;
    (damage.dice == weapon.dice).then_some(weapon)
}
