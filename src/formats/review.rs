//! What reading a file gives: units to look over, and everything that gave none.

use serde::{Deserialize, Serialize};

use super::fingerprint::fingerprints;
use super::sheet::{Layout, Skipped};
use crate::campaign::{Id, LONGEST_NOTES, Unit, UnitField, Weapon};
use crate::notation::{Named, named};
use crate::rules::Game;
use crate::rules::unit::Fingerprints;

pub(super) const SIZE_FIELDS: [UnitField; 4] =
    [UnitField::Length, UnitField::Size, UnitField::Multiplier, UnitField::CovenantSize];

named! {
    /// What a file turned out to hold.
    pub enum Format {
        Spreadsheet = "spreadsheet" "Spreadsheet",
        /// A spreadsheet that the app wrote.
        Export = "export" "Tall Order spreadsheet",
        D00Lite = "d00lite" "d00Lite stat blocks",
        FifthEdition = "5e" "D&D 5e stat blocks",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub format: Format,
    pub entries: Vec<Entry>,
    /// Rows and stat blocks that gave no unit.
    pub skipped: Vec<Skipped>,
    /// Titles, and rows that only repeat another.
    pub passed_over: Vec<Skipped>,
    /// JSON may be all on one line, so what it skips is known by its place in the list.
    pub counts_entries: bool,
    /// How a spreadsheet was read.
    pub layout: Option<Layout>,
}

impl Review {
    pub(super) fn new(format: Format) -> Self {
        Self {
            format,
            entries: vec![],
            skipped: vec![],
            passed_over: vec![],
            counts_entries: false,
            layout: None,
        }
    }
}

/// One unit, as a row or a stat block gave it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub unit: Unit,
    pub source: EntrySource,
    /// The fields that the source speaks of. An update leaves the others alone.
    pub given: Vec<UnitField>,
    pub weapons: Given,
    pub covenant_weapons: Given,
    /// The text of weapons that were not read whole. An update takes nothing from those named.
    pub unread_weapons: Vec<String>,
    /// The source's own figures, where the unit's were converted from them.
    pub originals: Vec<(UnitField, String)>,
    /// The same for each weapon.
    pub original_weapons: Vec<String>,
    /// What the GM should check, in sentences.
    pub remarks: Vec<String>,
}

/// Where an entry came from, which decides the saved unit that it stands for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum EntrySource {
    /// Anyone's spreadsheet or stat block.
    #[default]
    File,
    /// A row of the app's own export. One that was added by hand names no unit.
    Export(Option<ExportedUnit>),
    Link,
}

/// What a row's `Tall Order ID` says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportedUnit {
    pub id: Id,
    /// The unit as it was exported. An export from before format 3 has none.
    pub fingerprints: Fingerprints,
}

/// How much a source says about a unit's weapons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Given {
    #[default]
    Nothing,
    /// Their names and damage, but not their traits.
    Damage,
    Everything,
}

impl Entry {
    /// Whether the source gave no size, so that the unit starts from a human's.
    pub fn needs_length(&self) -> bool {
        !self.given.iter().any(|field| SIZE_FIELDS.contains(field))
    }

    /// An entry that gives every part of a unit, as a link does.
    pub(super) fn whole(unit: &Unit) -> Self {
        Self {
            unit: unit.clone(),
            source: EntrySource::Link,
            given: UnitField::ALL.to_vec(),
            weapons: Given::Everything,
            covenant_weapons: Given::Everything,
            ..Self::default()
        }
    }

    pub(super) fn exported(&self) -> Option<&ExportedUnit> {
        match &self.source {
            EntrySource::Export(exported) => exported.as_ref(),
            EntrySource::File | EntrySource::Link => None,
        }
    }

    pub(super) fn given_weapons(&self, game: Game) -> Given {
        match game {
            Game::D00Lite => self.weapons,
            Game::Covenant => self.covenant_weapons,
        }
    }

    /// Whether the source may say something of this weapon that could not be read.
    pub(super) fn has_left_unread(&self, weapon: &Weapon) -> bool {
        let name = weapon.name.to_lowercase();
        let has_no_name = weapon.name == Weapon::default().name;
        self.unread_weapons.iter().any(|text| has_no_name || text.to_lowercase().contains(&name))
    }

    /// Of all that it says.
    pub(super) fn fingerprints(&self) -> Fingerprints {
        let mut fields = self.given.clone();
        if self.exported().is_some() {
            fields.push(UnitField::Name);
        }
        fingerprints(&self.unit, &fields)
    }

    /// Sets a field from the source's text, or says why it was left out.
    pub(super) fn give(&mut self, field: UnitField, text: &str, label: &str) -> bool {
        let outcome = field.set(&mut self.unit, text);
        match &outcome {
            Ok(()) => self.given.push(field),
            Err(error) => self.remarks.push(format!("{label} was not read. {error}")),
        }
        outcome.is_ok()
    }

    pub(super) fn give_notes(&mut self, lines: &[String]) {
        self.keep_leftovers(lines);
        self.given.push(UnitField::Notes);
    }

    /// Notes from a source that has none of its own. An update adds them to the saved ones.
    pub(super) fn keep_leftovers(&mut self, lines: &[String]) {
        self.unit.notes = lines.join("\n");
        if self.unit.notes.len() > LONGEST_NOTES
            && let Some((end, _)) = self.unit.notes.char_indices().nth(LONGEST_NOTES)
        {
            self.unit.notes.truncate(end);
            self.remarks.push("Its notes were cut at the limit of 10,000 characters.".into());
        }
    }
}

/// Told how many rows or stat blocks have been read, and of how many.
pub type Progress<'a> = &'a mut dyn FnMut(usize, usize);
