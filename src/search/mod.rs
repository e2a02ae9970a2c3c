//! The one search, for whatever is found by name: units, landmarks and rules.
//!
//! It ignores letter case, accents, punctuation and plurals, and knows other names for things.
//! Where nothing matches as typed, it allows for small typos. There is no index to keep up to date:
//! each search reads every name once.

mod other_names;
mod query;
mod spelling;
mod word;

use std::borrow::Cow;

use self::query::Query;
use crate::rules::unit::Figure;

/// Something that can be searched for.
pub trait Searchable {
    fn name(&self) -> Cow<'_, str>;

    fn tags(&self) -> &[String] {
        &[]
    }

    fn figure(&self) -> Option<Figure> {
        None
    }

    /// Longer text, such as a unit's notes or a rule's wording.
    fn notes(&self) -> &str {
        ""
    }
}

/// How a thing matches what was typed. Better matches sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    WholeName,
    StartOfName,
    /// Each word typed starts a word of the name, in any order.
    WordsOfName,
    OtherName,
    /// Some word is a tag, or says what the figure shows.
    TagOrFigure,
    /// As "ship" is inside "Battleship".
    InsideName,
    Notes,
    Typo,
}

/// The items that match `text`, best first, and otherwise in the order given. Blank text matches all.
/// `part` picks what is searched in each item.
pub fn find<T>(
    text: &str,
    items: impl IntoIterator<Item = T>,
    part: fn(&T) -> &dyn Searchable,
) -> Vec<T> {
    if text.trim().is_empty() {
        return items.into_iter().collect();
    }
    matches(text, items, part).into_iter().map(|(_, item)| item).collect()
}

/// As [`find`], with how each item matches. Blank text matches nothing.
pub fn matches<T>(
    text: &str,
    items: impl IntoIterator<Item = T>,
    part: fn(&T) -> &dyn Searchable,
) -> Vec<(Match, T)> {
    let query = Query::new(text);
    let mut found = Vec::new();
    let mut others = Vec::new();
    for item in items {
        match query.compare(part(&item)) {
            Some(how) => found.push((how, item)),
            None => others.push(item),
        }
    }
    if found.is_empty() {
        let near = others.into_iter().filter(|item| query.is_typo_of(part(item)));
        return near.map(|item| (Match::Typo, item)).collect();
    }
    found.sort_by_key(|(how, _)| *how);
    found
}
