//! The house tables as cells of text, for their editors.

use super::{House, Row, row};
use crate::notation::{InputError, Points, Problem, Whole, read_name};

/// A house table. Each of its rows is a name and a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowTable {
    Subsizes,
    Drives,
    Parts,
}

impl RowTable {
    pub fn len(self, house: &House) -> usize {
        match self {
            Self::Subsizes => house.subsizes.len(),
            Self::Drives => house.drives.len(),
            Self::Parts => house.parts.len(),
        }
    }

    /// Empty past the last row.
    pub fn cells(self, house: &House, place: usize) -> [String; 2] {
        match self {
            Self::Subsizes => {
                house.subsizes.get(place).map(|row| [row.name.clone(), row.mov.to_string()])
            }
            Self::Drives => {
                house.drives.get(place).map(|row| [row.name.clone(), row.value.to_string()])
            }
            Self::Parts => {
                house.parts.get(place).map(|row| [row.name.clone(), row.value.to_string()])
            }
        }
        .unwrap_or_default()
    }

    /// Column 0 is the name, and column 1 the number.
    pub fn set(
        self,
        house: &mut House,
        place: usize,
        column: usize,
        text: &str,
    ) -> Result<(), InputError> {
        match (self, column) {
            _ if place >= self.len(house) => {}
            (Self::Subsizes, 0) => house.subsizes[place].name = read_name(text)?,
            (Self::Subsizes, _) => house.subsizes[place].mov = text.parse()?,
            (Self::Drives, 0) => rename(&mut house.drives, place, text)?,
            (Self::Drives, _) => house.drives[place].value = text.parse()?,
            (Self::Parts, 0) => rename(&mut house.parts, place, text)?,
            (Self::Parts, _) => house.parts[place].value = text.parse()?,
        }
        Ok(())
    }

    /// The subsize table always has nine rows.
    pub fn add(self, house: &mut House) {
        match self {
            Self::Subsizes => {}
            Self::Drives => append(&mut house.drives, "drive", Points::whole(1)),
            Self::Parts => append(&mut house.parts, "part", Whole::clamped(1)),
        }
    }

    pub fn remove(self, house: &mut House, place: usize) {
        match self {
            Self::Drives if place < house.drives.len() => drop(house.drives.remove(place)),
            Self::Parts if place < house.parts.len() => drop(house.parts.remove(place)),
            _ => {}
        }
    }
}

/// Links and units name a row, so each needs a name of its own.
fn rename<T>(rows: &mut [Row<T>], place: usize, text: &str) -> Result<(), InputError> {
    let name = read_name(text)?;
    let is_taken = row(&rows[..place], &name).or(row(&rows[place + 1..], &name)).is_some();
    if name.is_empty() || is_taken {
        return Err(
            Problem::not_allowed("Each row needs a name of its own").suggest("another name")
        );
    }
    rows[place].name = name;
    Ok(())
}

fn append<T>(rows: &mut Vec<Row<T>>, noun: &str, value: T) {
    let unused =
        (1..).map(|number| format!("{noun} {number}")).find(|name| row(rows, name).is_none());
    rows.push(Row { name: unused.unwrap_or_default(), value });
}
