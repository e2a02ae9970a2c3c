//! Names, and values that may be left empty.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::{InputError, Problem};

const LONGEST_NAME: usize = 120;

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

/// A name that has passed [`read_name`].
#[derive(Clone, Debug, PartialEq)]
pub struct Name(String);

impl Name {
    /// As much of `text` as fits. `None` where it is blank.
    pub fn cut(text: &str) -> Option<Self> {
        optional(&text.chars().take(LONGEST_NAME).collect::<String>()).ok()?
    }
}

impl FromStr for Name {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read_name(text).map(Self)
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Text that can be judged only beside other values.
#[derive(Clone, Debug, PartialEq)]
pub struct Text(pub String);

impl FromStr for Text {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Ok(Self(text.into()))
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
