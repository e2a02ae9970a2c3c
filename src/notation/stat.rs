//! The forms that a unit's stats may take, in its editor and in imports alike.
//!
//! These are stricter than arithmetic. On a character sheet `45/45` is BP left and BP in all, and
//! `2-12` is a range of damage, so neither is worked out.

use std::str::FromStr;

use super::scanner::{DASHES, SLASHES};
use super::{Damage, InputError, Length, LengthUnit, Problem, optional};

/// One number, or nothing.
pub fn read_stat<T: FromStr<Err = InputError>>(text: &str) -> Result<Option<T>, InputError> {
    if text.contains(|mark| SLASHES.contains(mark)) {
        return Err(Problem::not_allowed("That could be two numbers").suggest("one number"));
    }
    optional(text)
}

/// A stat that is rolled against, so that it may end in a percent sign.
pub fn read_score<T: FromStr<Err = InputError>>(text: &str) -> Result<Option<T>, InputError> {
    match text.trim().strip_suffix('%') {
        Some(number) if !number.is_empty() => read_stat(number),
        _ => read_stat(text),
    }
}

/// A weapon's damage. What reads as a range, such as `2-12` or `1D-3D`, is refused.
pub fn read_weapon_damage(text: &str) -> Result<Damage, InputError> {
    let damage: Damage = text.parse()?;
    let dice = &damage.dice;
    let is_range = if dice.terms.is_empty() {
        let numbers = text.trim_matches(|mark: char| !mark.is_ascii_digit());
        numbers.contains(|mark| DASHES.contains(mark))
    } else {
        let subtracts_dice = dice.terms.iter().any(|term| term.factor < 0);
        subtracts_dice && dice.min() + dice.max() <= 0
    };
    if is_range {
        return Err(Problem::not_allowed("That looks like a range").suggest("dice, such as 2D6"));
    }
    Ok(damage)
}

/// A unit's length. A fraction must be one that people measure in, as `10/20 ft` is two lengths.
pub fn read_unit_length(text: &str, bare_unit: Option<LengthUnit>) -> Result<Length, InputError> {
    let length = Length::read(text, bare_unit)?;
    let measure = text.split(['(', '[']).next().unwrap_or(text);
    let sides: Vec<&str> = measure.split(|mark| SLASHES.contains(mark)).collect();
    let has_odd_fraction = sides.windows(2).any(|pair| !is_common_fraction(pair[0], pair[1]));
    // The app itself writes any fraction that has no exact decimal.
    if has_odd_fraction && length.to_string() != text.trim() {
        return Err(Problem::not_allowed("That could be two lengths").suggest("one length"));
    }
    Ok(length)
}

/// Given the text on each side of a slash.
fn is_common_fraction(before: &str, after: &str) -> bool {
    let is_not_digit = |mark: char| !mark.is_ascii_digit();
    let number = |digits: Option<&str>| digits?.parse::<u32>().ok();
    let over = number(before.trim_end().rsplit(is_not_digit).next());
    let under = number(after.trim_start().split(is_not_digit).next());
    match (over, under) {
        (Some(1 | 2), Some(3)) => true,
        (Some(over), Some(under @ (2 | 4 | 8 | 16 | 32 | 64))) => over < under && over % 2 == 1,
        _ => false,
    }
}
