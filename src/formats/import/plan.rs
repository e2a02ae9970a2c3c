//! Pairs what was read with the units already saved, so that importing again updates them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::campaign::{Id, Unit, UnitField, Weapon, WrittenFor};
use crate::formats::review::{Entry, Given};
use crate::notation::Named;

/// Hands out each saved unit at most once.
#[derive(Clone, Debug, Default)]
pub struct Matcher {
    by_id: BTreeMap<Id, Arc<Unit>>,
    by_name: BTreeSet<(String, Id)>,
}

impl Matcher {
    pub fn new(saved: impl IntoIterator<Item = (Id, Arc<Unit>)>) -> Self {
        let by_id: BTreeMap<_, _> = saved.into_iter().collect();
        let by_name = by_id.iter().map(|(id, unit)| (unit.title().to_lowercase(), *id)).collect();
        Self { by_id, by_name }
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
        let saved = self.take(&entry);

        let replaces = saved.as_ref().is_some_and(|(_, saved)| {
            saved.imported || entry.is_exported() || updated(saved, &entry) == **saved
        });
        let mut proposal = Proposal {
            unit: Arc::default(),
            entry: Arc::new(entry),
            saved,
            replaces,
            asks_stat_scale: false,
            is_left_out: false,
        };
        proposal.set_replaces(replaces);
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
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    New,
    Changed,
    Same,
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
        self.replaces = replaces;
        self.unit = Arc::new(match self.replaced() {
            Some((_, saved)) => updated(saved, &self.entry),
            None => Unit { imported: true, ..self.entry.unit.clone() },
        });
        self.asks_stat_scale = !self.entry.is_exported()
            && self.status() != Status::Same
            && self.unit.needs_stat_scale();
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

/// The saved unit with whatever the entry speaks of.
fn updated(saved: &Unit, entry: &Entry) -> Unit {
    let (mut unit, read) = (saved.clone(), &entry.unit);
    let mut changes: Vec<(UnitField, String)> =
        entry.given.iter().map(|field| (*field, field.get(read))).collect();
    // An unnamed unit is exported under its title, and a name in another case is the same name.
    let is_renamed = entry.id.is_some() && read.name != saved.title();
    changes.retain(|(field, text)| {
        *text != field.get(saved) && (is_renamed || *field != UnitField::Name)
    });
    // A unit never lacks a size, so the new one goes in before the old one is cleared.
    changes.sort_by_key(|(_, text)| text.is_empty());
    for (field, text) in changes {
        // Only clearing its last size can fail, which leaves that as it was.
        let _ = field.set(&mut unit, &text);
    }
    if unit.written_for.is_none() {
        unit.written_for = read.written_for;
    }
    match entry.weapons {
        Given::Nothing => {}
        Given::Damage => {
            unit.weapons = read.weapons.iter().map(|weapon| with_traits(weapon, saved)).collect()
        }
        Given::Everything => unit.weapons = read.weapons.clone(),
    }
    if entry.covenant_weapons != Given::Nothing {
        unit.covenant_weapons = read.covenant_weapons.clone();
    }
    unit
}

/// Keeps what was set in the app on the weapon of that name.
fn with_traits(read: &Weapon, saved: &Unit) -> Weapon {
    let Some(saved) = saved.weapons.iter().find(|weapon| weapon.name == read.name) else {
        return read.clone();
    };
    let note = if read.note.is_empty() { &saved.note } else { &read.note }.clone();
    Weapon { dice: read.dice.clone(), score: read.score.or(saved.score), note, ..saved.clone() }
}
