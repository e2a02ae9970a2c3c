//! Pairs what was read with the units already saved, so that importing again updates them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::update::{repeat_changes, updated};
use crate::campaign::{Id, Unit, UnitField, WrittenFor};
use crate::formats::review::Entry;
use crate::notation::Named;

/// Hands out each saved unit at most once.
#[derive(Clone, Debug, Default)]
pub struct Matcher {
    by_id: BTreeMap<Id, Arc<Unit>>,
    by_name: BTreeSet<(String, Id)>,
    /// What the GM changed in an earlier reading of the same file, by the entry's name.
    reviewed: BTreeMap<String, Proposal>,
}

impl Matcher {
    pub fn new(saved: impl IntoIterator<Item = (Id, Arc<Unit>)>) -> Self {
        let by_id: BTreeMap<_, _> = saved.into_iter().collect();
        let by_name = by_id.iter().map(|(id, unit)| (unit.title().to_lowercase(), *id)).collect();
        Self { by_id, by_name, reviewed: BTreeMap::new() }
    }

    /// Keeps the GM's choices and corrections when a file is read again.
    pub fn remembering(self, earlier: &[Proposal]) -> Self {
        let reviewed = earlier.iter().filter(|it| it.is_reviewed || it.is_left_out);
        Self { reviewed: reviewed.map(|it| (it.entry.unit.title(), it.clone())).collect(), ..self }
    }

    /// The unit that an exported row names, or else the oldest of that name, imported ones first.
    fn take(&mut self, entry: &Entry) -> Option<(Id, Arc<Unit>)> {
        let id = entry.id.filter(|id| self.by_id.contains_key(id)).or_else(|| {
            let name = entry.unit.title().to_lowercase();
            let mut namesakes =
                self.by_name.range((name.clone(), Id::MIN)..=(name, Id::MAX)).map(|(_, id)| *id);
            namesakes.clone().find(|id| self.by_id[id].imported).or_else(|| namesakes.next())
        })?;
        let unit = self.by_id.remove(&id)?;
        self.by_name.remove(&(unit.title().to_lowercase(), id));
        Some((id, unit))
    }

    /// A unit made by hand is replaced only by a row of an export, or if the GM says so.
    pub fn propose(&mut self, entry: Entry) -> Proposal {
        let (saved, earlier) = (self.take(&entry), self.reviewed.remove(&entry.unit.title()));
        let replaces = saved.as_ref().is_some_and(|(_, saved)| {
            saved.imported || entry.is_exported() || updated(saved, &entry) == **saved
        });
        let mut proposal = Proposal {
            unit: Arc::default(),
            entry: Arc::new(entry),
            saved,
            replaces: earlier.as_ref().map_or(replaces, |it| it.replaces),
            asks_stat_scale: false,
            is_left_out: earlier.as_ref().is_some_and(|it| it.is_left_out),
            is_reviewed: earlier.is_some(),
        };
        proposal.work_out(earlier.as_ref());
        proposal
    }
}

/// What importing would do with one entry.
#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    /// As it would be saved. The GM can correct it.
    pub unit: Arc<Unit>,
    pub entry: Arc<Entry>,
    /// Its namesake among the saved units.
    pub saved: Option<(Id, Arc<Unit>)>,
    replaces: bool,
    /// Its stats wait to be told which scale they are written for.
    pub asks_stat_scale: bool,
    pub is_left_out: bool,
    is_reviewed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    New,
    Changed,
    Same,
}

/// How many proposals have each status, of those that are wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub new: usize,
    pub changed: usize,
    pub same: usize,
}

impl Tally {
    pub fn of(proposals: &[Proposal]) -> Self {
        let wanted = || proposals.iter().filter(|it| !it.is_left_out);
        let count = |status| wanted().filter(|it| it.status() == status).count();
        Self { new: count(Status::New), changed: count(Status::Changed), same: count(Status::Same) }
    }
}

/// A part of a unit that an import would change.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Field { field: UnitField, from: String, to: String },
    Weapons,
}

impl Proposal {
    /// The saved unit that this takes the place of.
    pub fn replaced(&self) -> Option<&(Id, Arc<Unit>)> {
        self.saved.as_ref().filter(|_| self.replaces)
    }

    /// Chooses between updating the namesake and keeping both.
    pub fn set_replaces(&mut self, replaces: bool) {
        let earlier = self.clone();
        (self.replaces, self.is_reviewed) = (replaces, true);
        self.work_out(Some(&earlier));
    }

    /// A length typed here can raise the question of scale, which `written_for` may have answered.
    pub fn correct(&mut self, unit: Unit, written_for: Option<WrittenFor>) {
        (self.unit, self.is_reviewed) = (Arc::new(unit), true);
        if self.is_unsure_of_scale() {
            self.asks_stat_scale = true;
            self.answer_stat_scale(written_for);
        }
    }

    /// Whether the source gave no size, and no saved unit supplies one.
    pub fn needs_length(&self) -> bool {
        self.entry.needs_length() && self.replaced().is_none()
    }

    fn uncorrected(&self) -> Unit {
        match self.replaced() {
            Some((_, saved)) => updated(saved, &self.entry),
            None => Unit { imported: true, ..self.entry.unit.clone() },
        }
    }

    /// Makes the unit afresh, with whatever was corrected in `earlier`.
    fn work_out(&mut self, earlier: Option<&Self>) {
        let mut unit = self.uncorrected();
        if let Some(earlier) = earlier {
            // An answer to the question of scale is no correction: it is given again if asked for.
            let mut corrected = earlier.clone();
            corrected.answer_stat_scale(None);
            repeat_changes(&earlier.uncorrected(), &corrected.unit, &mut unit);
        }
        self.unit = Arc::new(unit);
        self.asks_stat_scale = self.is_unsure_of_scale();
    }

    fn is_unsure_of_scale(&self) -> bool {
        !self.entry.is_exported() && self.status() != Status::Same && self.unit.needs_stat_scale()
    }

    pub fn status(&self) -> Status {
        match self.replaced() {
            None => Status::New,
            Some((_, saved)) if *saved == self.unit => Status::Same,
            Some(_) => Status::Changed,
        }
    }

    /// Takes the answer, if it asked.
    pub fn answer_stat_scale(&mut self, written_for: Option<WrittenFor>) {
        if self.asks_stat_scale {
            Arc::make_mut(&mut self.unit).written_for = written_for;
        }
    }

    /// What to save, and under which id if it replaces a unit.
    pub fn to_save(&self) -> Option<(Option<Id>, Arc<Unit>)> {
        let is_wanted = !self.is_left_out && self.status() != Status::Same;
        is_wanted.then(|| (self.replaced().map(|(id, _)| *id), self.unit.clone()))
    }

    pub fn changes(&self) -> Vec<Change> {
        let Some((_, saved)) = self.replaced() else { return Vec::new() };
        let fields = UnitField::ALL.iter().filter_map(|&field| {
            let (from, to) = (field.get(saved), field.get(&self.unit));
            (from != to).then_some(Change::Field { field, from, to })
        });
        let is_rearmed = saved.weapons != self.unit.weapons
            || saved.covenant_weapons != self.unit.covenant_weapons;
        fields.chain(is_rearmed.then_some(Change::Weapons)).collect()
    }
}
