//! The cells that add to a weapon once it has a name and damage.

use super::draft::RowDraft;
use super::row_reader::RowReader;
use super::rows::{SheetRow, is_missing};
use super::weapon_columns::WeaponColumns;
use super::weapon_traits;
use crate::campaign::{Weapon, WeaponField};
use crate::notation::InputError;

impl RowReader<'_> {
    /// The score, the traits and the note.
    pub fn read_details(
        &self,
        row: &SheetRow,
        columns: &WeaponColumns,
        weapon: &mut Weapon,
        draft: &mut RowDraft,
    ) {
        for place in [columns.score, columns.traits, columns.note].into_iter().flatten() {
            let cell = row.cell(place);
            let outcome = if Some(place) == columns.note {
                add_note(weapon, cell).map_err(|error| error.to_string())
            } else if is_missing(cell) {
                Ok(())
            } else if Some(place) == columns.traits {
                weapon_traits::read(cell, weapon).map_err(|error| error.to_string())
            } else {
                self.read_weapon_score(row, place, weapon, draft)
            };
            if let Err(reason) = outcome {
                draft.leave_unread(&self.columns[place].heading, cell, &reason);
                draft.entry.unread_weapons.push(weapon.name.clone());
            }
        }
    }

    fn read_weapon_score(
        &self,
        row: &SheetRow,
        place: usize,
        weapon: &mut Weapon,
        draft: &mut RowDraft,
    ) -> Result<(), String> {
        if weapon.score.is_some() {
            return Err("The attack has a score of its own.".into());
        }
        let score = self.number_in(row, place)?;
        WeaponField::Score.set(weapon, &score).map_err(|error| error.to_string())?;
        self.keep_aside(row, place, draft);
        Ok(())
    }
}

/// Words that came with the dice stay.
fn add_note(weapon: &mut Weapon, note: &str) -> Result<(), InputError> {
    if note.is_empty() || weapon.note.eq_ignore_ascii_case(note) {
        return Ok(());
    }
    let joint = if weapon.note.is_empty() { "" } else { ", " };
    WeaponField::Note.set(weapon, &format!("{}{joint}{note}", weapon.note))
}
