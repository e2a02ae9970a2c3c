//! From xlsx and ods workbooks to rows.

use std::io::{self, Cursor, Read};

use calamine::{Reader, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::SheetError;
use super::ods::OdsFile;
use super::rows::{Sheet, SheetRow};
use super::xlsx::{self, XlsxFile};
use crate::formats::LARGEST_FILE;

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
    /// Reads the sheet at `tab`, or else the first that has rows. Hidden ones are tried last.
    pub fn from_workbook(file: &[u8], tab: Option<usize>) -> Result<Self, WorkbookError> {
        let mut workbook = Workbook::open(file)?;
        let all = workbook.tabs();
        let tabs = all.iter().map(Tab::label).collect();
        if let Some(tab) = tab {
            let chosen = all.get(tab).ok_or(WorkbookError::Sheet(SheetError::NoRows))?;
            // If it is empty, the GM can still choose another.
            let sheet = Self::new(workbook.rows(tab, &chosen.name)?).unwrap_or_default();
            return Ok(Self { tab, tabs, ..sheet });
        }
        let mut order: Vec<usize> = (0..all.len()).collect();
        order.sort_by_key(|tab| all[*tab].is_hidden);
        for tab in order {
            if let Ok(sheet) = Self::new(workbook.rows(tab, &all[tab].name)?) {
                return Ok(Self { tab, tabs, ..sheet });
            }
        }
        Err(WorkbookError::Sheet(SheetError::NoRows))
    }
}

struct Tab {
    name: String,
    is_hidden: bool,
}

impl Tab {
    fn label(&self) -> String {
        if self.is_hidden { format!("{} (hidden)", self.name) } else { self.name.clone() }
    }
}

enum Workbook<'a> {
    Xlsx(Box<XlsxFile<'a>>),
    Ods(Box<OdsFile<'a>>),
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
        let content = io::read_to_string(content).map_err(|_| Unreadable)?;
        Ok(Self::Ods(Box::new(OdsFile::open(file, &content)?)))
    }

    fn tabs(&self) -> Vec<Tab> {
        let sheets = match self {
            Self::Xlsx(file) => file.sheets_metadata(),
            Self::Ods(file) => file.values.sheets_metadata(),
        };
        let tab = |sheet: &calamine::Sheet| Tab {
            name: sheet.name.clone(),
            is_hidden: sheet.visible != SheetVisible::Visible,
        };
        sheets.iter().map(tab).collect()
    }

    fn rows(&mut self, tab: usize, name: &str) -> Result<Vec<SheetRow>, WorkbookError> {
        match self {
            Self::Xlsx(file) => xlsx::rows(file, name),
            Self::Ods(file) => file.rows(tab, name),
        }
    }
}
