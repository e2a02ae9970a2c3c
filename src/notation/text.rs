//! Names, and values that may be left empty.

use std::fmt::Display;
use std::str::FromStr;

use super::{InputError, Problem};

pub(crate) const LONGEST_NAME: usize = 120;

/// Reads text that may be left empty.
pub fn optional<T: FromStr<Err = InputError>>(text: &str) -> Result<Option<T>, InputError> {
    if text.trim().is_empty() { Ok(None) } else { text.parse().map(Some) }
}

/// The inverse of [`optional`].
pub fn text_of(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// A name on one line, within the limit.
pub fn read_name(text: &str) -> Result<String, InputError> {
    match text.trim().chars().nth(LONGEST_NAME) {
        Some(_) => Err(Problem::limit("120 characters").suggest("a shorter name")),
        None => Ok(text.split_whitespace().collect::<Vec<_>>().join(" ")),
    }
}
