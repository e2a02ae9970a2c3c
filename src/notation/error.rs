//! What went wrong with typed text, where, and a form that works.

use std::borrow::Cow;
use std::fmt;

/// Why some text was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// The text stops before it is complete.
    Unfinished,
    /// A character that has no meaning where it stands.
    Unexpected {
        /// The character.
        found: char,
        /// Its place in the text, counting from 1.
        position: usize,
    },
    /// A length with no unit.
    NoUnit,
    /// A word that is not a unit of length.
    UnknownUnit(String),
    /// The named thing is zero or negative.
    NotPositive(&'static str),
    /// A fraction over zero.
    DividedByZero,
    /// A range whose second end is the lower.
    FallingRange,
    /// More digits than can be kept exactly.
    TooManyDigits,
    /// Past the limit described.
    Limit(Cow<'static, str>),
    /// Well formed, but not allowed here, for the reason given.
    NotAllowed(Cow<'static, str>),
}

impl Problem {
    pub(crate) fn limit(text: impl Into<Cow<'static, str>>) -> Self {
        Self::Limit(text.into())
    }

    pub(crate) fn not_allowed(text: impl Into<Cow<'static, str>>) -> Self {
        Self::NotAllowed(text.into())
    }

    /// Completes the error with a form that works.
    pub(crate) fn suggest(self, remedy: impl Into<Cow<'static, str>>) -> InputError {
        InputError { problem: self, remedy: remedy.into() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unfinished => f.write_str("Something is missing at the end"),
            Self::Unexpected { found, position } => {
                write!(f, "Can’t read “{found}” at character {position}")
            }
            Self::NoUnit => f.write_str("The length has no unit"),
            Self::UnknownUnit(word) => write!(f, "“{word}” is not a unit of length"),
            Self::NotPositive(what) => write!(f, "{what} must be more than 0"),
            Self::DividedByZero => f.write_str("A fraction can’t be over 0"),
            Self::FallingRange => f.write_str("A range must rise"),
            Self::TooManyDigits => f.write_str("That has too many digits"),
            Self::Limit(limit) => write!(f, "The limit is {limit}"),
            Self::NotAllowed(reason) => f.write_str(reason),
        }
    }
}

/// Text that could not be used. It displays as the cause, then a form that works.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    problem: Problem,
    remedy: Cow<'static, str>,
}

impl InputError {
    /// The cause.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. Try {}.", self.problem, self.remedy)
    }
}

impl std::error::Error for InputError {}
