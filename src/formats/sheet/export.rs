//! From units to a CSV file that imports back whole.

use std::sync::Arc;

use super::layout::Special;
use super::{formulas, weapons};
use crate::campaign::{Id, Unit, UnitField};
use crate::notation::{Named, text_of};

/// Keeps a spreadsheet from rounding an ID as a number.
pub(super) const ID_PREFIX: &str = "unit:";

/// Writes a unit at a time, so that a large roster cannot freeze the page.
pub struct Export {
    csv: Vec<u8>,
    weapons: usize,
    covenant_weapons: usize,
}

impl Export {
    /// Starts the file with columns enough for all of `units`.
    pub fn new(units: &[Arc<Unit>]) -> Self {
        let most = |count: fn(&Arc<Unit>) -> usize| units.iter().map(count).max().unwrap_or(0);
        let mut export = Self {
            // Excel reads a file as UTF-8 only if it starts with this mark.
            csv: "\u{feff}".into(),
            weapons: most(|unit| unit.weapons.len()),
            covenant_weapons: most(|unit| unit.covenant_weapons.len()),
        };
        let mut cells: Vec<String> =
            UnitField::ALL.iter().map(|field| field.spelled().into()).collect();
        cells.extend((1..=export.weapons).flat_map(weapons::headings));
        cells.extend((1..=export.covenant_weapons).flat_map(weapons::covenant_headings));
        cells.push(Special::Id.spelled().into());
        export.write(cells);
        export
    }

    /// With its `id`, the row updates the saved unit even after a change of name.
    pub fn add(&mut self, id: Option<Id>, unit: &Unit) {
        let mut cells: Vec<String> = UnitField::ALL.iter().map(|field| field.get(unit)).collect();
        cells[UnitField::Name as usize] = unit.title();
        for place in 0..self.weapons {
            cells.extend(unit.weapons.get(place).map(weapons::cells).unwrap_or_default());
        }
        for place in 0..self.covenant_weapons {
            cells.extend(
                unit.covenant_weapons.get(place).map(weapons::covenant_cells).unwrap_or_default(),
            );
        }
        cells.push(text_of(id.map(|id| format!("{ID_PREFIX}{id}"))));
        self.write(cells);
    }

    /// Quotes every cell. `csv::Writer` would bring a float parser, of 13 KB, to choose which.
    fn write(&mut self, cells: Vec<String>) {
        for (place, cell) in cells.iter().enumerate() {
            let cell = formulas::guard(cell);
            let mut escaped = vec![0; 2 * cell.len()];
            let (_, _, written) = csv_core::quote(cell.as_bytes(), &mut escaped, b'"', b'"', true);
            let opening: &[u8] = if place == 0 { b"\"" } else { b",\"" };
            self.csv.extend([opening, &escaped[..written], b"\""].concat());
        }
        self.csv.push(b'\n');
    }

    pub fn finish(self) -> Vec<u8> {
        self.csv
    }
}
