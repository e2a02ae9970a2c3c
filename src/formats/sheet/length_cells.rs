//! A row's measures. The longest is the unit's length, and the others go to its notes.

use super::dates::refuse_date;
use super::draft::{RowDraft, quote};
use super::layout::{ColumnRole, Special};
use super::row_reader::RowReader;
use super::rows::{SheetRow, is_missing};
use crate::campaign::UnitField;
use crate::notation::{Length, LengthUnit, SizeWord, is_length_range, read_unit_length};

impl RowReader<'_> {
    /// Fails if the row has measures, and none can be read.
    pub fn read_lengths(&self, row: &SheetRow, draft: &mut RowDraft) -> Result<(), String> {
        let mut measures = Vec::new();
        let mut unread = Vec::new();
        for place in self.places(ColumnRole::LENGTH) {
            if is_missing(row.cell(place)) {
                continue;
            }
            match self.length_in(row, place) {
                Ok(length) => measures.push((place, length)),
                Err(reason) => unread.push((place, reason)),
            }
        }
        measures.sort_by_key(|(_, length)| length.exact());
        let Some((place, longest)) = measures.pop() else {
            return unread.into_iter().next().map_or(Ok(()), |(_, reason)| Err(reason));
        };
        draft.entry.unit.sizes.length = Some(longest);
        let cell = row.cell(place);
        if size_word(cell).is_some() {
            draft.entry.originals.push((UnitField::Length, cell.into()));
            // As in `Medium or Small`, or `Large swarm`.
            if cell.parse::<SizeWord>().is_err() {
                draft.keep(&self.columns[place].heading, cell);
            }
        }
        if is_length_range(cell) {
            draft.keep(&self.columns[place].heading, cell);
            draft.entry.remarks.push(format!("Its length is the upper end of {}.", quote(cell)));
        }
        for (place, _) in measures {
            draft.keep(&self.columns[place].heading, row.cell(place));
        }
        for (place, reason) in unread {
            draft.leave_unread(&self.columns[place].heading, row.cell(place), &reason);
        }
        Ok(())
    }

    fn length_in(&self, row: &SheetRow, place: usize) -> Result<Length, String> {
        let cell = row.cell(place);
        refuse_date(cell)?;
        if let Some(word) = size_word(cell) {
            return Ok(word.length());
        }
        let unit_cell = self.first(row, ColumnRole::Special(Special::LengthUnit));
        let unit = if is_missing(unit_cell) {
            self.units[place]
        } else {
            LengthUnit::from_word(unit_cell.trim_end_matches('.'))
        };
        read_unit_length(&self.numbers.plain(cell)?, unit).map_err(|error| error.to_string())
    }
}

fn size_word(cell: &str) -> Option<SizeWord> {
    if cell.contains(|mark: char| mark.is_ascii_digit()) { None } else { SizeWord::opening(cell) }
}
