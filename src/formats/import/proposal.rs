//! What importing would do with one entry, and the GM's choices about it.

use std::sync::Arc;

use super::last_said::{last_said, remember};
use super::matching::{SavedUnit, has_come_before};
use super::update::{Change, differences, repeat_changes, updated};
use crate::campaign::{Id, Unit, UnitField, WrittenFor};
use crate::formats::fingerprint::{self, fingerprints};
use crate::formats::review::{Entry, EntrySource};
use crate::notation::Named;

#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    /// As it would be saved. The GM can correct it.
    pub unit: Arc<Unit>,
    pub entry: Arc<Entry>,
    /// The saved unit with its ID or its name.
    pub saved: Option<SavedUnit>,
    replaces: bool,
    /// The source's values are taken even where it was the app's that changed.
    overwrites: bool,
    /// Its stats wait to be told which scale they are written for.
    pub asks_stat_scale: bool,
    pub is_left_out: bool,
    is_corrected: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ImportStatus {
    New,
    Changed,
    Same,
}

impl Proposal {
    pub(super) fn new(entry: Arc<Entry>, saved: Option<SavedUnit>, earlier: Option<&Self>) -> Self {
        let mut proposal = Self {
            unit: Arc::default(),
            replaces: saved.as_ref().is_some_and(|saved| replaces_unasked(&entry, saved)),
            entry,
            saved,
            overwrites: false,
            asks_stat_scale: false,
            is_left_out: earlier.is_some_and(|earlier| earlier.is_left_out),
            is_corrected: earlier.is_some_and(|earlier| earlier.is_corrected),
        };
        if let Some(earlier) = earlier
            && earlier.saved_id() == proposal.saved_id()
        {
            proposal.replaces = earlier.replaces;
            proposal.overwrites = earlier.overwrites;
        }
        proposal.work_out(earlier);
        proposal
    }

    fn saved_id(&self) -> Option<Id> {
        self.saved.as_ref().map(|(id, _)| *id)
    }

    /// The saved unit that this takes the place of.
    pub fn replaced(&self) -> Option<&SavedUnit> {
        if self.replaces { self.saved.as_ref() } else { None }
    }

    pub fn overwrites(&self) -> bool {
        self.overwrites
    }

    pub(super) fn is_reviewed(&self) -> bool {
        self.is_corrected || self.is_left_out
    }

    pub fn status(&self) -> ImportStatus {
        match self.replaced() {
            None => ImportStatus::New,
            Some((_, saved)) if *saved == self.unit => ImportStatus::Same,
            Some(_) => ImportStatus::Changed,
        }
    }

    pub fn changes(&self) -> Vec<Change> {
        self.replaced().map(|(_, saved)| differences(saved, &self.unit)).unwrap_or_default()
    }

    /// Where the saved unit keeps its own values although the source's differ, unless it overwrites.
    pub fn own_changes(&self) -> Vec<Change> {
        differences(&self.uncorrected(false), &self.uncorrected(true))
    }

    /// Whether the source gave no size, and no saved unit supplies one.
    pub fn needs_length(&self) -> bool {
        self.entry.needs_length() && self.replaced().is_none()
    }

    /// Chooses between updating the saved unit and keeping both.
    pub fn set_replaces(&mut self, replaces: bool) {
        let earlier = self.clone();
        self.replaces = replaces;
        self.is_corrected = true;
        self.work_out(Some(&earlier));
    }

    pub fn set_overwrites(&mut self, overwrites: bool) {
        let earlier = self.clone();
        self.overwrites = overwrites;
        self.is_corrected = true;
        self.work_out(Some(&earlier));
    }

    /// A length typed here can raise the question of scale, which `written_for` may have answered.
    pub fn correct(&mut self, unit: Unit, written_for: Option<WrittenFor>) {
        self.unit = Arc::new(unit);
        self.is_corrected = true;
        if self.is_unsure_of_scale() {
            self.asks_stat_scale = true;
            self.answer_stat_scale(written_for);
        }
    }

    /// Takes the answer, if it asked.
    pub fn answer_stat_scale(&mut self, written_for: Option<WrittenFor>) {
        if self.asks_stat_scale {
            Arc::make_mut(&mut self.unit).written_for = written_for;
        }
    }

