//! From bytes to rows of cells, a row at a time so that a large file cannot freeze the page.

use std::io::Cursor;

use csv::{Reader, ReaderBuilder, StringRecord};

use super::{SheetError, looks_like_formula};
use crate::formats::LARGEST_FILE;

const MOST_ROWS: usize = 50_000;
const MOST_COLUMNS: usize = 500;
/// How much of the file is tried with each delimiter.
const SAMPLE: usize = 32 * 1024;

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub line: usize,
    pub cells: StringRecord,
}

impl Row {
    /// The cell as typed, less the apostrophe that keeps a formula as text.
    pub fn raw(&self, column: usize) -> &str {
        let cell = self.cells.get(column).unwrap_or("");
        cell.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(cell)
    }

    pub fn cell(&self, column: usize) -> &str {
        self.raw(column).trim()
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(str::trim).filter(|cell| !cell.is_empty())
    }
}

/// The rows that are not blank.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub(super) rows: Vec<Row>,
    /// The place of the header among the rows, if there is one.
    pub(super) header: Option<usize>,
}

impl Sheet {
    pub fn read(file: Vec<u8>) -> Result<Self, SheetError> {
        let mut reader = SheetReader::new(file)?;
        while reader.read_row()? {}
        reader.finish()
    }

    /// The rows under the header.
    pub(super) fn body(&self) -> &[Row] {
        &self.rows[self.header.map_or(0, |header| header + 1)..]
    }
}

pub struct SheetReader {
    csv: Reader<Cursor<Vec<u8>>>,
    rows: Vec<Row>,
    /// Where the last row started: its byte, and its line.
    start: (usize, usize),
}

fn csv_reader(bytes: Vec<u8>, delimiter: u8) -> Reader<Cursor<Vec<u8>>> {
    ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(Cursor::new(bytes))
}

/// The delimiter that cuts the most rows to one width. A comma wins no tie, as it may be decimal.
fn guess_delimiter(bytes: &[u8]) -> u8 {
    let agreeing_rows = |delimiter: &u8| {
        let mut csv = csv_reader(bytes[..bytes.len().min(SAMPLE)].to_vec(), *delimiter);
        let (mut record, mut widths) = (StringRecord::new(), Vec::new());
        while widths.len() < 50 && csv.read_record(&mut record).unwrap_or(false) {
            widths.push(record.len());
        }
        let agreeing =
            |width: &usize| widths.iter().filter(|each| *each == width && *width > 1).count();
        widths.iter().map(agreeing).max()
    };
    [b'|', b',', b';', b'\t'].into_iter().max_by_key(agreeing_rows).unwrap_or(b',')
}

impl SheetReader {
    pub fn new(file: Vec<u8>) -> Result<Self, SheetError> {
        if file.len() > LARGEST_FILE {
            return Err(SheetError::TooLarge);
        }
        // UTF-16 without its mark passes for UTF-8, but for its zero bytes.
        if str::from_utf8(&file).is_err() || file.contains(&0) {
            return Err(SheetError::NotUtf8);
        }
        let delimiter = guess_delimiter(&file);
        Ok(Self { csv: csv_reader(file, delimiter), rows: Vec::new(), start: (0, 1) })
    }

    /// False once there are no more.
    pub fn read_row(&mut self) -> Result<bool, SheetError> {
        let (mut cells, from) = (StringRecord::new(), self.csv.position().byte() as usize);
        if !self.csv.read_record(&mut cells).map_err(|_| SheetError::NotUtf8)? {
            return Ok(false);
        }
        // The csv crate's own line count passes over blank lines and lone carriage returns.
        let bytes = self.csv.get_ref().get_ref();
        let start = from + bytes[from..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
        let ends_line = |at: &usize| {
            bytes[*at] == b'\n' || (bytes[*at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
        };
        self.start = (start, self.start.1 + (self.start.0..start).filter(ends_line).count());

        let row = Row { line: self.start.1, cells };
        if self.rows.len() > MOST_ROWS || row.cells.len() > MOST_COLUMNS {
            return Err(SheetError::TooManyCells);
        }
        if row.filled().next().is_some() {
            self.rows.push(row);
        }
        Ok(true)
    }

    pub fn finish(self) -> Result<Sheet, SheetError> {
        let last = self.rows.last().ok_or(SheetError::NoRows)?;
        let quotes =
            self.csv.get_ref().get_ref()[self.start.0..].iter().filter(|byte| **byte == b'"');
        if last.cells.as_slice().trim_end().contains(['\n', '\r']) && quotes.count() % 2 == 1 {
            return Err(SheetError::OpenQuote(last.line));
        }
        let sheet = Sheet { header: super::columns::find_header(&self.rows), rows: self.rows };
        match sheet.body().iter().any(|row| row.cells.len() > 1) {
            true => Ok(sheet),
            false => Err(SheetError::NoRows),
        }
    }
}
