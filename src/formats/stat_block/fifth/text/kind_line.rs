//! The line under a creature's name that gives its size and type: `Large giant, chaotic evil`.

use super::line_kinds::SMALL_WORDS;
use crate::formats::stat_block::fifth::figure::type_of;
use crate::formats::stat_block::lines::{Line, closing_word, words};
use crate::notation::{Named, SizeWord, is_among};

const LONGEST: usize = 160;

pub fn is_kind(line: &Line) -> bool {
    !line.is_heading && opens_with_kind(&line.text)
}

/// A PDF may break a sentence just before `Large or smaller`.
pub fn opens_with_kind(text: &str) -> bool {
    text.len() < LONGEST
        && SizeWord::opening(text).is_some()
        && !words(text).any(|word| is_among(word, "smaller larger"))
}

/// Where the kind starts in text that holds only a kind, or a name and then a kind.
pub fn kind_start(text: &str) -> Option<usize> {
    if text.len() > 2 * LONGEST {
        return None;
    }
    let lower = text.to_ascii_lowercase();
    let mut starts = Vec::new();
    for size in SizeWord::ALL {
        for (at, _) in lower.match_indices(size.key()) {
            let (name, kind) = text.split_at(at);
            let starts_word =
                !name.ends_with(char::is_alphabetic) || kind.starts_with(size.spelled());
            if starts_word && opens_with_kind(kind) && could_be_name(name.trim_end()) {
                starts.push(at);
            }
        }
    }
    starts.sort_unstable();
    let with_known_type = starts.iter().find(|at| has_known_type(&lower[**at..]));
    let with_alignment = starts.iter().rfind(|at| text[**at..].contains(','));
    with_known_type.or(with_alignment).copied()
}

pub fn has_kind_of_known_type(text: &str) -> bool {
    kind_start(text).is_some_and(|start| has_known_type(&text[start..].to_lowercase()))
}

/// As opposed to a sentence such as `It turns into a`.
fn could_be_name(text: &str) -> bool {
    let last = closing_word(text);
    text.split(' ').count() <= 7
        && !text.contains(':')
        && !is_among(last, SMALL_WORDS)
        && !is_among(last, "one any each every is becomes")
}

fn has_known_type(kind: &str) -> bool {
    let is_about_size =
        |word: &&str| word.parse::<SizeWord>().is_ok() || is_among(word, "or to swarm of");
    words(kind).find(|word| !is_about_size(word)).and_then(type_of).is_some()
}
