//! The campaign as separate records. A record is the unit of saving, of undo, and of sharing work
//! between tabs, so that changing one can never disturb another.

use std::sync::Arc;

use super::{Combatant, Fighter, Unit, Who};
use crate::notation::Whole;
use crate::rules::House;

/// Ids rise with time, so their order is the order of creation.
pub type Id = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Unit(Id),
    Fighter(Id),
    Log(Id),
    Round,
    House,
}

/// What stands at a [`Key`]. `None` is a record that does not exist.
#[derive(Clone, Debug, PartialEq)]
pub enum Record {
    Unit(Id, Option<Arc<Unit>>),
    Fighter(Id, Option<Arc<Fighter>>),
    Log(Id, Option<Arc<String>>),
    Round(Whole<1, 1_000_000>),
    House(Arc<House>),
}

impl Record {
    pub fn key(&self) -> Key {
        match self {
            Self::Unit(id, _) => Key::Unit(*id),
            Self::Fighter(id, _) => Key::Fighter(*id),
            Self::Log(id, _) => Key::Log(*id),
            Self::Round(_) => Key::Round,
            Self::House(_) => Key::House,
        }
    }

    /// What stands at `key` on an empty campaign.
    pub fn absent(key: Key) -> Self {
        Campaign::default().get(key)
    }
}

/// Values in order of id.
#[derive(Clone, Debug, Default, PartialEq)]
struct Shelf<T>(Vec<(Id, Arc<T>)>);

impl<T> Shelf<T> {
    fn find(&self, id: Id) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |(id, _)| *id)
    }

    fn get(&self, id: Id) -> Option<&Arc<T>> {
        self.find(id).ok().map(|place| &self.0[place].1)
    }

    fn put(&mut self, id: Id, value: Option<Arc<T>>) {
        match (self.find(id), value) {
            (Ok(place), Some(value)) => self.0[place].1 = value,
            (Ok(place), None) => drop(self.0.remove(place)),
            (Err(place), Some(value)) => self.0.insert(place, (id, value)),
            (Err(_), None) => {}
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Campaign {
    units: Shelf<Unit>,
    /// The units again, smallest first, so that a long list needs no sorting on a keystroke.
    by_size: Vec<(f64, Id, Arc<Unit>)>,
    fighters: Shelf<Fighter>,
    log: Shelf<String>,
    round: Whole<1, 1_000_000>,
    house: Arc<House>,
}

fn place_by_size(unit: &Unit) -> f64 {
    unit.sizes.scale.map_or_else(|| unit.sizes.length(), |size| size.middle()).meters()
}

impl Campaign {
    pub fn get(&self, key: Key) -> Record {
        match key {
            Key::Unit(id) => Record::Unit(id, self.units.get(id).cloned()),
            Key::Fighter(id) => Record::Fighter(id, self.fighters.get(id).cloned()),
            Key::Log(id) => Record::Log(id, self.log.get(id).cloned()),
            Key::Round => Record::Round(self.round),
            Key::House => Record::House(self.house.clone()),
        }
    }

    pub fn put(&mut self, record: Record) {
        match record {
            Record::Unit(id, unit) => {
                if let Some(old) = self.units.get(id) {
                    self.by_size.remove(self.rank(place_by_size(old), id));
                }
                if let Some(unit) = &unit {
                    let place = place_by_size(unit);
                    self.by_size.insert(self.rank(place, id), (place, id, unit.clone()));
                }
                self.units.put(id, unit);
            }
            Record::Fighter(id, fighter) => self.fighters.put(id, fighter),
            Record::Log(id, line) => self.log.put(id, line),
            Record::Round(round) => self.round = round,
            Record::House(house) => self.house = house,
        }
    }

    fn rank(&self, place: f64, id: Id) -> usize {
        self.by_size.partition_point(|entry| (entry.0, entry.1) < (place, id))
    }

    pub fn keys(&self) -> Vec<Key> {
        let units = self.units.0.iter().map(|(id, _)| Key::Unit(*id));
        let fighters = self.fighters.0.iter().map(|(id, _)| Key::Fighter(*id));
        let log = self.log.0.iter().map(|(id, _)| Key::Log(*id));
        units.chain(fighters).chain(log).chain([Key::Round, Key::House]).collect()
    }

    pub fn unit(&self, id: Id) -> Option<&Arc<Unit>> {
        self.units.get(id)
    }

    /// Smallest first.
    pub fn units(&self) -> impl DoubleEndedIterator<Item = (Id, &Arc<Unit>)> + ExactSizeIterator {
        self.by_size.iter().map(|(_, id, unit)| (*id, unit))
    }

    /// The units whose name or notes hold `text`, in any letter case.
    pub fn search(&self, text: &str) -> impl Iterator<Item = (Id, &Arc<Unit>)> {
        let wanted = text.trim().to_lowercase();
        self.units().filter(move |(_, unit)| {
            let holds = |text: &str| !text.is_empty() && text.to_lowercase().contains(&wanted);
            wanted.is_empty()
                || holds(&unit.name)
                || holds(&unit.notes)
                || (unit.name.is_empty() && holds(&unit.title()))
        })
    }

    /// Whether a unit just like this one is saved.
    pub fn has_twin(&self, unit: &Unit) -> bool {
        let place = place_by_size(unit);
        let same_size =
            self.by_size[self.rank(place, 0)..].iter().take_while(|entry| entry.0 == place);
        let mut alike = same_size.map(|entry| &entry.2).filter(|saved| saved.name == unit.name);
        alike.any(|saved| **saved == Unit { sample: saved.sample, ..unit.clone() })
    }

    pub fn fighter(&self, id: Id) -> Option<&Fighter> {
        self.fighters.get(id).map(Arc::as_ref)
    }

    /// In the order that they joined, side by side.
    pub fn fighters(&self) -> Vec<(Id, Combatant<'_>)> {
        let on = |side: &'static super::Side| {
            let members = self.fighters.0.iter().filter(move |(_, fighter)| fighter.side == *side);
            members.filter_map(|(id, _)| Some((*id, self.combatant(Who::Fighter(*id))?)))
        };
        <super::Side as crate::notation::Named>::ALL.iter().flat_map(on).collect()
    }

    /// The fighters that are copies of a unit.
    pub fn copies(&self, unit: Id) -> impl Iterator<Item = (Id, &Fighter)> {
        let all = self.fighters.0.iter().map(|(id, fighter)| (*id, &**fighter));
        all.filter(move |(_, fighter)| fighter.unit == unit)
    }

    /// A unit that is in the fight attacks as it stands there.
    pub fn as_it_stands(&self, unit: Id) -> Who {
        self.copies(unit).next().map_or(Who::Unit(unit), |(fighter, _)| Who::Fighter(fighter))
    }

    /// The saved unit behind a side.
    pub fn unit_id(&self, who: Who) -> Option<Id> {
        match who {
            Who::Unit(id) => Some(id),
            Who::Fighter(id) => self.fighter(id).map(|fighter| fighter.unit),
        }
    }

    pub fn combatant(&self, who: Who) -> Option<Combatant<'_>> {
        let fighter = who.fighter().and_then(|id| self.fighter(id));
        Some(Combatant { unit: self.unit(self.unit_id(who)?)?, fighter })
    }

    pub fn log(&self) -> impl DoubleEndedIterator<Item = (Id, &str)> + ExactSizeIterator {
        self.log.0.iter().map(|(id, line)| (*id, line.as_str()))
    }

    pub fn round(&self) -> i32 {
        self.round.get()
    }

    pub fn house(&self) -> &Arc<House> {
        &self.house
    }
}
