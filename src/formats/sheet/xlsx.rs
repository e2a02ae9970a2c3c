//! The rows of one sheet of an xlsx workbook.

use std::io::Cursor;

use calamine::{Data, Xlsx, XlsxError};

use super::row_builder::{Formatting, Position, RowBuilder};
use super::rows::SheetRow;
use super::workbook::WorkbookError::{self, Unreadable};

pub(super) type XlsxFile<'a> = Xlsx<Cursor<&'a [u8]>>;

/// Reads a cell at a time, as one far-off cell would make a whole range vast.
pub(super) fn rows(file: &mut XlsxFile, tab: &str) -> Result<Vec<SheetRow>, WorkbookError> {
    // A tab that holds a chart has no cells.
    if file.worksheet_cells_reader(tab).is_err() {
        return Ok(Vec::new());
    }
    let mut builder = RowBuilder::new(formatting(file, tab).map_err(|_| Unreadable)?);
    // The library gives no position with an error that it does not know, such as `#ERROR!`.
    let positions = positions(file, tab).map_err(|_| Unreadable)?;
    let mut cells = file.worksheet_cells_reader(tab).map_err(|_| Unreadable)?;
    for position in positions {
        let value = match cells.next_cell() {
            Ok(Some(cell)) => cell.get_value().clone().into(),
            Err(XlsxError::CellError(error)) => Data::String(error),
            Ok(None) | Err(_) => return Err(Unreadable),
        };
        builder.add(position, &value)?;
    }
    builder.finish()
}

/// Where each cell stands, whatever its value.
fn positions(file: &mut XlsxFile, tab: &str) -> Result<Vec<Position>, XlsxError> {
    let mut cells = file.worksheet_cells_reader(tab)?;
    let mut positions = Vec::new();
    while let Some(cell) = cells.next_formula()? {
        positions.push(cell.get_position());
    }
    Ok(positions)
}

fn formatting(file: &mut XlsxFile, tab: &str) -> Result<Formatting, XlsxError> {
    let mut formatting = Formatting::default();
    for area in file.merge_cells_by_sheet_name(tab)? {
        formatting.merged.insert(area.start, area.end.0);
    }
    let mut cells = file.worksheet_cells_reader(tab)?;
    let formats = cells.styles().iter().map(|style| style.number_format.as_ref());
    let percent_styles: Vec<bool> = formats
        .map(|format| format.is_some_and(|format| is_percent(&format.format_code)))
        .collect();
    while let Some((row, column, style)) = cells.next_style_id()? {
        if percent_styles.get(style) == Some(&true) {
            formatting.percentages.insert((row, column));
        }
    }
    Ok(formatting)
}

/// A percent sign that is quoted or escaped is only printed, and multiplies nothing.
fn is_percent(format_code: &str) -> bool {
    format_code.replace("\\%", "").split('"').step_by(2).any(|unquoted| unquoted.contains('%'))
}
