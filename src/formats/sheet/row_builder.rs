//! Gathers a workbook's cells into rows of text, as the spreadsheet shows them.

use std::collections::{BTreeMap, BTreeSet};

use calamine::Data;

use super::dates::DATE;
use super::rows::{MOST_COLUMNS, MOST_ROWS, SheetRow};
use super::workbook::{TOO_MANY_CELLS, WorkbookError};
use crate::formats::LARGEST_FILE;
use crate::notation::words::plain;

/// A cell's row and column, counting from 0.
pub(super) type Position = (u32, u32);

/// What a sheet says about its cells, besides their values.
#[derive(Default)]
pub(super) struct Formatting {
    /// The cells that show 0.55 as 55%.
    pub percentages: BTreeSet<Position>,
    /// For the first cell of each merged area, the area's last row.
    pub merged: BTreeMap<Position, u32>,
}

/// Takes cells in reading order.
#[derive(Default)]
pub(super) struct RowBuilder {
    formatting: Formatting,
    rows: Vec<SheetRow>,
    row: u32,
    cells: Vec<String>,
    /// By column, the text of a merged cell and the last row that it covers.
    merged_above: BTreeMap<usize, (String, u32)>,
    bytes: usize,
}

impl RowBuilder {
    pub fn new(formatting: Formatting) -> Self {
        Self { formatting, ..Self::default() }
    }

    pub fn add(&mut self, position: Position, value: &Data) -> Result<(), WorkbookError> {
        // Fourteen digits are what a spreadsheet shows, without the noise of binary fractions.
        let text = match value {
            Data::Empty => return Ok(()),
            Data::Float(number) if number.abs() < 1e15 => {
                if self.formatting.percentages.contains(&position) {
                    plain(number * 100.0, 14) + "%"
                } else {
                    plain(*number, 14)
                }
            }
            Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => DATE.into(),
            other => other.to_string(),
        };
        let (row, column) = position;
        if row != self.row {
            self.end_row()?;
            self.row = row;
        }
        if let Some(last_row) = self.formatting.merged.get(&position) {
            self.merged_above.insert(column as usize, (text.clone(), *last_row));
        }
        self.set_cell(column as usize, text)
    }

    pub fn finish(mut self) -> Result<Vec<SheetRow>, WorkbookError> {
        self.end_row()?;
        Ok(self.rows)
    }

    fn set_cell(&mut self, column: usize, text: String) -> Result<(), WorkbookError> {
        if column >= MOST_COLUMNS || self.rows.len() > MOST_ROWS {
            return Err(TOO_MANY_CELLS);
        }
        // Many cells can share one stored string.
        self.bytes += text.len() + column.saturating_sub(self.cells.len());
        if self.bytes > LARGEST_FILE {
            return Err(WorkbookError::UnpacksTooLarge);
        }
        self.cells.resize(self.cells.len().max(column + 1), String::new());
        self.cells[column] = text;
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), WorkbookError> {
        if self.cells.iter().any(|cell| !cell.trim().is_empty()) {
            self.merged_above.retain(|_, (_, last_row)| *last_row >= self.row);
            for (column, (text, _)) in self.merged_above.clone() {
                self.set_cell(column, text)?;
            }
        }
        let cells: Vec<&str> = self.cells.iter().map(String::as_str).collect();
        let row = SheetRow::new(self.row as usize + 1, &cells);
        if !row.is_blank() {
            self.rows.push(row);
        }
        self.cells.clear();
        Ok(())
    }
}
