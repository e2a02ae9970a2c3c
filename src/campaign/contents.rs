//! The open campaign's records, and ways to look things up in them.

use std::sync::Arc;

use super::campaign_records::CampaignRecords;
use super::id_map::IdMap;
use super::library::starters;
use super::{
    CampaignDetails, CampaignId, Combatant, Encounter, Fight, Fighter, Id, Key, Record, Unit,
};
use crate::rules::House;

/// The campaign that is open, with the units. It also carries the GM's other campaigns, which only
/// `switching.rs` reaches.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Campaign {
    units: IdMap<Unit>,
    /// The units again with their lengths in meters, smallest first, so that a long list needs no
    /// sorting on a keystroke.
    by_size: Vec<(f64, Id, Arc<Unit>)>,
    /// Ready-made units, which are never saved. A saved unit with the same id takes one's place.
    library: IdMap<Unit>,
    /// Whether the fetched part of the library has arrived.
    has_library: bool,
    pub(super) open_id: CampaignId,
    pub(super) own: CampaignRecords,
    /// The other campaigns, in order of id. None of them is empty.
    pub(super) closed: Vec<(CampaignId, CampaignRecords)>,
    pub(super) default_details: CampaignDetails,
}

/// The clock gives no higher id. One that is higher came from a file that was edited by hand.
const HIGHEST_CLOCK_ID: Id = 1 << 53;

fn meters_of(unit: &Unit) -> f64 {
    unit.sizes.scale.map_or_else(|| unit.sizes.length(), |size| size.middle()).meters()
}

impl Campaign {
    /// An empty campaign, with the built-in part of the library.
    pub fn with_starters() -> Self {
        let mut campaign = Self::default();
        campaign.add_to_library(starters());
        campaign.has_library = false;
        campaign
    }

    pub fn get(&self, key: Key) -> Record {
        match key {
            Key::Unit(id) => Record::Unit(id, self.units.get(id).cloned()),
            _ => self.own.get(key),
        }
    }

    pub fn put(&mut self, record: Record) {
        match record {
            Record::Unit(id, unit) => self.put_unit(id, unit),
            _ => self.own.put(record),
        }
    }

    fn put_unit(&mut self, id: Id, unit: Option<Arc<Unit>>) {
        if let Some(old) = self.units.get(id) {
            self.by_size.remove(self.rank(meters_of(old), id));
        }
        if let Some(unit) = &unit {
            let meters = meters_of(unit);
            self.by_size.insert(self.rank(meters, id), (meters, id, unit.clone()));
        }
        self.units.put(id, unit);
    }

    /// Where a unit of this length stands in `by_size`.
    fn rank(&self, meters: f64, id: Id) -> usize {
        self.by_size.partition_point(|&(others, other_id, _)| (others, other_id) < (meters, id))
    }

    pub(super) fn unit_keys(&self) -> impl Iterator<Item = Key> {
        self.units.iter().map(|(id, _)| Key::Unit(id))
    }

    /// New ids start above this, even if the clock that made it ran ahead.
    pub(super) fn last_id(&self) -> Id {
        fn last<T>(records: &IdMap<T>) -> Id {
            let mut ids = records.iter().map(|(id, _)| id);
            ids.rfind(|id| *id <= HIGHEST_CLOCK_ID).unwrap_or(0)
        }
        let CampaignRecords { encounters, fighters, log, .. } = &self.own;
        last(&self.units).max(last(encounters)).max(last(fighters)).max(last(log))
    }

    /// Whether an id above [`Self::last_id`] is in use all the same.
    pub(super) fn is_taken(&self, id: Id) -> bool {
        id > HIGHEST_CLOCK_ID
            && (self.is_saved(id)
                || self.encounter(id).is_some()
                || self.own.log.get(id).is_some()
                || self.fighters().any(|(own, fighter)| own == id || fighter.group == id))
    }

    pub fn add_to_library(&mut self, units: Vec<(Id, Arc<Unit>)>) {
        for (id, unit) in units {
            self.library.put(id, Some(unit));
        }
        self.has_library = true;
    }

    pub(super) fn has_library(&self) -> bool {
        self.has_library
    }

    /// A saved unit, or else the library's.
    pub fn unit(&self, id: Id) -> Option<&Arc<Unit>> {
        self.units.get(id).or(self.library.get(id))
    }

    /// The unit of this name, in any letter case. A saved unit comes before the library's.
    pub fn unit_named(&self, name: &str) -> Option<Id> {
        let name = name.trim().to_lowercase();
        let mut units = self.units.iter().chain(self.library());
        units.find(|(_, unit)| unit.title().to_lowercase() == name).map(|(id, _)| id)
    }

    pub fn is_saved(&self, unit: Id) -> bool {
        self.units.get(unit).is_some()
    }

    /// The saved units, smallest first.
    pub fn units(&self) -> impl DoubleEndedIterator<Item = (Id, &Arc<Unit>)> + ExactSizeIterator {
        self.by_size.iter().map(|(_, id, unit)| (*id, unit))
    }

    /// The library's units that no saved unit has replaced.
    pub fn library(&self) -> impl Iterator<Item = (Id, &Arc<Unit>)> {
        self.library.iter().filter(|(id, _)| !self.is_saved(*id))
    }

    pub(super) fn library_unit(&self, id: Id) -> Option<&Arc<Unit>> {
        self.library.get(id)
    }

    /// A saved or library unit that is just like this one.
    pub fn twin(&self, unit: &Unit) -> Option<Id> {
        let meters = meters_of(unit);
        let no_smaller = &self.by_size[self.rank(meters, 0)..];
        let same_size = no_smaller.iter().take_while(|(others, ..)| *others == meters);
        let mut candidates = same_size.map(|(_, id, unit)| (*id, unit)).chain(self.library());
        candidates.find(|(_, other)| other.is_like(unit)).map(|(id, _)| id)
    }

    pub fn has_twin(&self, unit: &Unit) -> bool {
        self.twin(unit).is_some()
    }

    pub fn encounter(&self, id: Id) -> Option<&Arc<Encounter>> {
        self.own.encounters.get(id)
    }

    /// In the order that they were made.
    pub fn encounters(&self) -> impl ExactSizeIterator<Item = (Id, &Arc<Encounter>)> {
        self.own.encounters.iter()
    }

    pub fn fighter(&self, id: Id) -> Option<&Fighter> {
        self.own.fighters.get(id).map(Arc::as_ref)
    }

    /// In the order that they joined. Between fights, they are the party.
    pub fn fighters(&self) -> impl ExactSizeIterator<Item = (Id, &Fighter)> {
        self.own.fighters.iter().map(|(id, fighter)| (id, &**fighter))
    }

    /// The fighters that are copies of a unit.
    pub fn copies(&self, unit: Id) -> impl Iterator<Item = (Id, &Fighter)> {
        self.fighters().filter(move |(_, fighter)| fighter.unit == unit)
    }

    /// A fighter as the rules see it.
    pub fn combatant(&self, fighter: Id) -> Option<Combatant<'_>> {
        let Fighter { unit, number, state, .. } = self.fighter(fighter)?;
        Some(Combatant { unit: self.unit(*unit)?, state, number: *number })
    }

    pub fn log(&self) -> impl DoubleEndedIterator<Item = (Id, &str)> + ExactSizeIterator {
        self.own.log.iter().map(|(id, line)| (id, line.as_str()))
    }

    pub fn fight(&self) -> &Arc<Fight> {
        &self.own.fight
    }

    pub fn house(&self) -> &Arc<House> {
        &self.own.house
    }
}
