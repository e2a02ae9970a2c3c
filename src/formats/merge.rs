//! Restoring a backup onto a campaign that may have things of its own.

use std::collections::BTreeSet;

use super::backup::Backup;
use super::twins::under_own_ids;
use crate::campaign::{Campaign, Key, Record};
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
pub struct Comparison {
    pub new: usize,
    pub same: usize,
    /// The campaign's names for the units and encounters that differ.
    pub differing: Vec<String>,
    /// New units that have the name of a saved one, and would stand beside it.
    pub namesakes: Vec<String>,
    /// Saved units that the backup lacks.
    pub missing: usize,
    pub fighters: usize,
    pub encounters: usize,
    pub units: usize,
    pub has_house_rules: bool,
}

impl Backup {
    /// A merge takes the fight or the house rules only where the campaign has none of its own.
    pub fn usual_merge(&self, campaign: &Campaign) -> MergeOptions {
        let has = |wanted: fn(&Record) -> bool| self.records.iter().any(wanted);
        // A party is kept between fights, so it counts as one.
        let has_party = campaign.fighters().len() > 0 && !campaign.is_fighting();
        MergeOptions {
            differing: true,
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
        let records = match options.nothing_else {
            true => self.records.clone(),
            false => under_own_ids(&self.records, campaign),
        };
        let is_taken_over = |key: &Key| match key {
            Key::Unit(_) | Key::Encounter(_) => options.nothing_else,
            Key::House => options.house,
            Key::Fighter(_) | Key::Log(_) | Key::Fight => options.fight,
        };
        let is_fighting = |unit| {
            records.iter().any(|it| matches!(it, Record::Fighter(_, Some(it)) if it.unit == unit))
        };
        let is_wanted = |record: &&Record| match (record, record.key()) {
            (_, key) if is_taken_over(&key) => true,
            // A sample that was removed stays removed, unless the fight that is taken needs it.
            (Record::Unit(id, Some(unit)), _) if unit.sample => {
                options.fight && is_fighting(*id) && !campaign.is_saved(*id)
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

    pub fn compare(&self, campaign: &Campaign) -> Comparison {
        let mut tally = Comparison { missing: campaign.units().len(), ..Comparison::default() };
        let names = BTreeSet::from_iter(campaign.units().map(|(_, unit)| &unit.name));
        for record in &under_own_ids(&self.records, campaign) {
            match (record, campaign.get(record.key())) {
                (Record::Unit(_, Some(unit)), Record::Unit(_, saved)) => {
                    tally.units += 1;
                    tally.missing -= usize::from(saved.is_some());
                    match saved {
                        _ if unit.sample => {}
                        None => {
                            tally.new += 1;
                            tally
                                .namesakes
                                .extend(names.contains(&unit.name).then(|| unit.title()));
                        }
                        Some(saved) if saved.is_like(unit) => tally.same += 1,
                        Some(saved) => tally.differing.push(saved.title()),
                    }
                }
                (Record::Encounter(_, sent), Record::Encounter(_, saved)) => {
                    tally.encounters += 1;
                    let differs = saved.filter(|saved| Some(saved) != sent.as_ref());
                    tally.differing.extend(differs.map(|saved| saved.name.clone()));
                }
                (Record::Fighter(..), _) => tally.fighters += 1,
                (Record::House(_), _) => tally.has_house_rules = true,
                _ => {}
            }
        }
        tally
    }
}
