//! Restoring a backup onto a campaign that may have things of its own.

use std::collections::{BTreeMap, BTreeSet};

use super::backup::Backup;
use super::twins::under_own_ids;
use crate::campaign::{Campaign, Key, Record, Unit};
use crate::rules::House;

/// What is taken from a backup, besides the units and encounters that the campaign lacks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MergeOptions {
    /// Its versions of the units and encounters that differ.
    pub differing: bool,
    /// Its fight and party, in place of the campaign's.
    pub fight: bool,
    pub house: bool,
    /// The campaign loses the units and encounters that the backup lacks.
    pub nothing_else: bool,
}

impl MergeOptions {
    pub const EVERYTHING: Self =
        Self { differing: true, fight: true, house: true, nothing_else: true };
}

/// How a backup compares with the campaign.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MergePreview {
    pub new: usize,
    pub same: usize,
    /// The campaign's names for the units and encounters that differ.
    pub differing: Vec<String>,
    /// New units that have the name of a saved one, and would stand beside it.
    pub namesakes: Vec<String>,
    /// Saved units that the backup lacks.
    pub missing: usize,
    /// The names of the saved encounters that the backup lacks.
    pub missing_encounters: Vec<String>,
    pub fighters: usize,
    pub encounters: usize,
    pub units: usize,
    pub has_house_rules: bool,
}

impl Backup {
    /// Overwrites nothing. It takes the fight or house rules only where the campaign has none.
    pub fn usual_merge(&self, campaign: &Campaign) -> MergeOptions {
        let has = |wanted: fn(&Record) -> bool| self.records.iter().any(wanted);
        // A party is kept between fights, so it counts as one.
        let has_party = campaign.fighters().len() > 0 && !campaign.is_fighting();
        MergeOptions {
            differing: false,
            fight: has(|record| matches!(record, Record::Fighter(..)))
                && !campaign.has_own_fight()
                && !has_party,
            house: has(|record| matches!(record, Record::House(_)))
                && **campaign.house() == House::default(),
            nothing_else: false,
        }
    }

    /// What to put on the campaign, starting with whatever is cleared from it.
    pub fn records_for(&self, campaign: &Campaign, options: MergeOptions) -> Vec<Record> {
        let records = if options.nothing_else {
            self.records.clone()
        } else {
            under_own_ids(&self.records, campaign)
        };
        let is_taken_over = |key: &Key| match key {
            Key::Unit(_) | Key::Encounter(_) => options.nothing_else,
            Key::House => options.house,
            Key::Fighter(_) | Key::Log(_) | Key::Fight => options.fight,
        };
        let is_fighting = |unit| {
            records.iter().any(|record| matches!(record, Record::Fighter(_, Some(fighter)) if fighter.unit == unit))
        };
        let is_wanted = |record: &&Record| match (record, record.key()) {
            (_, key) if is_taken_over(&key) => true,
            // A sample that was removed stays removed, unless the fight that is taken needs it.
            (Record::Unit(id, Some(unit)), _) if unit.sample => {
                options.fight && is_fighting(*id) && !campaign.is_saved(*id)
            }
            // Yours stays if it differs only in where it came from.
            (Record::Unit(id, Some(unit)), _) if campaign.is_saved(*id) => {
                options.differing && !campaign.unit(*id).is_some_and(|saved| saved.is_like(unit))
            }
            (Record::Unit(..) | Record::Encounter(..), key) => {
                options.differing || campaign.get(key) == Record::absent(key)
            }
            _ => false,
        };
        let mut held: Vec<Key> = records.iter().map(Record::key).collect();
        held.sort();
        let lacking =
            campaign.keys().into_iter().rev().filter(|key| held.binary_search(key).is_err());
        let cleared = lacking.filter(is_taken_over).map(Record::absent);
        cleared.chain(records.iter().filter(is_wanted).cloned()).collect()
    }

    pub fn compare(&self, campaign: &Campaign) -> MergePreview {
        let mut preview =
            MergePreview { missing: campaign.units().len(), ..MergePreview::default() };
        let names: BTreeSet<&String> = campaign.units().map(|(_, unit)| &unit.name).collect();
        let mut unmatched: BTreeMap<_, _> = campaign.encounters().collect();
        for record in &under_own_ids(&self.records, campaign) {
            match (record, campaign.get(record.key())) {
                (Record::Unit(_, Some(unit)), Record::Unit(_, saved)) => {
                    preview.add_unit(unit, saved.as_deref(), names.contains(&unit.name));
                }
                (Record::Encounter(id, sent), _) => {
                    preview.encounters += 1;
                    if let Some(saved) = unmatched.remove(id)
                        && Some(saved) != sent.as_ref()
                    {
                        preview.differing.push(saved.name.clone());
                    }
                }
                (Record::Fighter(..), _) => preview.fighters += 1,
                (Record::House(_), _) => preview.has_house_rules = true,
                _ => {}
            }
        }
        preview.missing_encounters = unmatched.values().map(|saved| saved.name.clone()).collect();
        preview
    }
}

impl MergePreview {
    fn add_unit(&mut self, unit: &Unit, saved: Option<&Unit>, is_name_taken: bool) {
        self.units += 1;
        if saved.is_some() {
            self.missing -= 1;
        }
        if unit.sample {
            return;
        }
        match saved {
            Some(saved) if saved.is_like(unit) => self.same += 1,
            Some(saved) => self.differing.push(saved.title()),
            None => {
                self.new += 1;
                if is_name_taken {
                    self.namesakes.push(unit.title());
                }
            }
        }
    }
}

/// Whether putting `records` on the campaign as it is `now` would undo a change made since it was
/// `previewed`, which the GM has therefore not been shown.
pub fn overwrites_newer_work(records: &[Record], previewed: &Campaign, now: &Campaign) -> bool {
    records.iter().any(|record| {
        let stored = now.get(record.key());
        stored != *record && stored != previewed.get(record.key())
    })
}
