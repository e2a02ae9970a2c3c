//! Sizing a length, or every unit in a spreadsheet.

use crate::formats::sheet::read_sizes;
use crate::rules::{Sizes, covenant};
use crate::{Length, LengthUnit, Multiplier, OffScale, SheetError, Size, Skipped};

/// The Covenant size that a length suggests for an ordinary build.
pub fn covenant_size(length: Length) -> u32 {
    covenant::size_of(length, None).get().unsigned_abs()
}

/// A unit read from a spreadsheet.
#[derive(Clone, Debug)]
pub struct RosterUnit {
    name: String,
    sizes: Sizes,
}

impl RosterUnit {
    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its length, or the one that its size stands for.
    pub fn length(&self) -> Length {
        self.sizes.length()
    }

    /// Its size under d00Lite's size scales.
    pub fn size(&self) -> Result<Size, OffScale> {
        self.sizes.scale()
    }

    /// Its size under d00Lite's multipliers.
    pub fn multiplier(&self) -> Multiplier {
        self.sizes.multiplier()
    }

    /// Its size in Covenant.
    pub fn covenant_size(&self) -> u32 {
        self.sizes.covenant().get().unsigned_abs()
    }
}

/// What a spreadsheet held.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Roster {
    /// The units, with a repeated name read once.
    pub units: Vec<RosterUnit>,
    /// The rows that gave no unit.
    pub skipped: Vec<Skipped>,
}

/// Reads a UTF-8 CSV file, guessing its columns as the app does. `unit` is for lengths whose unit
/// the file does not state.
pub fn read_roster(file: &[u8], unit: Option<LengthUnit>) -> Result<Roster, SheetError> {
    let (units, skipped) = read_sizes(file, unit)?;
    let units = units.iter().map(|unit| RosterUnit { name: unit.title(), sizes: unit.sizes });
    Ok(Roster { units: units.collect(), skipped })
}
