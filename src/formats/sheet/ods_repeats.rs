//! Measures what an ods file would grow to.

use quick_xml::events::{BytesStart, Event};

use super::ods::count;
use super::rows::MOST_COLUMNS;
use super::workbook::TOO_MANY_CELLS;
use super::workbook::WorkbookError::{self, UnpacksTooLarge, Unreadable};
use crate::formats::LARGEST_FILE;

/// An ods file is read into one grid a sheet, blanks and all.
const MOST_CELLS: usize = 2_000_000;

/// The counts so far. They are floats, as they can overflow any integer.
#[derive(Default)]
struct RepeatedCells {
    row: f64,
    column: f64,
    /// How many times the row stands, and how many times the cell does in all.
    height: f64,
    copies: f64,
    /// The last column of this sheet that holds a value.
    widest: f64,
    cells_in_sheet: f64,
    cells_in_earlier_sheets: f64,
    bytes: f64,
}

impl RepeatedCells {
    fn add(&mut self, tag: &BytesStart) {
        let count = |attribute| f64::from(count(tag, attribute));
        match tag.local_name().as_ref() {
            "table" => {
                self.cells_in_earlier_sheets += self.cells_in_sheet;
                self.cells_in_sheet = 0.0;
                self.row = 0.0;
                self.widest = 0.0;
            }
            "table-row" => {
                self.height = count("table:number-rows-repeated");
                self.row += self.height;
                self.column = 0.0;
            }
            "table-cell" | "covered-table-cell" => {
                let width = count("table:number-columns-repeated");
                self.column += width;
                self.copies = width * self.height;
                if has_value(tag) {
                    self.widest = self.widest.max(self.column);
                    self.cells_in_sheet = self.widest * self.row;
                    self.bytes += (self.copies - 1.0) * tag.len() as f64;
                }
            }
            // A run of spaces.
            "s" => self.bytes += self.copies * count("text:c"),
            _ => {}
        }
    }
}

fn has_value(cell: &BytesStart) -> bool {
    let mut names = cell.attributes().flatten().map(|attribute| attribute.key.local_name());
    names.any(|name| name.as_ref().contains("value") || name.as_ref() == "formula")
}

/// An ods file can say that a cell or a row stands a million times. This measures what that comes
/// to before any of it is made.
pub(super) fn check_repeats(content: &str) -> Result<(), WorkbookError> {
    let mut reader = quick_xml::Reader::from_str(content);
    let mut growth = RepeatedCells::default();
    loop {
        match reader.read_event().map_err(|_| Unreadable)? {
            Event::Start(tag) | Event::Empty(tag) => growth.add(&tag),
            Event::Text(text) => growth.bytes += growth.copies * text.trim_ascii().len() as f64,
            Event::Eof => return Ok(()),
            _ => {}
        }
        if growth.widest > MOST_COLUMNS as f64 {
            return Err(TOO_MANY_CELLS);
        }
        let cells = growth.cells_in_earlier_sheets + growth.cells_in_sheet;
        if cells > MOST_CELLS as f64 || growth.bytes > LARGEST_FILE as f64 {
            return Err(UnpacksTooLarge);
        }
    }
}
