//! What came by a link has an id of its own, so a backup from the same source would double it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::campaign::{Campaign, FullKey, FullRecord, Id, Key, Record};

/// The records, with the campaign's ids for the units and encounters that it has just the like of.
pub(super) fn with_local_ids(mut records: Vec<FullRecord>, campaign: &Campaign) -> Vec<FullRecord> {
    let held: BTreeSet<FullKey> = records.iter().map(FullRecord::key).collect();
    let unit_ids = twin_units(&records, campaign, &held);
    let own = |id: Id| unit_ids.get(&id).copied().unwrap_or(id);
    let mut spare_encounters = Vec::new();
    for key in campaign.full_keys() {
        if let Key::Encounter(id) = key.key
            && !held.contains(&key)
        {
            spare_encounters.push((id, campaign.get_full(key)));
        }
    }

    let mut encounter_ids = BTreeMap::new();
    for full in &mut records {
        let is_new = campaign.get_full(full.key()) == FullRecord::absent(full.key());
        match &mut full.record {
            Record::Unit(id, _) => *id = own(*id),
            Record::Fighter(_, Some(fighter)) => Arc::make_mut(fighter).unit = own(fighter.unit),
            Record::Fight(fight) => {
                for fighter in &mut Arc::make_mut(fight).removed {
                    fighter.unit = own(fighter.unit);
                }
            }
            Record::Encounter(id, Some(encounter)) => {
                Arc::make_mut(encounter).replace_units(|member| Some(own(member.unit)));
                let is_twin = |(spare_id, spare): &(Id, FullRecord)| {
                    let like = Record::Encounter(*spare_id, Some(encounter.clone()));
                    *spare == like.in_campaign(full.campaign)
                };
                if is_new && let Some(place) = spare_encounters.iter().position(is_twin) {
                    let (own_id, _) = spare_encounters.swap_remove(place);
                    encounter_ids.insert(std::mem::replace(id, own_id), own_id);
                }
            }
            _ => {}
        }
    }
    for full in &mut records {
        follow_encounters(&mut full.record, &encounter_ids);
    }
    records
}

/// A fight, and each fighter in it, names the encounter that it came from.
fn follow_encounters(record: &mut Record, encounter_ids: &BTreeMap<Id, Id>) {
    let follow = |encounter: &mut Option<Id>| {
        *encounter = encounter.map(|id| encounter_ids.get(&id).copied().unwrap_or(id));
    };
    match record {
        Record::Fighter(_, Some(fighter)) => follow(&mut Arc::make_mut(fighter).encounter),
        Record::Fight(fight) => {
            let fight = Arc::make_mut(fight);
            follow(&mut fight.encounter);
            for fighter in &mut fight.removed {
                follow(&mut fighter.encounter);
            }
        }
        _ => {}
    }
}

/// For each unit that the campaign lacks, the id of a twin that the records lack.
fn twin_units(
    records: &[FullRecord],
    campaign: &Campaign,
    held: &BTreeSet<FullKey>,
) -> BTreeMap<Id, Id> {
    let mut spare_by_name: BTreeMap<&str, Vec<_>> = BTreeMap::new();
    for (id, unit) in campaign.units().filter(|(id, _)| !held.contains(&Key::Unit(*id).into())) {
        spare_by_name.entry(&unit.name).or_default().push((id, unit));
    }
    let twin = |full: &FullRecord| match &full.record {
        Record::Unit(id, Some(unit)) if campaign.unit(*id).is_none() => {
            let namesakes = spare_by_name.get_mut(unit.name.as_str())?;
            let place = namesakes.iter().position(|(_, spare)| spare.is_like(unit))?;
            Some((*id, namesakes.swap_remove(place).0))
        }
        _ => None,
    };
    records.iter().filter_map(twin).collect()
}
