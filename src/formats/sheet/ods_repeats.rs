//! Measures what an ods file would grow to.

use quick_xml::events::{BytesStart, Event};

use super::rows::MOST_COLUMNS;
use super::workbook::TOO_MANY_CELLS;
use super::workbook::WorkbookError::{self, UnpacksTooLarge, Unreadable};
use crate::formats::LARGEST_FILE;

/// An ods file is read into one grid a sheet, blanks and all.
const LARGEST_GRIDS: usize = 2_000_000;

/// An ods file can say that a cell or a row stands a million times. This measures what that comes
/// to before any of it is made.
pub(super) fn check_repeats(content: &str) -> Result<(), WorkbookError> {
    let count = |tag: &BytesStart, name: &str| {
        let value = tag.try_get_attribute(name).ok().flatten();
        value.and_then(|each| each.value.parse::<u32>().ok()).map(f64::from)
    };
    let mut reader = quick_xml::Reader::from_str(content);
    // Floats, as these counts can overflow any integer.
    let [mut row, mut column, mut height, mut copies] = [0.0; 4];
    let [mut widest, mut grid, mut grids, mut bytes] = [0f64; 4];
    loop {
        match reader.read_event().map_err(|_| Unreadable)? {
            Event::Start(tag) | Event::Empty(tag) => match tag.local_name().as_ref() {
                "table" => (grids, grid, row, widest) = (grids + grid, 0.0, 0.0, 0.0),
                "table-row" => {
                    height = count(&tag, "table:number-rows-repeated").unwrap_or(1.0);
                    (row, column) = (row + height, 0.0);
                }
                "table-cell" | "covered-table-cell" => {
                    let width = count(&tag, "table:number-columns-repeated").unwrap_or(1.0);
                    (column, copies) = (column + width, width * height);
                    let mut names = tag.attributes().flatten().map(|each| each.key.local_name());
                    if names
                        .any(|name| name.as_ref().contains("value") || name.as_ref() == "formula")
                    {
                        widest = widest.max(column);
                        grid = widest * row;
                        bytes += (copies - 1.0) * tag.len() as f64;
                    }
                }
                "s" => bytes += copies * count(&tag, "text:c").unwrap_or(1.0),
                _ => {}
            },
            Event::Text(text) => bytes += copies * text.trim_ascii().len() as f64,
            Event::Eof => return Ok(()),
            _ => {}
        }
        if widest > MOST_COLUMNS as f64 {
            return Err(TOO_MANY_CELLS);
        }
        if grids + grid > LARGEST_GRIDS as f64 || bytes > LARGEST_FILE as f64 {
            return Err(UnpacksTooLarge);
        }
    }
}
