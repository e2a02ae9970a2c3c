//! The labeled stats of a d00Lite block: `STR 65`, `DEX: 50` or `MOV 4 (fly)`.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::campaign::UnitField;
use crate::formats::stat_block::lines::{
    closing_word, first_chars, opening_word, starts_with_digit,
};
use crate::formats::stat_block::regex;
use crate::notation::{Named, is_among, named};

named! {
    pub enum Label {
        Str = "str" "STR",
        Dex = "dex" "DEX",
        Log = "log" "LOG",
        Wil = "wil" "WIL",
        Bp = "bp" "BP",
        Dr = "dr" "DR",
        Init = "init" "INIT",
        Mov = "mov" "MOV",
        Rank = "rank" "Rank",
        Agility = "agl" "AGL",
        Coordination = "crd" "CRD",
        Perception = "per" "PER",
        Intelligence = "int" "INT",
    }
}

impl Label {
    /// `None` where a unit has no such field.
    pub fn field(self) -> Option<UnitField> {
        match self {
            Self::Str => Some(UnitField::Strength),
            Self::Dex | Self::Agility => Some(UnitField::Dex),
            Self::Log | Self::Intelligence => Some(UnitField::Log),
            Self::Wil => Some(UnitField::Wil),
            Self::Bp => Some(UnitField::Bp),
            Self::Dr => Some(UnitField::Armor),
            Self::Init => Some(UnitField::Init),
            Self::Mov => Some(UnitField::Mov),
            Self::Rank | Self::Coordination | Self::Perception => None,
        }
    }

    pub fn is_frontier_space(self) -> bool {
        matches!(self, Self::Agility | Self::Coordination | Self::Perception | Self::Intelligence)
    }

    fn is_percentage(self) -> bool {
        !matches!(self, Self::Bp | Self::Dr | Self::Init | Self::Mov | Self::Rank)
    }
}

/// Before a label, these make it part of a sentence: `drains STR 10`.
const PROSE: &str = "drains gains loses grants gives ignores heals regains adds to by of its their";
/// After a number, these make it something other than the stat: `DR 2 against fire`.
const QUALIFIERS: &str = "or to per plus minus times x vs versus against if when while ft feet m \
    meters mph k thousand million";

/// A label, and everything after it that is written like a value.
static STAT: LazyLock<Regex> = LazyLock::new(|| {
    let labels = Label::ALL.iter().map(|label| label.key()).collect::<Vec<_>>().join("|");
    let term = r"(?:\d+(?:[dw]\d*\b)?|[½¼¾])%?";
    let value = format!(r"[+~-]?{term}(?:(?:[.,']| ?[-+/x×] ?)?{term})*\+?");
    regex(&format!(r"(?i)({labels})(?: ?[:=] ?| - | ?)({value})( ?\([^)]*\))?"))
});
/// A whole number or a decimal. `1.200` could be either.
static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^(?:\d{1,3}(?:,\d{3})+|\d+(?:\.\d{1,2})?)$"));
/// What may follow a stat and start with a digit: a minor character's `45%`.
static PERCENTAGE: LazyLock<Regex> = LazyLock::new(|| regex(r"^\d+ ?%"));

#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    pub label: Label,
    /// `None` unless the value is one plain number.
    pub number: Option<String>,
    pub source: String,
}

/// The stats in a line, and where each stands.
pub fn find_stats(line: &str) -> Vec<(Range<usize>, Stat)> {
    let has_frontier_space = ["agl", "crd"].iter().any(|key| line.to_lowercase().contains(key));
    let mut stats: Vec<(Range<usize>, Stat)> = Vec::new();
    for found in STAT.captures_iter(line) {
        let (Some(whole), Ok(label)) = (found.get(0), found[1].parse::<Label>()) else { continue };
        let last_end = stats.last().map_or(0, |(range, _)| range.end);
        let is_plain_word = label == Label::Perception && &found[1] != "PER" && !has_frontier_space;
        if whole.start() < last_end || is_plain_word || is_in_prose(&line[last_end..whole.start()])
        {
            continue;
        }
        let qualifier = qualifier_length(&line[whole.end()..], has_frontier_space);
        let value = &found[2];
        let number = if label.is_percentage() { value.trim_end_matches('%') } else { value };
        let is_plain = qualifier == 0 && NUMBER.is_match(number);
        let range = whole.start()..whole.end() + qualifier;
        let source = line[range.clone()].trim_end().into();
        stats.push((range, Stat { label, number: is_plain.then(|| number.into()), source }));
    }
    stats
}

/// Whether a label after this text is the end of a longer word, or part of a sentence.
fn is_in_prose(before: &str) -> bool {
    before.ends_with(char::is_alphabetic) || is_among(closing_word(before.trim_end()), PROSE)
}

/// How much of the text after a value still belongs to it, up to the next stat or clause.
fn qualifier_length(after: &str, has_frontier_space: bool) -> usize {
    let next = after.trim_start();
    let word = opening_word(next);
    let is_label = word.parse::<Label>().is_ok() && (word != "per" || has_frontier_space);
    let is_sum = next.starts_with(['+', '×']) || (after.starts_with('-') && !is_label);
    let is_second_number = starts_with_digit(next) && !PERCENTAGE.is_match(next);
    let is_glued = after.starts_with(char::is_alphabetic);
    // A capital starts the name of an attack, such as `X Ray` or `M-16`.
    let is_qualifier =
        is_among(word, QUALIFIERS) && (word.len() > 1 || word != word.to_uppercase());
    if is_label || !(is_sum || is_second_number || is_glued || is_qualifier) {
        return 0;
    }
    let after = first_chars(after, 100);
    let clause_end = after.find([',', ';']).unwrap_or(after.len());
    let clause = &after[..clause_end];
    STAT.find(clause).map_or(clause_end, |next_stat| next_stat.start().max(1))
}

/// Makes `STR 65 DEX 50` of a row of labels above a row of values.
pub fn zip_table(labels: &str, values: &str) -> Option<String> {
    let is_table = labels.split(' ').all(|word| word.parse::<Label>().is_ok())
        && values.split(' ').all(starts_with_digit)
        && labels.split(' ').count() == values.split(' ').count();
    if !is_table {
        return None;
    }
    let pairs = labels.split(' ').zip(values.split(' '));
    Some(pairs.map(|(label, value)| format!("{label} {value}, ")).collect())
}
