//! The campaign as separate records. A record is the unit of saving, of undo, and of sharing work
//! between tabs, so that changing one can never disturb another.

use std::sync::Arc;

use super::{Encounter, Fight, Fighter, LONGEST_LOG_LINE, Unit};
use crate::rules::House;

/// Ids rise with time, so their order is the order of creation.
pub type Id = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Unit(Id),
    Encounter(Id),
    Fighter(Id),
    Log(Id),
    Fight,
    House,
}

/// What stands at a [`Key`]. `None` is a record that does not exist.
#[derive(Clone, Debug, PartialEq)]
pub enum Record {
    Unit(Id, Option<Arc<Unit>>),
    Encounter(Id, Option<Arc<Encounter>>),
    Fighter(Id, Option<Arc<Fighter>>),
    Log(Id, Option<Arc<String>>),
    Fight(Arc<Fight>),
    House(Arc<House>),
}

impl Record {
    pub fn key(&self) -> Key {
        match self {
            Self::Unit(id, _) => Key::Unit(*id),
            Self::Encounter(id, _) => Key::Encounter(*id),
            Self::Fighter(id, _) => Key::Fighter(*id),
            Self::Log(id, _) => Key::Log(*id),
            Self::Fight(_) => Key::Fight,
            Self::House(_) => Key::House,
        }
    }

    /// A line of the log, cut short if it is over the limit.
    pub fn log_line(id: Id, line: &str) -> Self {
        let line = if line.chars().count() > LONGEST_LOG_LINE {
            line.chars().take(LONGEST_LOG_LINE - 1).chain(['…']).collect()
        } else {
            line.to_owned()
        };
        Self::Log(id, Some(Arc::new(line)))
    }

    /// The units that a fighter or an encounter is made of.
    pub fn units_named(&self) -> Vec<Id> {
        match self {
            Self::Fighter(_, Some(fighter)) => vec![fighter.unit],
            Self::Encounter(_, Some(encounter)) => {
                encounter.members.iter().map(|member| member.unit).collect()
            }
            _ => Vec::new(),
        }
    }

    /// What stands at `key` in an empty campaign.
    pub fn absent(key: Key) -> Self {
        match key {
            Key::Unit(id) => Self::Unit(id, None),
            Key::Encounter(id) => Self::Encounter(id, None),
            Key::Fighter(id) => Self::Fighter(id, None),
            Key::Log(id) => Self::Log(id, None),
            Key::Fight => Self::Fight(Arc::default()),
            Key::House => Self::House(Arc::default()),
        }
    }
}

/// A map from id to value, in order of id. A `BTreeMap` for each kind of record would make the wasm
/// larger than this sorted list does.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct IdMap<T>(Vec<(Id, Arc<T>)>);

impl<T> IdMap<T> {
    fn find(&self, id: Id) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |(id, _)| *id)
    }

    pub fn get(&self, id: Id) -> Option<&Arc<T>> {
        self.find(id).ok().map(|place| &self.0[place].1)
    }

    pub fn put(&mut self, id: Id, value: Option<Arc<T>>) {
        match (self.find(id), value) {
            (Ok(place), Some(value)) => self.0[place].1 = value,
            (Ok(place), None) => drop(self.0.remove(place)),
            (Err(place), Some(value)) => self.0.insert(place, (id, value)),
            (Err(_), None) => {}
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Id, &Arc<T>)> + ExactSizeIterator {
        self.0.iter().map(|(id, value)| (*id, value))
    }
}
