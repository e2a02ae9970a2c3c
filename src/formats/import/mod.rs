//! The one way in: recognizes what a file or a paste holds, and reads it. See `docs/formats.md`.

mod json;
mod last_said;
mod list_merge;
mod matching;
mod plan;
mod proposal;
mod reply;
mod update;

use std::fmt;

pub use plan::{Tally, catch_up, propose};
pub use proposal::{ImportStatus, Proposal};
pub use reply::Reply;
pub use update::Change;

use super::backup::Backup;
use super::review::{Progress, Review};
use super::sheet::{self, Choices, Sheet, SheetError, WorkbookError, as_text};
use super::{LARGEST_FILE, stat_block};
use crate::campaign::MOST_UNITS;

/// Why nothing could be read. It displays as the cause and the way out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReadError {
    Sheet(SheetError),
    /// Too large even for a backup, so it was not opened to see what it is.
    OverEveryLimit,
    UnreadableWorkbook,
    UnpacksTooLarge,
    OldWorkbook,
    Pdf,
    BadJson {
        line: usize,
    },
    JsonCutShort,
    Backup,
    BackupWithoutStart,
    TetraCube,
    Foundry,
    Xml,
    NotRecognized,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Sheet(error) => return error.fmt(f),
            Self::OverEveryLimit => "The limit is 32 MB for a backup, and 10 MB for any other file. Split the file, or remove what you don’t need.",
            Self::UnreadableWorkbook => "This is not an xlsx or ods workbook, or it is damaged. Save it again, or copy the cells and paste them.",
            Self::UnpacksTooLarge => "This workbook unpacks to more than the limit of 10 MB. Remove its pictures and the sheets that you don’t need, or save it as CSV.",
            Self::OldWorkbook => "This is an old Office file, or one with a password. Save it as xlsx with no password, or copy the cells and paste them.",
            Self::Pdf => "A PDF can’t be opened here. Copy the stat blocks from it and paste them.",
            Self::BadJson { line } => return write!(f, "This JSON is broken on line {line}. Correct it, or download it again."),
            Self::JsonCutShort => "This JSON is cut short. Copy all of it and try again.",
            Self::Backup => "This is a Tall Order backup. Open it unchanged in the app to restore it.",
            Self::BackupWithoutStart => "This is a Tall Order backup that has lost its start. Copy all of it, from the first line, and try again.",
            Self::TetraCube => "This is a .monster file from Tetra-cube’s Statblock Generator, which can’t be read here. Open it there, choose View Markdown, and paste that.",
            Self::Foundry => "This is an actor from Foundry VTT, which can’t be read here. Copy the creature’s stat block as text, and paste that.",
            Self::Xml => "This is XML, which can’t be read here. Copy the stat blocks or the cells, and paste them.",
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
///
/// In the browser each half is a worker of its own, so that text needs no workbook library.
pub fn read(file: &[u8], choices: &Choices, progress: Progress) -> Result<Review, ReadError> {
    if is_workbook(file) {
        read_workbook(file, choices, progress)
    } else {
        read_text(file, choices, progress)
    }
}

/// Whether the file is for [`read_workbook`], and not for [`read_text`].
pub fn is_workbook(file: &[u8]) -> bool {
    sheet::is_workbook(file)
}

pub fn read_workbook(
    file: &[u8],
    choices: &Choices,
    progress: Progress,
) -> Result<Review, ReadError> {
    if file.len() > LARGEST_FILE {
        return Err(SheetError::TooLarge.into());
    }
    Ok(Sheet::from_workbook(file, choices.tab)?.review(choices, progress)?)
}

/// Reads anything but a workbook.
pub fn read_text(file: &[u8], choices: &Choices, progress: Progress) -> Result<Review, ReadError> {
    let text = match file {
        [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(ReadError::OldWorkbook),
        [b'%', b'P', b'D', b'F', ..] => return Err(ReadError::Pdf),
        _ if file.len() > LARGEST_FILE && Backup::is_likely(file) => return Err(ReadError::Backup),
        _ => as_text(file)?,
    };
    let stat_blocks = match json::parse(text)? {
        Some(data) => stat_block::read_data(data, progress).ok_or(ReadError::NotRecognized)?,
        None if is_sheet(text) => return read_sheet(text, choices, progress),
        None => match stat_block::read_text(text, progress) {
            Some(review) => review,
            None if text.trim_start().starts_with("<?xml") => return Err(ReadError::Xml),
            None => return read_sheet(text, choices, progress),
        },
    };
    if stat_blocks.entries.len() + stat_blocks.skipped.len() > MOST_UNITS {
        return Err(SheetError::TooManyUnits.into());
    }
    Ok(stat_blocks)
}

/// A spreadsheet's notes may quote a whole stat block, but never above its headings.
fn is_sheet(text: &str) -> bool {
    let Some(line) = Sheet::header_line(text) else { return false };
    let above: String = text.split_inclusive('\n').take(line - 1).collect();
    line == 1 || stat_block::read_text(&above, &mut |_, _| {}).is_none()
}

fn read_sheet(text: &str, choices: &Choices, progress: Progress) -> Result<Review, ReadError> {
    Ok(Sheet::from_text(text)?.review(choices, progress)?)
}
