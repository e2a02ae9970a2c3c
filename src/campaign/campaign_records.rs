//! The records that belong to one campaign: all but the units, which every campaign shares.

use std::sync::Arc;

use super::id_map::IdMap;
use super::{CampaignDetails, Encounter, Fight, Fighter, Id, Key, Record};
use crate::rules::House;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct CampaignRecords {
    pub details: Option<Arc<CampaignDetails>>,
    pub encounters: IdMap<Encounter>,
    pub fighters: IdMap<Fighter>,
    pub log: IdMap<String>,
    pub fight: Arc<Fight>,
    pub house: Arc<House>,
}

impl CampaignRecords {
    pub fn get(&self, key: Key) -> Record {
        match key {
            Key::Unit(_) => Record::absent(key),
            Key::Details => Record::Details(self.details.clone()),
            Key::Encounter(id) => Record::Encounter(id, self.encounters.get(id).cloned()),
            Key::Fighter(id) => Record::Fighter(id, self.fighters.get(id).cloned()),
            Key::Log(id) => Record::Log(id, self.log.get(id).cloned()),
            Key::Fight => Record::Fight(self.fight.clone()),
            Key::House => Record::House(self.house.clone()),
        }
    }

    pub fn put(&mut self, record: Record) {
        match record {
            Record::Unit(..) => {}
            Record::Details(details) => self.details = details,
            Record::Encounter(id, encounter) => self.encounters.put(id, encounter),
            Record::Fighter(id, fighter) => self.fighters.put(id, fighter),
            Record::Log(id, line) => self.log.put(id, line),
            Record::Fight(fight) => self.fight = fight,
            Record::House(house) => self.house = house,
        }
    }

    pub fn keys(&self) -> Vec<Key> {
        let mut keys = Vec::new();
        if self.details.is_some() {
            keys.push(Key::Details);
        }
        keys.extend(self.encounters.iter().map(|(id, _)| Key::Encounter(id)));
        keys.extend(self.fighters.iter().map(|(id, _)| Key::Fighter(id)));
        keys.extend(self.log.iter().map(|(id, _)| Key::Log(id)));
        keys.extend([Key::Fight, Key::House]);
        keys
    }

    pub fn is_empty(&self) -> bool {
        self.details.is_none() && *self == Self::default()
    }

    /// The units that its fighters and encounters are made of, with repeats.
    pub fn units_named(&self) -> Vec<Id> {
        let mut units = Vec::from_iter(self.fighters.iter().map(|(_, fighter)| fighter.unit));
        for (_, encounter) in self.encounters.iter() {
            units.extend(encounter.members.iter().map(|member| member.unit));
        }
        units
    }
}
