//! Rows of cells, whatever kind of file they came from.

use super::SheetError;
use super::formulas::unguard;

pub(super) const MOST_ROWS: usize = 50_000;
pub(super) const MOST_COLUMNS: usize = 500;
/// How many rows a guess looks at.
const GLANCE: usize = 200;
const MISSING: [&str; 14] =
    ["", "unknown", "n/a", "na", "#n/a", "nan", "null", "none", "?", "-", "–", "—", "-99", "-999"];

/// Whether a cell is one of the ways to say that there is no value.
pub(super) fn is_missing(cell: &str) -> bool {
    let cell = cell.strip_suffix(".0").or(cell.strip_suffix(",0")).unwrap_or(cell);
    MISSING.iter().any(|missing| missing.eq_ignore_ascii_case(cell))
}

/// The cells share one string, so that a file of commas takes little more room than its bytes.
#[derive(Clone, Debug)]
pub(super) struct SheetRow {
    pub line: usize,
    text: String,
    ends: Vec<u32>,
}

impl SheetRow {
    pub fn new(line: usize, cells: &[&str]) -> Self {
        let mut row = Self { line, text: String::new(), ends: Vec::new() };
        let width = cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |at| at + 1);
        for cell in &cells[..width] {
            row.text.extend(unguard(&cell.replace("\r\n", "\n").replace('\r', "\n")));
            row.ends.push(row.text.len() as u32);
        }
        row
    }

    pub fn width(&self) -> usize {
        self.ends.len()
    }

    /// The cell with any spaces around it.
    pub fn raw(&self, column: usize) -> &str {
        let Some(end) = self.ends.get(column) else { return "" };
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..*end as usize]
    }

    pub fn cell(&self, column: usize) -> &str {
        self.raw(column).trim()
    }

    /// Empty where the sheet has no such column.
    pub fn optional_cell(&self, column: Option<usize>) -> &str {
        column.map_or("", |column| self.cell(column))
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|column| self.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// Nothing but spaces, or the dashes under a markdown table's headings.
    pub fn is_blank(&self) -> bool {
        self.filled().all(|cell| cell.chars().all(|c| matches!(c, '-' | ':')))
    }
}

/// The rows that are not blank.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub(super) rows: Vec<SheetRow>,
    /// The place of the header among the rows, if there is one.
    pub(super) header: Option<usize>,
    /// Semicolons separate cells where the comma is the decimal mark.
    pub(super) has_semicolons: bool,
    /// The names of a workbook's sheets, and which of them this is.
    pub(super) tabs: Vec<String>,
    pub(super) tab: usize,
}

impl Sheet {
    pub(super) fn new(rows: Vec<SheetRow>) -> Result<Self, SheetError> {
        let sheet = Self { header: super::headings::find_header(&rows), rows, ..Self::default() };
        if sheet.width() > 1 && !sheet.body().is_empty() {
            Ok(sheet)
        } else {
            Err(SheetError::NoRows)
        }
    }

    /// The rows under the header.
    pub(super) fn body(&self) -> &[SheetRow] {
        &self.rows[self.header.map_or(0, |header| header + 1)..]
    }

    pub(super) fn width(&self) -> usize {
        self.rows[self.header.unwrap_or(0)..].iter().map(SheetRow::width).max().unwrap_or(0)
    }

    pub(super) fn heading(&self, column: usize) -> &str {
        self.header.map_or("", |header| self.rows[header].cell(column))
    }

    /// The first values in a column, to guess from.
    pub(super) fn glance(&self, column: usize) -> Vec<&str> {
        let cells = self.body().iter().map(|row| row.cell(column));
        cells.filter(|cell| !is_missing(cell)).take(GLANCE).collect()
    }
}
