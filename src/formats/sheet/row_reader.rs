//! From one row to a unit. A cell that cannot be used is remarked on and kept in the notes.

use super::draft::RowDraft;
use super::export::read_id;
use super::layout::{ColumnRole, SheetColumn, Special};
use super::numbers::{NumberForm, Numbers};
use super::rows::{SheetRow, is_missing};
use super::weapon_columns::WeaponColumns;
use crate::campaign::{Figure, UnitField, WrittenFor};
use crate::formats::review::{Entry, EntrySource, SIZE_FIELDS};
use crate::notation::{LengthUnit, is_among, read_name};
use crate::rules::Sizes;

pub(super) const NO_LENGTH: &str = "It has no length.";

pub(super) struct RowReader<'a> {
    pub columns: &'a [SheetColumn],
    /// For each column, the unit of its bare lengths.
    pub units: Vec<Option<LengthUnit>>,
    /// For each column, what its numbers are.
    pub forms: Vec<NumberForm>,
    pub weapons: Vec<WeaponColumns>,
    /// Whether all damage counts the STR bonus already.
    pub str_included: bool,
    pub numbers: Numbers,
    pub is_export: bool,
    pub is_fifth_edition: bool,
    /// How many cells a row should have at most.
    pub usual_width: usize,
}

impl RowReader<'_> {
    pub fn places(&self, role: ColumnRole) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(move |place| self.columns[*place].role == role)
    }

    fn has(&self, role: ColumnRole) -> bool {
        self.places(role).next().is_some()
    }

    pub fn first<'a>(&self, row: &'a SheetRow, role: ColumnRole) -> &'a str {
        self.places(role).next().map_or("", |place| row.cell(place))
    }

    pub fn name<'a>(&self, row: &'a SheetRow) -> &'a str {
        self.first(row, ColumnRole::NAME)
    }

    /// The unit, or why there is none.
    pub fn read(&self, row: &SheetRow) -> Result<Entry, String> {
        let mut draft = RowDraft { entry: Entry::default(), leftovers: Vec::new() };
        draft.entry.unit.name = self.read_name(row)?;
        if self.is_export {
            let id_cell = self.first(row, ColumnRole::Special(Special::Id));
            draft.entry.source = EntrySource::Export(read_id(id_cell));
        }
        if row.width() > self.usual_width {
            draft.entry.remarks.push(
                "It has more cells than there are headings, so some may be in the wrong column."
                    .into(),
            );
        }
        self.read_lengths(row, &mut draft)?;
        for place in 0..self.columns.len() {
            self.read_stat(row, place, &mut draft);
        }
        self.read_weapons(row, &mut draft);
        self.read_tags(row, &mut draft);
        let mut entry = self.with_notes(row, draft);

        let unit = &mut entry.unit;
        if !self.is_export && unit.figure.or(Figure::guess(&unit.name)).is_none() {
            unit.figure = unit.tags.iter().find_map(|tag| Figure::guess(tag));
        }
        if self.is_fifth_edition {
            unit.written_for = unit.written_for.or(Some(WrittenFor::Character));
            let kind = [&unit.name, &unit.tags.join(" "), self.first(row, ColumnRole::LENGTH)];
            unit.swarm |= kind.iter().any(|words| words.to_lowercase().contains("swarm of"));
        }
        if unit.sizes.known_length().is_none() {
            if SIZE_FIELDS.iter().any(|field| self.has(ColumnRole::Field(*field))) {
                return Err(NO_LENGTH.into());
            }
            unit.sizes.length = Some(Sizes::human_length());
        }
        if self.has(ColumnRole::LENGTH) {
            entry.given.push(UnitField::Length);
        }
        Ok(entry)
    }

    fn read_name(&self, row: &SheetRow) -> Result<String, String> {
        let name = read_name(self.name(row)).map_err(|error| error.to_string())?;
        if name.is_empty() {
            return Err("It has no name.".into());
        }
        let is_total =
            is_among(name.to_lowercase().trim_start_matches("grand "), "total totals subtotal");
        if is_total && !self.is_export {
            return Err("It looks like a total. If it is a unit, rename it.".into());
        }
        Ok(name)
    }

    /// Tags may have several columns.
    fn read_tags(&self, row: &SheetRow, draft: &mut RowDraft) {
        let role = ColumnRole::Field(UnitField::Tags);
        if !self.has(role) {
            return;
        }
        let cells = self.places(role).map(|place| row.cell(place));
        let tags: Vec<&str> = cells.filter(|cell| self.is_export || !is_missing(cell)).collect();
        let text = tags.join(", ");
        match UnitField::Tags.set(&mut draft.entry.unit, &text) {
            Ok(()) => draft.entry.given.push(UnitField::Tags),
            Err(error) => draft.leave_unread("Tags", &text, &error.to_string()),
        }
    }

    fn with_notes(&self, row: &SheetRow, draft: RowDraft) -> Entry {
        let RowDraft { mut entry, leftovers } = draft;
        let mut lines = Vec::new();
        for place in self.places(ColumnRole::NOTES).filter(|place| !row.cell(*place).is_empty()) {
            let heading = &self.columns[place].heading;
            if is_among(heading, "notes note") {
                // An export's notes come back exactly, with any spaces around them.
                lines.push(if self.is_export { row.raw(place) } else { row.cell(place) }.into());
            } else {
                lines.push(format!("{heading}: {}", row.cell(place)));
            }
        }
        lines.extend(leftovers);
        if self.has(ColumnRole::NOTES) {
            entry.give_notes(&lines);
        } else {
            entry.keep_leftovers(&lines);
        }
        entry
    }
}
