//! The forms that a unit's stats may take, in its editor and in imports alike.
//!
//! These are stricter than arithmetic. On a character sheet `45/45` is BP left and BP in all, and
//! `2-12` is a range of damage, so neither is worked out.

use std::str::FromStr;

use super::scanner::{DASHES, SLASHES, is_among};
use super::{Damage, Dice, InputError, Length, LengthUnit, Problem, optional};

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
    if ends_in_a_measure(dice, &damage.words) {
        let problem = Problem::not_allowed("The last number may not be damage");
        return Err(problem.suggest("the dice alone, with the rest in the note"));
    }
    Ok(damage)
}

/// Whether the words after some dice show that their last number measures or counts something else,
/// as in `2D - 30 ft`, `1D -10 to hit` and `1D x2 attacks`.
pub fn ends_in_a_measure(dice: &Dice, words: &str) -> bool {
    const MEASURES: &str = "ft feet foot yd yds yards m meters metres km mi miles spaces squares \
        hexes range attacks times targets shots uses rounds turns";
    let has_number = dice.flat != 0 || dice.terms.iter().any(|term| term.factor.abs() != 1);
    let words = words.trim_start_matches([' ', '-']).to_lowercase();
    let first = words.split(|mark: char| !mark.is_alphabetic()).next().unwrap_or("");
    let is_marked_length = words.starts_with(['\'', '’', '′']);
    has_number && (is_among(first, MEASURES) || words.starts_with("to hit") || is_marked_length)
}

/// Whether a length is written as a range, of which only the upper end is read.
pub fn is_length_range(text: &str) -> bool {
    let has_digit = |part: &str| part.contains(|mark: char| mark.is_ascii_digit());
    let measure = text.split(['(', '[']).next().unwrap_or(text);
    let ends =
        measure.split_once(" to ").or_else(|| measure.split_once(|mark| DASHES.contains(mark)));
    let Some((low, high)) = ends else { return false };
    // `5'-10"` and `1-1/2 in` are each one length.
    let is_feet_and_inches = low.ends_with(['\'', '’', '′']) && !high.contains(['\'', '’', '′']);
    let is_mixed_number = high.contains(|mark| SLASHES.contains(mark));
    let is_exponent = low.ends_with(['e', 'E']);
    has_digit(low) && has_digit(high) && !(is_feet_and_inches || is_mixed_number || is_exponent)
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
