//! The rows of one sheet of an ods workbook.

use std::io::Cursor;

use calamine::{Ods, Reader};
use quick_xml::events::{BytesStart, Event};

use super::row_builder::{Formatting, RowBuilder};
use super::rows::SheetRow;
use super::workbook::WorkbookError::{self, Unreadable};

pub(super) struct OdsFile<'a> {
    pub values: Ods<Cursor<&'a [u8]>>,
    /// For each sheet. The library reads only values.
    formatting: Vec<Formatting>,
}

impl<'a> OdsFile<'a> {
    /// `content` is the file's `content.xml`.
    pub fn open(file: &'a [u8], content: &str) -> Result<Self, WorkbookError> {
        super::ods_repeats::check_repeats(content)?;
        let values = Ods::new(Cursor::new(file)).map_err(|_| Unreadable)?;
        Ok(Self { values, formatting: read_formatting(content)? })
    }

    pub fn rows(&mut self, place: usize, tab: &str) -> Result<Vec<SheetRow>, WorkbookError> {
        let formatting = self.formatting.get_mut(place).map(std::mem::take);
        let mut builder = RowBuilder::new(formatting.unwrap_or_default());
        let range = self.values.worksheet_range(tab).map_err(|_| Unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            builder.add((top + row as u32, left + column as u32), value)?;
        }
        builder.finish()
    }
}

/// The number that an attribute holds, or 1 where there is none.
pub(super) fn count(tag: &BytesStart, attribute: &str) -> u32 {
    let found = tag.try_get_attribute(attribute).ok().flatten();
    found.and_then(|found| found.value.parse().ok()).unwrap_or(1)
}

fn read_formatting(content: &str) -> Result<Vec<Formatting>, WorkbookError> {
    let mut reader = quick_xml::Reader::from_str(content);
    let mut sheets: Vec<Formatting> = Vec::new();
    let mut rows = 0..0u32;
    let mut columns = 0..0u32;
    loop {
        let tag = match reader.read_event().map_err(|_| Unreadable)? {
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::Eof => return Ok(sheets),
            _ => continue,
        };
        match tag.local_name().as_ref() {
            "table" => {
                sheets.push(Formatting::default());
                rows = 0..0;
            }
            "table-row" => {
                let height = count(&tag, "table:number-rows-repeated");
                rows = rows.end..rows.end.saturating_add(height);
                columns = 0..0;
            }
            "table-cell" | "covered-table-cell" => {
                let width = count(&tag, "table:number-columns-repeated");
                columns = columns.end..columns.end.saturating_add(width);
                let Some(sheet) = sheets.last_mut() else { continue };
                let spanned = count(&tag, "table:number-rows-spanned");
                if spanned > 1 {
                    let last_row = rows.start.saturating_add(spanned - 1);
                    sheet.merged.insert((rows.start, columns.start), last_row);
                }
                let kind = tag.try_get_attribute("office:value-type").ok().flatten();
                if width > 0 && kind.is_some_and(|kind| kind.value == "percentage") {
                    for row in rows.clone() {
                        sheet.percentages.extend(columns.clone().map(|column| (row, column)));
                    }
                }
            }
            _ => {}
        }
    }
}
