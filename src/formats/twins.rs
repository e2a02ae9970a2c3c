//! What came by a link has an id of its own, so a backup from the same source would double it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::campaign::{Campaign, Id, Key, Record};

/// The records, with the campaign's ids for the units and encounters that it has just the like of.
pub(super) fn under_own_ids(records: &[Record], campaign: &Campaign) -> Vec<Record> {
    let held: BTreeSet<Key> = records.iter().map(Record::key).collect();
    let unit_ids = twin_units(records, campaign, &held);
    let own = |id: Id| unit_ids.get(&id).copied().unwrap_or(id);
    let mut spare_encounters = Vec::from_iter(
        campaign.encounters().filter(|(id, _)| !held.contains(&Key::Encounter(*id))),
    );

    let mut records = records.to_vec();
    for record in &mut records {
        match record {
            Record::Unit(id, _) => *id = own(*id),
            Record::Fighter(_, Some(fighter)) => Arc::make_mut(fighter).unit = own(fighter.unit),
            Record::Encounter(id, Some(encounter)) => {
                Arc::make_mut(encounter).replace_units(|member| Some(own(member.unit)));
                let twin = spare_encounters.iter().position(|(_, spare)| *spare == encounter);
                if let Some(place) = twin
                    && campaign.encounter(*id).is_none()
                {
                    *id = spare_encounters.swap_remove(place).0;
                }
            }
            _ => {}
        }
    }
    records
}

/// For each unit that the campaign lacks, the id of a twin that the records lack.
fn twin_units(records: &[Record], campaign: &Campaign, held: &BTreeSet<Key>) -> BTreeMap<Id, Id> {
    let mut spare_by_name: BTreeMap<&str, Vec<_>> = BTreeMap::new();
    for (id, unit) in campaign.units().filter(|(id, _)| !held.contains(&Key::Unit(*id))) {
        spare_by_name.entry(&unit.name).or_default().push((id, unit));
    }
    let twin = |record: &Record| match record {
        Record::Unit(id, Some(unit)) if campaign.unit(*id).is_none() => {
            let namesakes = spare_by_name.get_mut(unit.name.as_str())?;
            let place = namesakes.iter().position(|(_, spare)| spare.is_like(unit))?;
            Some((*id, namesakes.swap_remove(place).0))
        }
        _ => None,
    };
    records.iter().filter_map(twin).collect()
}