    /// What to save, and under which id if it replaces a unit. A unit that stays the same is saved
    /// only to remember what its source now says.
    pub fn to_save(&self) -> Option<(Option<Id>, Arc<Unit>)> {
        if self.is_left_out {
            return None;
        }
        let replaced = self.replaced().map(|(id, saved)| (*id, &**saved));
        let mut unit = Unit::clone(&self.unit);
        remember(&mut unit, &self.entry, replaced);
        match replaced {
            Some((_, saved)) if *saved == unit => None,
            _ => Some((replaced.map(|(id, _)| id), Arc::new(unit))),
        }
    }

    /// Takes the unit that is saved now. Gives whether this still does what the GM was shown.
    pub(super) fn catch_up(&mut self, now: Option<SavedUnit>) -> bool {
        if self.saved == now {
            return true;
        }
        let shown = self.clone();
        if shown.saved_id() != now.as_ref().map(|(id, _)| *id) {
            *self = Self::new(shown.entry.clone(), now, Some(&shown));
            return false;
        }
        self.saved = now;
        let (Some((_, before)), Some((_, now))) = (shown.replaced(), &self.saved) else {
            return true;
        };
        let mut unit = Unit::clone(now);
        repeat_changes(before, &shown.unit, &mut unit);
        // The two sets of changes clash if it matters which is made first.
        let mut other_way = Unit::clone(&shown.unit);
        repeat_changes(before, now, &mut other_way);
        let agree = fingerprints(&unit, UnitField::ALL) == fingerprints(&other_way, UnitField::ALL);
        self.unit = Arc::new(unit);
        agree
    }

    fn uncorrected(&self, overwrites: bool) -> Unit {
        let read = &self.entry.unit;
        let Some((id, saved)) = self.replaced() else { return read.clone() };
        let last = if overwrites {
            fingerprints(saved, UnitField::ALL)
        } else {
            last_said(*id, saved, &self.entry)
        };
        let mut unit = updated(saved, &self.entry, &last);
        // Only a row that is known by its ID can have been renamed.
        let is_own_row = self.entry.exported().is_some_and(|row| row.id == *id);
        let name = fingerprint::of_field(read, UnitField::Name);
        if is_own_row && name.is_some_and(|name| !last.has(name)) {
            unit.name.clone_from(&read.name);
        }
        unit
    }

    /// Makes the unit afresh, with whatever was corrected in `earlier`.
    fn work_out(&mut self, earlier: Option<&Self>) {
        let mut unit = self.uncorrected(self.overwrites);
        if let Some(earlier) = earlier {
            // An answer to the question of scale is no correction: it is given again if asked for.
            let mut corrected = earlier.clone();
            corrected.answer_stat_scale(None);
            repeat_changes(&earlier.uncorrected(earlier.overwrites), &corrected.unit, &mut unit);
        }
        self.unit = Arc::new(unit);
        self.asks_stat_scale = self.is_unsure_of_scale();
    }

    /// A unit that left the app with the question open comes back as it was, and is not asked.
    fn is_unsure_of_scale(&self) -> bool {
        if !self.unit.needs_stat_scale() || self.status() == ImportStatus::Same {
            return false;
        }
        match (&self.entry.source, self.replaced()) {
            (EntrySource::Link, _) => false,
            (EntrySource::File | EntrySource::Export(None), _) => true,
            (EntrySource::Export(Some(_)), Some((_, saved))) => !saved.needs_stat_scale(),
            (EntrySource::Export(Some(row)), None) => row.fingerprints != self.entry.fingerprints(),
        }
    }
}

/// A unit made by hand is replaced only by a row of an export, or if the GM says so.
fn replaces_unasked(entry: &Entry, (id, saved): &SavedUnit) -> bool {
    let is_from_there = match entry.source {
        EntrySource::Export(_) => true,
        EntrySource::File => saved.imported,
        EntrySource::Link => has_come_before(entry, saved),
    };
    is_from_there || updated(saved, entry, &last_said(*id, saved, entry)) == **saved
}
