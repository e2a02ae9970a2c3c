//! From units to a CSV file that imports back whole.

use std::sync::Arc;

use super::layout::Special;
use super::{formulas, weapon_traits};
use crate::campaign::{Id, Unit, UnitField, Weapon};
use crate::formats::fingerprint::fingerprints;
use crate::formats::review::ExportedUnit;
use crate::notation::Named;

/// Keeps a spreadsheet from rounding an ID as a number.
const ID_PREFIX: &str = "unit:";
/// What follows `Weapon 1` in the headings of its columns. A Covenant weapon has no note.
const WEAPON_PARTS: [&str; 4] = ["", " damage", " traits", " note"];
const COVENANT_PARTS: [&str; 3] = ["", " damage", " traits"];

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
        for number in 1..=export.weapons {
            cells.extend(WEAPON_PARTS.map(|part| format!("Weapon {number}{part}")));
        }
        for number in 1..=export.covenant_weapons {
            cells.extend(COVENANT_PARTS.map(|part| format!("Covenant weapon {number}{part}")));
        }
        cells.push(Special::Id.spelled().into());
        export.write(cells);
        export
    }

    /// With its `id`, the row updates the saved unit even after a change of name.
    pub fn add(&mut self, id: Option<Id>, unit: &Unit) {
        let mut cells: Vec<String> = UnitField::ALL.iter().map(|field| field.get(unit)).collect();
        cells[UnitField::Name as usize] = unit.title();
        for place in 0..self.weapons {
            cells.extend(match unit.weapons.get(place) {
                Some(weapon) => {
                    let traits = weapon_traits::write(weapon);
                    [weapon.name.clone(), damage_cell(weapon), traits, weapon.note.clone()]
                }
                None => Default::default(),
            });
        }
        for place in 0..self.covenant_weapons {
            cells.extend(match unit.covenant_weapons.get(place) {
                Some(weapon) => {
                    let traits = weapon_traits::write_covenant(weapon);
                    [weapon.name.clone(), weapon.damage.to_string(), traits]
                }
                None => Default::default(),
            });
        }
        // The fingerprints let an import tell which cells have been edited since.
        let id_cell = |id| format!("{ID_PREFIX}{id}:{}", fingerprints(unit, UnitField::ALL));
        cells.push(id.map(id_cell).unwrap_or_default());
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

/// Empty for a skill or the like, unless it has kept dice from when it was a weapon.
fn damage_cell(weapon: &Weapon) -> String {
    if weapon.kind.has_amount() || weapon.dice != Weapon::default().dice {
        weapon.dice.to_string()
    } else {
        String::new()
    }
}

/// Reads a `Tall Order ID`. Before format 3 it had no fingerprints.
pub(super) fn read_id(cell: &str) -> Option<ExportedUnit> {
    let (prefix, rest) = cell.split_at_checked(ID_PREFIX.len())?;
    if !prefix.eq_ignore_ascii_case(ID_PREFIX) {
        return None;
    }
    let (id, fingerprints) = rest.split_once(':').unwrap_or((rest, ""));
    Some(ExportedUnit {
        id: id.parse().ok()?,
        fingerprints: fingerprints.parse().unwrap_or_default(),
    })
}
