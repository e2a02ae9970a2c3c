//! From CSV files and pasted cells to rows.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use super::SheetError;
use super::headings::{NAME_WORDS, familiar_headings, known_header, rank};
use super::rows::{MOST_COLUMNS, MOST_ROWS, Sheet, SheetRow};
use crate::formats::LARGEST_FILE;

/// How much of the file is tried with each delimiter.
const SAMPLE: usize = 32 * 1024;

/// A file's text, within the limit on size.
pub fn as_text(file: &[u8]) -> Result<&str, SheetError> {
    if file.len() > LARGEST_FILE {
        return Err(SheetError::TooLarge);
    }
    let text = str::from_utf8(file).map_err(|_| SheetError::NotUtf8)?;
    // UTF-16 without its mark passes for UTF-8, but every other byte of it is zero.
    let zeros = file.iter().filter(|byte| **byte == 0).count();
    if zeros > file.len() / 4 {
        return Err(SheetError::NotUtf8);
    }
    Ok(text.trim_start_matches('\u{feff}'))
}

/// Reads into buffers of a fixed size, so that a row with too many cells is refused at once.
struct CsvReader<'a> {
    parser: Reader,
    rest: &'a [u8],
    line: usize,
    cells: Vec<u8>,
    ends: Vec<usize>,
}

struct CsvRow {
    row: SheetRow,
    /// Counting the empty cells at its end.
    width: usize,
    has_open_quote: bool,
}

impl<'a> CsvReader<'a> {
    fn new(bytes: &'a [u8], delimiter: u8) -> Self {
        Self {
            parser: ReaderBuilder::new().delimiter(delimiter).build(),
            rest: bytes,
            line: 1,
            cells: vec![0; bytes.len() + 1],
            ends: vec![0; MOST_COLUMNS],
        }
    }

    /// The parser's own count of lines passes over blank ones and lone carriage returns.
    fn advance(&mut self, bytes: usize) {
        let rest = self.rest;
        let ends_line = |at: &usize| {
            rest[*at] == b'\n' || (rest[*at] == b'\r' && rest.get(at + 1) != Some(&b'\n'))
        };
        self.line += (0..bytes).filter(ends_line).count();
        self.rest = &rest[bytes..];
    }

    fn read(&mut self) -> Result<Option<CsvRow>, SheetError> {
        self.advance(self.rest.iter().take_while(|byte| b"\r\n".contains(byte)).count());
        let line = self.line;
        let source = self.rest;
        let mut written = 0;
        let mut width = 0;
        loop {
            let (outcome, read, bytes, cells) = self.parser.read_record(
                self.rest,
                &mut self.cells[written..],
                &mut self.ends[width..],
            );
            self.advance(read);
            written += bytes;
            width += cells;
            match outcome {
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::Record => break,
                ReadRecordResult::End => return Ok(None),
                ReadRecordResult::OutputFull | ReadRecordResult::OutputEndsFull => {
                    return Err(SheetError::TooManyCells);
                }
            }
        }
        let text = str::from_utf8(&self.cells[..written]).map_err(|_| SheetError::NotUtf8)?;
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        let cells: Vec<&str> =
            starts.zip(&self.ends[..width]).map(|(from, to)| &text[from..*to]).collect();
        let has_open_quote = self.rest.is_empty()
            && text.trim_end().contains(['\n', '\r'])
            && source.iter().filter(|byte| **byte == b'"').count() % 2 == 1;
        Ok(Some(CsvRow { row: SheetRow::new(line, &cells), width, has_open_quote }))
    }
}

fn sample(text: &str, delimiter: u8) -> Vec<CsvRow> {
    let mut reader = CsvReader::new(&text.as_bytes()[..text.len().min(SAMPLE)], delimiter);
    std::iter::from_fn(|| reader.read().ok().flatten()).take(50).collect()
}

/// The delimiter that shows the most familiar headings, and then cuts the most rows to one width.
/// A comma wins no tie, as it may be decimal.
fn guess_delimiter(text: &str) -> u8 {
    let merit = |delimiter: u8| {
        let (rows, widths): (Vec<SheetRow>, Vec<usize>) =
            sample(text, delimiter).into_iter().map(|read| (read.row, read.width)).unzip();
        let headings = known_header(&rows).map(|place| familiar_headings(&rows[place]));
        let agreeing = |width: &usize| widths.iter().filter(|each| *each == width).count();
        (headings, widths.iter().filter(|width| **width > 1).map(agreeing).max())
    };
    let tried = [b'|', b',', b';', b'\t'].map(|delimiter| (merit(delimiter), delimiter));
    let best =
        tried.into_iter().filter(|((_, rows), _)| rows.is_some()).max_by_key(|(merit, _)| *merit);
    best.map_or(b',', |(_, delimiter)| delimiter)
}

impl Sheet {
    pub fn from_text(text: &str) -> Result<Self, SheetError> {
        let delimiter = guess_delimiter(text);
        let mut reader = CsvReader::new(text.as_bytes(), delimiter);
        let mut rows = Vec::new();
        while let Some(CsvRow { row, has_open_quote, .. }) = reader.read()? {
            if has_open_quote {
                return Err(SheetError::OpenQuote(row.line));
            }
            if rows.len() > MOST_ROWS {
                return Err(SheetError::TooManyCells);
            }
            if !row.is_blank() {
                rows.push(row);
            }
        }
        Ok(Self { has_semicolons: delimiter == b';', ..Self::new(rows)? })
    }

    /// The line of a row of familiar headings near the top of the text, if one of them heads names.
    pub fn header_line(text: &str) -> Option<usize> {
        let rows: Vec<SheetRow> =
            sample(text, guess_delimiter(text)).into_iter().map(|read| read.row).collect();
        let header = &rows[known_header(&rows)?];
        let heads_names = header.filled().any(|cell| rank(cell, NAME_WORDS).is_some());
        if heads_names { Some(header.line) } else { None }
    }
}
