//! The small interface that other programs can rely on.

use crate::formats::link::{AttackReading, Errors, Link, Screen, SizeReading, read_house};
use crate::formats::sheet::read_sizes;
use crate::rules::{Sizes, covenant};
use crate::{InputError, Length, LengthUnit, Multiplier, OffScale, SheetError, Size, Skipped};

/// The results that a link shows, and the errors in it.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    results: Vec<(&'static str, String)>,
    errors: Errors,
}

impl Answer {
    /// One result by its name in `docs/links.md`, as the page's `data-value` has it.
    pub fn result(&self, name: &str) -> Option<&str> {
        self.results().find(|(each, _)| *each == name).map(|(_, value)| value)
    }

    /// Every result, as a name and a value.
    pub fn results(&self) -> impl Iterator<Item = (&str, &str)> {
        self.results.iter().map(|(name, value)| (*name, value.as_str()))
    }

    /// Each parameter at fault, with its error.
    pub fn errors(&self) -> impl Iterator<Item = (&str, &InputError)> {
        self.errors.iter()
    }
}

/// Answers a `#/size` or `#/attack` link, or a whole address that ends in one.
pub fn answer(link: &str) -> Answer {
    let Link { screen, params } = Link::parse(link);
    match screen {
        Screen::Size => {
            let reading = SizeReading::new(&params);
            Answer { results: reading.results(), errors: reading.errors }
        }
        Screen::Attack => {
            let reading = AttackReading::new(&params);
            let mut results = reading.results();
            results
                .extend(reading.three_attacks().map(|odds| ("drop-3", odds.finish().to_string())));
            Answer { results, errors: reading.errors }
        }
        _ => Answer { results: Vec::new(), errors: read_house(&params).1 },
    }
}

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
