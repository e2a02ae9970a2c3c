//! Only the sizes in a CSV file, for the library's `read_roster`.

use super::layout::{Choices, ColumnRole};
use super::row_reader::NO_LENGTH;
use super::rows::Sheet;
use super::{SheetError, Skipped, as_text};
use crate::campaign::{Unit, UnitField};
use crate::notation::LengthUnit;

/// The units of a CSV file that have a size, and the rows that gave none.
pub fn read_sizes(
    file: &[u8],
    unit: Option<LengthUnit>,
) -> Result<(Vec<Unit>, Vec<Skipped>), SheetError> {
    let sheet = Sheet::from_text(as_text(file)?)?;
    let mut roles = sheet.guess_roles();
    if !roles
        .iter()
        .any(|role| matches!(role, &ColumnRole::LENGTH | ColumnRole::Field(UnitField::Size)))
    {
        let name = roles.iter().position(|role| *role == ColumnRole::NAME).unwrap_or(0);
        let rows = sheet.body().iter().map(|row| Skipped::new(row.line, row.cell(name), NO_LENGTH));
        return Ok((Vec::new(), rows.collect()));
    }
    // A caller who names a unit means the numbers under Size to be lengths.
    if unit.is_some() && !roles.contains(&ColumnRole::LENGTH) {
        for role in &mut roles {
            if *role == ColumnRole::Field(UnitField::Size) {
                *role = ColumnRole::LENGTH;
            }
        }
    }
    let review = sheet.review(&Choices { roles, unit, ..Choices::default() }, &mut |_, _| {})?;
    if unit.is_none() && review.layout.is_some_and(|layout| layout.has_bare_lengths) {
        return Err(SheetError::NoUnit);
    }
    Ok((review.entries.into_iter().map(|entry| entry.unit).collect(), review.skipped))
}
