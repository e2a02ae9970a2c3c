//! Spreadsheets: CSV files and pasted cells in, CSV out. See `docs/formats.md`.

mod columns;
mod export;
mod import;
mod rows;
mod weapons;

use std::fmt;

pub use columns::Columns;
pub use export::Export;
pub use import::{Import, Skipped};
pub use rows::{Sheet, SheetReader};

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

/// A spreadsheet would run text that starts with one of these as a formula.
const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// Whether a leading apostrophe is needed to keep this text as text, or was added for that.
fn looks_like_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ']).starts_with(FORMULA_STARTS)
}
