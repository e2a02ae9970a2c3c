//! Spreadsheets: CSV files, pasted cells and workbooks in, CSV out. See `docs/formats.md`.

mod attack_list;
mod column_guess;
mod dates;
mod delimited;
mod draft;
mod export;
mod formulas;
mod guess;
mod headings;
mod layout;
mod length_cells;
mod numbers;
mod ods;
mod ods_repeats;
mod read;
mod row_builder;
mod row_reader;
mod rows;
mod sizes;
mod stat_cells;
mod weapon_cells;
mod weapon_columns;
mod weapon_details;
mod weapon_traits;
mod workbook;
mod xlsx;

use std::fmt;

use serde::{Deserialize, Serialize};

pub(super) use delimited::as_text;
pub use export::Export;
pub use layout::{Choices, ColumnRole, DecimalMark, Layout, SheetColumn, Special};
pub(super) use rows::Sheet;
pub(crate) use sizes::read_sizes;
pub(super) use workbook::{WorkbookError, is_workbook};

/// A row that gave no unit, or lost a cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Skipped {
    /// Its line in the file, counting from 1.
    pub line: usize,
    /// What its name cell holds.
    pub name: String,
    /// Why, in a sentence.
    pub reason: String,
}

impl Skipped {
    pub(super) fn new(line: usize, name: &str, reason: impl Into<String>) -> Self {
        Self { line, name: name.chars().take(60).collect(), reason: reason.into() }
    }
}

/// Why a spreadsheet could not be read at all. It displays as the cause and the way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SheetError {
    /// Over 10 MB.
    TooLarge,
    /// Over 50,000 rows, or 500 columns.
    TooManyCells,
    /// Over 5,000 units.
    TooManyUnits,
    /// The bytes are not UTF-8 text.
    NotUtf8,
    /// The row on this line opens a quotation that never closes.
    OpenQuote(usize),
    /// There are no rows with two cells.
    NoRows,
    /// The lengths are bare numbers, and nothing says of what.
    NoUnit,
}

impl fmt::Display for SheetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLarge => "The limit is 10 MB. Remove the columns that you don’t need, or split the file.",
            Self::TooManyCells => "The limit is 50,000 rows and 500 columns. Split the file.",
            Self::TooManyUnits => "The limit is 5,000 saved units. Remove some rows, or some units.",
            Self::NotUtf8 => "This file is not UTF-8 text. In your spreadsheet, save it as “CSV UTF-8”, or copy the cells and paste them.",
            Self::OpenQuote(line) => {
                return write!(f, "Line {line} opens a quotation mark that is never closed. Close it or remove it.");
            }
            Self::NoRows => "There are no rows with a name and a length. Separate the columns with commas, semicolons or tabs.",
            Self::NoUnit => "The file doesn’t say what unit its lengths are in. Choose one.",
        })
    }
}

impl std::error::Error for SheetError {}
