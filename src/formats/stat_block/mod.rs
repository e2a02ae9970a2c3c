//! Stat blocks from d00Lite's books and from D&D 5e. See `docs/formats.md`.
//!
//! A value is read only if all of it has a form that its field expects. Otherwise the field stays
//! unset, the text goes to the notes, and the entry gets a remark.

mod d00;
mod fifth;
mod lines;
mod markdown;
mod tags;

use regex_lite::Regex;

pub(super) use d00::{read_attack, usual_reach};
pub(super) use fifth::{read_data, ruling, uses_of};

use super::review::{Progress, Review};
use markdown::Document;

const TOO_MANY_ATTACKS: &str = "Its attacks after the 20th are only in the notes.";

/// Reads plain text or markdown, unless it holds no stat block.
pub(super) fn read_text(text: &str, progress: Progress) -> Option<Review> {
    let document = Document::new(text);
    fifth::read_document(&document, progress).or_else(|| d00::read(&document.lines, progress))
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}
