//! From xlsx and ods workbooks to rows.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx};
use zip::ZipArchive;

use super::SheetError;
use super::ods_repeats::check_repeats;
use super::rows::{MOST_COLUMNS, MOST_ROWS, Row, Sheet};
use crate::formats::LARGEST_FILE;
use crate::notation::words::plain;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WorkbookError {
    Unreadable,
    UnpacksTooLarge,
    Sheet(SheetError),
}

use WorkbookError::{UnpacksTooLarge, Unreadable};

pub(super) const TOO_MANY_CELLS: WorkbookError = WorkbookError::Sheet(SheetError::TooManyCells);

/// Both kinds are zip archives.
pub fn is_workbook(file: &[u8]) -> bool {
    file.starts_with(b"PK\x03\x04")
}

impl Sheet {
    /// Reads the sheet at `tab`, or else the first that has rows.
    pub fn from_workbook(file: &[u8], tab: Option<usize>) -> Result<Self, WorkbookError> {
        let mut workbook = Workbook::open(file)?;
        let tabs = workbook.tabs();
        for (place, name) in tabs.iter().enumerate().skip(tab.unwrap_or(0)) {
            match Self::new(workbook.rows(name)?) {
                Ok(sheet) => return Ok(Self { tab: place, tabs, ..sheet }),
                // The GM can still choose another.
                Err(_) if tab.is_some() => return Ok(Self { tab: place, tabs, ..Self::default() }),
                Err(_) => {}
            }
        }
        Err(WorkbookError::Sheet(SheetError::NoRows))
    }
}

enum Workbook<'a> {
    Xlsx(Box<Xlsx<Cursor<&'a [u8]>>>),
    Ods(Box<Ods<Cursor<&'a [u8]>>>),
}

impl<'a> Workbook<'a> {
    fn open(file: &'a [u8]) -> Result<Self, WorkbookError> {
        let mut archive = ZipArchive::new(Cursor::new(file)).map_err(|_| Unreadable)?;
        // The sizes that an archive states may be false, so its parts are unpacked and counted.
        let mut room = LARGEST_FILE as u64;
        for place in 0..archive.len() {
            let part = archive.by_index(place).map_err(|_| Unreadable)?;
            let size =
                io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|_| Unreadable)?;
            room = room.checked_sub(size).ok_or(UnpacksTooLarge)?;
        }
        let Ok(content) = archive.by_name("content.xml") else {
            let xlsx = Xlsx::new(Cursor::new(file)).map_err(|_| Unreadable)?;
            return Ok(Self::Xlsx(Box::new(xlsx)));
        };
        check_repeats(&io::read_to_string(content).map_err(|_| Unreadable)?)?;
        Ok(Self::Ods(Box::new(Ods::new(Cursor::new(file)).map_err(|_| Unreadable)?)))
    }

    fn tabs(&self) -> Vec<String> {
        match self {
            Self::Xlsx(xlsx) => xlsx.sheet_names(),
            Self::Ods(ods) => ods.sheet_names(),
        }
    }

    fn rows(&mut self, tab: &str) -> Result<Vec<Row>, WorkbookError> {
        let mut grid = Grid::default();
        match self {
            // A cell at a time, as one far-off cell would make a whole range vast.
            Self::Xlsx(xlsx) => {
                // A tab that holds a chart has no cells.
                let Ok(mut cells) = xlsx.worksheet_cells_reader(tab) else { return Ok(Vec::new()) };
                while let Some(cell) = cells.next_cell().map_err(|_| Unreadable)? {
                    let (row, column) = cell.get_position();
                    grid.add(row as usize, column as usize, &cell.get_value().clone().into())?;
                }
            }
            Self::Ods(ods) => {
                let range = ods.worksheet_range(tab).map_err(|_| Unreadable)?;
                let (top, left) = range.start().unwrap_or_default();
                for (row, column, value) in range.used_cells() {
                    grid.add(top as usize + row, left as usize + column, value)?;
                }
            }
        }
        grid.end_row();
        Ok(grid.rows)
    }
}

/// Gathers cells, which come in reading order, into rows.
#[derive(Default)]
struct Grid {
    rows: Vec<Row>,
    row: usize,
    cells: Vec<String>,
    bytes: usize,
}

impl Grid {
    fn add(&mut self, row: usize, column: usize, value: &Data) -> Result<(), WorkbookError> {
        let text = match value {
            Data::Empty => return Ok(()),
            // The digits that a spreadsheet shows, without the noise of binary fractions.
            Data::Float(number) if number.abs() < 1e15 => plain(*number, 14),
            // Typing 1/2 or 5-6 makes a date, which must not pass for a number.
            Data::DateTime(_) | Data::DateTimeIso(_) => "(a date)".into(),
            other => other.to_string(),
        };
        if row != self.row {
            self.end_row();
            self.row = row;
        }
        if column >= MOST_COLUMNS || self.rows.len() > MOST_ROWS {
            return Err(TOO_MANY_CELLS);
        }
        // Many cells can share one stored string.
        self.bytes += text.len() + column.saturating_sub(self.cells.len());
        if self.bytes > LARGEST_FILE {
            return Err(UnpacksTooLarge);
        }
        self.cells.resize(self.cells.len().max(column + 1), String::new());
        self.cells[column] = text;
        Ok(())
    }

    fn end_row(&mut self) {
        let cells: Vec<&str> = self.cells.iter().map(String::as_str).collect();
        self.rows.extend(Some(Row::new(self.row + 1, &cells)).filter(|row| !row.is_blank()));
        self.cells.clear();
    }
}
