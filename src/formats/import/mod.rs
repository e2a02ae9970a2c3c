//! The one way in: recognizes what a file or a paste holds, and reads it. See `docs/formats.md`.

mod plan;
mod reply;
mod update;

use std::fmt;

pub use plan::{Change, Matcher, Proposal, Status, Tally};
pub use reply::Reply;

use super::review::{Progress, Review};
use super::sheet::{Choices, Sheet, SheetError, WorkbookError, as_text, is_workbook};
use super::{LARGEST_FILE, stat_block};
use crate::campaign::MOST_UNITS;

/// Why nothing could be read. It displays as the cause and the way out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReadError {
    Sheet(SheetError),
    UnreadableWorkbook,
    UnpacksTooLarge,
    OldWorkbook,
    Pdf,
    BadJson { line: usize },
    JsonCutShort,
    Backup,
    NotRecognized,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Sheet(error) => return error.fmt(f),
            Self::UnreadableWorkbook => "This is not an xlsx or ods workbook, or it is damaged. Save it again, or copy the cells and paste them.",
            Self::UnpacksTooLarge => "This workbook unpacks to more than the limit of 10 MB. Remove its pictures and the sheets that you don’t need, or save it as CSV.",
            Self::OldWorkbook => "This is an old Office file, or one with a password. Save it as xlsx with no password, or copy the cells and paste them.",
            Self::Pdf => "A PDF can’t be opened here. Copy the stat blocks from it and paste them.",
            Self::BadJson { line } => return write!(f, "This JSON is broken on line {line}. Correct it, or download it again."),
            Self::JsonCutShort => "This JSON is cut short. Copy all of it and try again.",
            Self::Backup => "This is a Tall Order backup. Open it unchanged in the app to restore it.",
            Self::NotRecognized => "No stat block or rows were found. A d00Lite block needs a name and BP or STR, a 5e block needs Armor Class and Hit Points, and a spreadsheet needs commas, semicolons or tabs between its columns.",
        })
    }
}

impl std::error::Error for ReadError {}

impl From<SheetError> for ReadError {
    fn from(error: SheetError) -> Self {
        if error == SheetError::NoRows { Self::NotRecognized } else { Self::Sheet(error) }
    }
}

impl From<WorkbookError> for ReadError {
    fn from(error: WorkbookError) -> Self {
        match error {
            WorkbookError::Unreadable => Self::UnreadableWorkbook,
            WorkbookError::UnpacksTooLarge => Self::UnpacksTooLarge,
            WorkbookError::Sheet(error) => Self::Sheet(error),
        }
    }
}

/// Reads stat blocks or a spreadsheet. `choices` matter only to a spreadsheet.
pub fn read(file: &[u8], choices: &Choices, progress: Progress) -> Result<Review, ReadError> {
    let review = match file {
        _ if file.len() > LARGEST_FILE => return Err(SheetError::TooLarge.into()),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(ReadError::OldWorkbook),
        [b'%', b'P', b'D', b'F', ..] => return Err(ReadError::Pdf),
        _ if is_workbook(file) => {
            Sheet::from_workbook(file, choices.tab)?.review(choices, progress)?
        }
        _ => read_text(as_text(file)?, choices, progress)?,
    };
    if review.entries.len() > MOST_UNITS {
        Err(SheetError::TooManyUnits.into())
    } else {
        Ok(review)
    }
}

fn read_text(text: &str, choices: &Choices, progress: Progress) -> Result<Review, ReadError> {
    // JSON copied from a page or a chat often comes in its fence.
    let unfenced = text.trim().trim_start_matches("```json").trim_matches('`');
    if is_json(unfenced) {
        let data: serde_json::Value =
            serde_json::from_str(unfenced).map_err(|error| match error.is_eof() {
                true => ReadError::JsonCutShort,
                false => ReadError::BadJson { line: error.line() },
            })?;
        if data["app"] == "tall-order" {
            return Err(ReadError::Backup);
        }
        return stat_block::read_data(&data, progress).ok_or(ReadError::NotRecognized);
    }
    // A spreadsheet's notes may quote a whole stat block, but never above its headings.
    let is_sheet = Sheet::header_line(text).is_some_and(|line| {
        let above: String = text.split_inclusive('\n').take(line - 1).collect();
        line == 1 || stat_block::read_text(&above, &mut |_, _| {}).is_none()
    });
    match if is_sheet { None } else { stat_block::read_text(text, progress) } {
        Some(review) => Ok(review),
        None => Ok(Sheet::from_text(text)?.review(choices, progress)?),
    }
}

/// Homebrewery's `{{` and markdown's links open with the same marks.
fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('{'), Some('"' | '}')) | (Some('['), Some('{' | ']'))
    )
}
