//! Numbers as people read them: grouped, signed and rounded.

use std::fmt::Display;

use super::{Exact, approximate, decimal};

/// A plain decimal with its thousands grouped and a true minus sign.
pub fn grouped(number: &dyn Display) -> String {
    let plain = number.to_string();
    let unsigned = plain.trim_start_matches('-');
    let whole_digits = unsigned.bytes().take_while(u8::is_ascii_digit).count();
    let mut text = String::from(if unsigned.len() < plain.len() { "−" } else { "" });
    for (place, character) in unsigned.chars().enumerate() {
        if place > 0 && place < whole_digits && (whole_digits - place) % 3 == 0 {
            text.push(',');
        }
        text.push(character);
    }
    text
}

/// A modifier: `+5`, `0` or `−5`.
pub fn signed(number: i128) -> String {
    format!("{}{}", if number > 0 { "+" } else { "" }, grouped(&number))
}

/// A plain decimal rounded to `significant` digits, but never short of the point.
pub fn plain(number: f64, significant: i32) -> String {
    let whole_digits = if number == 0.0 { 1 } else { number.abs().log10().floor() as i32 + 1 };
    let places = (significant - whole_digits).clamp(0, 30);
    let scaled = (number * 10f64.powi(places)).round() as i128;
    decimal(Exact::new_raw(scaled, 10i128.pow(places as u32)), 40)
}

/// [`plain`], grouped.
pub fn rounded(number: f64, significant: i32) -> String {
    grouped(&plain(number, significant))
}

/// A fraction in full where its decimals end soon, and to four digits where they do not.
pub fn amount(value: Exact) -> String {
    if 10i128.pow(14) % value.denom() == 0 {
        grouped(&decimal(value, 40))
    } else {
        rounded(approximate(value), 4)
    }
}

pub fn times(factor: Exact) -> String {
    format!("×{}", amount(factor))
}

/// A chance, without its percent sign. It never rounds to impossible or to certain.
pub fn percentage(chance: f64) -> String {
    match chance * 100.0 {
        ..1e-10 => "0".into(),
        ..0.05 => "<0.1".into(),
        percent @ ..0.95 => plain(percent, 1),
        percent @ ..99.5 => plain(percent.round(), 2),
        percent @ ..99.95 => plain(percent, 3),
        ..99.999_999_999_9 => ">99.9".into(),
        _ => "100".into(),
    }
}

pub fn percent(chance: f64) -> String {
    percentage(chance) + "%"
}

/// `4–94`, or one number where the ends meet.
pub fn span(low: &dyn Display, high: &dyn Display) -> String {
    let low = grouped(low);
    let high = grouped(high);
    if low == high { low } else { format!("{low}–{high}") }
}

/// `1 step` or `8 steps`.
pub fn counted(count: impl TryInto<i128>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(i128::MAX);
    format!("{} {noun}{}", grouped(&count), if count == 1 { "" } else { "s" })
}

/// A sentence with users' names in it, made so that they cannot reorder what stands beside them.
pub fn in_reading_order(text: &str) -> String {
    const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
    let is_override = |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut shown = String::new();
    let mut after_right_to_left = false;
    for c in text.chars().filter(|c| !is_override(c)) {
        if c.is_ascii_graphic() && after_right_to_left {
            after_right_to_left = false;
            shown.push(LEFT_TO_RIGHT_MARK);
        }
        // Hebrew, Arabic and their neighbors, and their presentation forms.
        after_right_to_left |= matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}');
        shown.push(c);
    }
    shown
}
