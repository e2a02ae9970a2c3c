//! The cells that hold one stat each. A cell is read only if all of it fits its field.

use super::dates::refuse_date;
use super::draft::{RowDraft, quote};
use super::layout::{ColumnRole, Special};
use super::numbers::{NumberForm, as_percentage, split_aside};
use super::row_reader::RowReader;
use super::rows::{SheetRow, is_missing};
use crate::campaign::UnitField;
use crate::formats::stat_block::ruling;
use crate::notation::{Dice, Whole, read_stat};

impl RowReader<'_> {
    pub fn read_stat(&self, row: &SheetRow, place: usize, draft: &mut RowDraft) {
        let column = &self.columns[place];
        let cell = row.cell(place);
        let Some(field) = column.role.sole_field() else { return };
        if field == UnitField::Name {
            return;
        }
        // `None` is a drive and a kind of skill, and -99 is a score.
        let is_word = matches!(field, UnitField::Drive | UnitField::Focus);
        if is_word && field.set(&mut draft.entry.unit, cell).is_ok() {
            return draft.entry.given.push(field);
        }
        let is_low_score = self.is_export && field == UnitField::Score && cell.starts_with("-9");
        if is_missing(cell) && !is_low_score {
            return draft.entry.given.push(field);
        }
        let outcome = self.number_in(row, place).and_then(|number| {
            field.set(&mut draft.entry.unit, &number).map_err(|error| error.to_string())
        });
        if let Err(reason) = outcome {
            return draft.leave_unread(&column.heading, cell, &reason);
        }
        draft.entry.given.push(field);
        if column.role.converted().is_some() {
            draft.entry.originals.push((field, format!("{}: {cell}", column.heading)));
        }
        self.keep_aside(row, place, draft);
    }

    /// The cell's number as it would be typed in the editor. A 5e figure is converted.
    pub fn number_in(&self, row: &SheetRow, place: usize) -> Result<String, String> {
        let cell = row.cell(place);
        refuse_date(cell)?;
        let number = self.numbers.plain(split_aside(cell).0)?;
        let converted = match self.columns[place].role {
            ColumnRole::Special(Special::ArmorClass) => {
                ruling::armor(whole::<0, 99>(&number)?, self.dexterity(row)?)
            }
            ColumnRole::Special(Special::AttackBonus | Special::WeaponBonus) => {
                ruling::score(whole::<-99, 99>(&number)?)
            }
            role if role.is_fifth_edition() => ruling::ability(self.ability(row, place)?),
            _ if self.forms[place] == NumberForm::Shares => return Ok(as_percentage(number)),
            _ => return Ok(number),
        };
        Ok(converted.to_string())
    }

    /// Keeps a cell such as `8 (fly)`. A second number in its brackets is pointed out.
    pub fn keep_aside(&self, row: &SheetRow, place: usize, draft: &mut RowDraft) {
        let heading = &self.columns[place].heading;
        let cell = row.cell(place);
        let (number, Some(aside)) = split_aside(cell) else { return };
        draft.keep(heading, cell);
        let is_hit_dice = aside.parse::<Dice>().is_ok_and(|dice| !dice.terms().is_empty());
        let is_modifier = self.columns[place].role.is_fifth_edition() && is_signed(aside);
        if aside.contains(|mark: char| mark.is_ascii_digit()) && !is_hit_dice && !is_modifier {
            let remark = format!(
                "{heading} {} was read as {number}. The rest is in the notes.",
                quote(cell)
            );
            draft.entry.remarks.push(remark);
        }
    }

    fn ability(&self, row: &SheetRow, place: usize) -> Result<i32, String> {
        if self.forms[place] == NumberForm::Modifiers {
            return Err("This column seems to hold modifiers. Try scores from 1 to 30.".into());
        }
        whole::<1, 30>(split_aside(row.cell(place)).0)
    }

    /// The 5e Dexterity that explains part of the Armor Class, if the row has one.
    fn dexterity(&self, row: &SheetRow) -> Result<Option<i32>, String> {
        match self.places(ColumnRole::Special(Special::Dexterity)).next() {
            Some(place) if !is_missing(row.cell(place)) => match self.ability(row, place) {
                Ok(score) => Ok(Some(score)),
                Err(_) => Err("Armor depends on Dexterity, which was not read.".into()),
            },
            _ => Ok(None),
        }
    }
}

pub(super) fn is_signed(number: &str) -> bool {
    number.starts_with(['+', '-', '−', '–'])
}

fn whole<const MIN: i32, const MAX: i32>(text: &str) -> Result<i32, String> {
    match read_stat::<Whole<MIN, MAX>>(text) {
        Ok(Some(number)) => Ok(number.get()),
        Ok(None) => Err("It has no number.".into()),
        Err(error) => Err(error.to_string()),
    }
}
