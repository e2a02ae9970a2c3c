//! Guesses which row is the header, which columns matter, and the unit of the lengths.

use num_traits::CheckedMul;

use super::rows::{Row, Sheet};
use crate::campaign::UnitField;
use crate::notation::{Length, LengthUnit, Named, power_of_ten, read_number};

/// The likeliest first.
const NAME_WORDS: [&str; 10] = [
    "name",
    "unit",
    "creature",
    "monster",
    "animal",
    "character",
    "vehicle",
    "ship",
    "species",
    "title",
];
const LENGTH_WORDS: [&str; 9] =
    ["length", "height", "len", "long", "tall", "size", "diameter", "wingspan", "width"];
/// How many rows a guess looks at.
const GLANCE: usize = 200;

/// The choices that the GM can correct.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Columns {
    pub name: usize,
    pub length: usize,
    /// For lengths that are bare numbers.
    pub unit: Option<LengthUnit>,
    /// Rows with one name become one unit.
    pub join_repeats: bool,
}

/// `Height (cm)`, `height_cm` and `heightCm` all give `height` and `cm`.
fn words(heading: &str) -> Vec<String> {
    let mut spaced = String::new();
    for character in heading.chars().take(200) {
        if character.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    spaced
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

fn rank(heading: &str, known: &[&str]) -> Option<usize> {
    let words = words(heading);
    known.iter().position(|known| words.iter().any(|word| word == known))
}

fn unit_in(heading: &str) -> Option<LengthUnit> {
    words(heading).iter().rev().find_map(|word| LengthUnit::from_word(word))
}

/// Rewrites `1.25E+03` and `1.250,5`, which spreadsheets write and people don't type.
pub(super) fn as_typed(cell: &str) -> String {
    let scientific = cell.split_once(['e', 'E']).and_then(|(digits, exponent)| {
        let exponent =
            exponent.parse::<i8>().ok().filter(|exponent| (-20..=20).contains(exponent))?;
        read_number(&digits.replace(',', ".")).ok()?.checked_mul(&power_of_ten(exponent.into()))
    });
    let is_pointed =
        cell.rfind('.').zip(cell.find(',')).is_some_and(|(point, comma)| point + 4 == comma);
    match scientific {
        Some(number) => format!("{}/{}", number.numer(), number.denom()),
        None if is_pointed => cell.replace('.', "").replace(',', "."),
        None => cell.into(),
    }
}

fn is_length(cell: &str) -> bool {
    Length::read(&as_typed(cell), Some(LengthUnit::Meter)).is_ok()
}

/// Of the rows of words above the first length, the one that names the most that we look for.
pub(super) fn find_header(rows: &[Row]) -> Option<usize> {
    let is_data = |row: &Row| row.filled().count() > 1 && row.filled().any(is_length);
    let names = |row: &Row, known: &[&str]| row.filled().any(|cell| rank(cell, known).is_some());
    let score = |row: &Row| {
        let found = usize::from(names(row, &NAME_WORDS)) + usize::from(names(row, &LENGTH_WORDS));
        (row.filled().count() > 1).then_some(found)
    };
    let top = || rows.iter().take(20).enumerate();
    let labeled = top().find(|(_, row)| score(row) == Some(2) && !is_data(row));
    let unlabeled = || {
        let wordy =
            top().take_while(|(_, row)| !is_data(row)).filter(|(_, row)| score(row).is_some());
        wordy.min_by_key(|(_, row)| std::cmp::Reverse((score(row), row.filled().count())))
    };
    labeled.or_else(unlabeled).map(|(place, _)| place)
}

impl Sheet {
    /// A name for each column.
    pub fn headings(&self) -> Vec<String> {
        let width = self.rows.iter().take(GLANCE).map(|row| row.cells.len()).max().unwrap_or(0);
        let heading = |column| match self.heading(column) {
            "" => format!("Column {}", column + 1),
            heading => heading.chars().take(60).collect(),
        };
        (0..width).map(heading).collect()
    }

    pub(super) fn heading(&self, column: usize) -> &str {
        self.header.map_or("", |header| self.rows[header].cell(column))
    }

    fn count(&self, column: usize, test: &dyn Fn(&str) -> bool) -> usize {
        self.body().iter().take(GLANCE).filter(|row| test(row.cell(column))).count()
    }

    /// The unit that a column's heading states.
    pub fn unit_of(&self, column: usize) -> Option<LengthUnit> {
        unit_in(self.heading(column))
    }

    /// A column that gives each row's unit of length.
    pub(super) fn unit_column(&self) -> Option<usize> {
        (0..self.headings().len()).find(|column| {
            rank(self.heading(*column), &["unit", "units"]).is_some()
                && self.count(*column, &|cell| LengthUnit::from_word(cell).is_some()) > 0
        })
    }

    pub fn guess_columns(&self) -> Columns {
        let columns = || 0..self.headings().len();
        let by_heading = |known: &[&str], fits: &dyn Fn(usize) -> bool| {
            let ranked =
                columns().filter_map(|column| Some((rank(self.heading(column), known)?, column)));
            ranked.filter(|(_, column)| fits(*column)).min().map(|(_, column)| column)
        };
        let most = |test: &dyn Fn(&str) -> bool, except: Option<usize>| {
            let others = columns().rev().filter(|column| Some(*column) != except);
            others.map(|column| (self.count(column, test), column)).max_by_key(|(count, _)| *count)
        };
        let is_ours =
            columns().any(|column| self.heading(column) == UnitField::WrittenFor.spelled());
        let length =
            by_heading(&LENGTH_WORDS, &|column| is_ours || self.count(column, &is_length) > 0)
                .or_else(|| {
                    columns().find(|column| {
                        self.unit_of(*column).is_some() && self.count(*column, &is_length) > 0
                    })
                })
                .or_else(|| {
                    most(&|cell| cell.parse::<Length>().is_ok(), None)
                        .filter(|(count, _)| *count > 0)
                        .map(|best| best.1)
                })
                .or_else(|| most(&is_length, None).map(|best| best.1))
                .unwrap_or(1);
        let unit_column = self.unit_column();
        let name = by_heading(&NAME_WORDS, &|column| {
            column != length
                && Some(column) != unit_column
                && (is_ours || self.count(column, &is_word) > 0)
        })
        .or_else(|| most(&is_word, Some(length)).map(|best| best.1))
        .unwrap_or(0);
        Columns { name, length, unit: self.unit_of(length), join_repeats: !is_ours }
    }
}

fn is_word(cell: &str) -> bool {
    !cell.is_empty() && !is_length(cell)
}
