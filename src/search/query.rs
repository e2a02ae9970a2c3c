//! What was typed, made ready to compare with many things.

use super::other_names::{OTHER_NAMES, words_for};
use super::spelling::simplify;
use super::word::{Word, has_word_starting};
use super::{Match, Searchable};
use crate::notation::Named;
use crate::rules::unit::Figure;

/// Fewer letters than this would bring up other names and figures by chance.
const FEWEST_LETTERS: usize = 3;

/// No name is longer, so the rest of a long paste is not looked at.
const MOST_LETTERS: usize = 200;

pub struct Query {
    lower_case: String,
    /// All of the words as one, so that "war horse" finds a warhorse.
    joined: Word,
    terms: Vec<QueryWord>,
    /// The usual names of things that also go by what was typed.
    usual_names: Vec<Word>,
}

/// A word that was typed, and the figures that it describes.
struct QueryWord {
    word: Word,
    figures: Vec<Figure>,
}

impl QueryWord {
    fn new(typed: &str) -> Self {
        let word = Word::new(typed);
        let mut figures = Vec::new();
        if typed.len() >= FEWEST_LETTERS {
            let is_described = |figure: &&Figure| word.starts_a_word_of(&words_for(**figure));
            figures.extend(Figure::ALL.iter().filter(is_described));
        }
        Self { word, figures }
    }

    fn is_tag_or_figure_of(&self, item: &dyn Searchable) -> bool {
        if item.tags().iter().any(|tag| self.word.starts_a_word_of(&simplify(tag))) {
            return true;
        }
        !self.figures.is_empty() && item.figure().is_some_and(|own| self.figures.contains(&own))
    }
}

impl Query {
    pub fn new(text: &str) -> Self {
        let text: String = text.trim().chars().take(MOST_LETTERS).collect();
        let simple = simplify(&text);
        let joined = Word::new(&simple.replace(' ', ""));
        let mut usual_names = Vec::new();
        for (usual, others) in OTHER_NAMES {
            if simple.len() >= FEWEST_LETTERS && others.iter().any(|other| joined.starts(other)) {
                usual_names.push(Word::new(&usual.replace(' ', "")));
            }
        }
        let terms = simple.split_whitespace().map(QueryWord::new).collect();
        Self { lower_case: text.to_lowercase(), joined, terms, usual_names }
    }

    /// The best way that `item` matches, short of a typo.
    pub fn compare(&self, item: &dyn Searchable) -> Option<Match> {
        if self.terms.is_empty() {
            return self.compare_punctuation(item);
        }
        let name = simplify(&item.name());
        let is_in_name = |term: &QueryWord| term.word.starts_a_word_of(&name);
        let describes = |term: &QueryWord| is_in_name(term) || term.is_tag_or_figure_of(item);

        if self.joined.is_all_of(&name) {
            Some(Match::WholeName)
        } else if self.joined.starts(&name) {
            Some(Match::StartOfName)
        } else if self.terms.iter().all(is_in_name) {
            Some(Match::WordsOfName)
        } else if self.usual_names.iter().any(|usual| usual.starts_a_word_of(&name)) {
            Some(Match::OtherName)
        } else if self.terms.iter().all(describes) {
            Some(Match::TagOrFigure)
        } else if self.joined.is_inside(&name) {
            Some(Match::InsideName)
        } else if self.is_in_notes(item, &name) {
            Some(Match::Notes)
        } else {
            None
        }
    }

    /// Text with no words in it can still be a name, such as "???".
    fn compare_punctuation(&self, item: &dyn Searchable) -> Option<Match> {
        if self.lower_case.is_empty() || !item.name().contains(&self.lower_case) {
            return None;
        }
        Some(Match::InsideName)
    }

    fn is_in_notes(&self, item: &dyn Searchable, name: &str) -> bool {
        if item.notes().is_empty() {
            return false;
        }
        let notes = item.notes().to_lowercase();
        let is_found =
            |term: &QueryWord| term.word.starts_a_word_of(name) || term.word.is_in_notes(&notes);
        if self.terms.iter().all(is_found) {
            return true;
        }
        // The terms have lost their accents and apostrophes, and the notes have not.
        let was_simplified = self.lower_case.contains('\'') || !self.lower_case.is_ascii();
        was_simplified && has_word_starting(&notes, &self.lower_case)
    }

    /// Whether each word matches the name or a tag, if slips are allowed.
    pub fn is_typo_of(&self, item: &dyn Searchable) -> bool {
        let name = simplify(&item.name());
        let is_near = |term: &QueryWord| {
            term.word.starts_a_word_of(&name)
                || term.word.is_typo_in(&name)
                || item.tags().iter().any(|tag| term.word.is_typo_in(&simplify(tag)))
        };
        !self.terms.is_empty() && self.terms.iter().all(is_near)
    }
}
