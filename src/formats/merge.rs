//! Restoring a backup onto campaigns that may have things of their own.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::backup::Backup;
use super::backup_campaigns::Destinations;
use super::twins::with_local_ids;
use crate::campaign::{Campaign, CampaignDetails, FullKey, FullRecord, Id, Key, Record};

/// What is taken from a backup, besides the units, encounters and whole campaigns that the GM lacks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MergeOptions {
    /// Its versions of the units and encounters that differ.
    pub differing: bool,
    /// Its fight and party, in place of the campaign's.
    pub fight: bool,
    pub house: bool,
    /// Its rule set and measures.
    pub game: bool,
    /// What the backup lacks is removed: from its own campaign, or from everything if it is a
    /// backup of everything.
    pub nothing_else: bool,
}

impl MergeOptions {
    pub const EVERYTHING: Self =
        Self { differing: true, fight: true, house: true, game: true, nothing_else: true };
}

impl Backup {
    /// Overwrites nothing. It takes a fight or house rules only where the campaign has none.
    pub fn usual_merge(&self, campaign: &Campaign) -> MergeOptions {
        let (mut brings_fight, mut brings_house) = (false, false);
        let (mut has_fight, mut has_house) = (false, false);
        let mut mine = campaign.clone();
        let matched = self.matched_campaigns(campaign);
        for (id, destination) in self.destinations(campaign) {
            if !matched.contains(&destination) {
                continue;
            }
            for full in self.records.iter().filter(|full| full.campaign == id) {
                brings_fight |= matches!(full.record, Record::Fighter(..));
                brings_house |= matches!(full.record, Record::House(_));
            }
            mine.open(destination);
            // A party is kept between fights, so it counts as one.
            has_fight |= mine.has_own_fight() || (mine.fighters().len() > 0 && !mine.is_fighting());
            has_house |= mine.get(Key::House) != Record::absent(Key::House);
        }
        let fight = brings_fight && !has_fight;
        MergeOptions {
            differing: false,
            fight,
            house: brings_house && !has_house,
            // A fight makes sense only under the rules that it was played by.
            game: fight || (campaign.units().len() == 0 && !has_fight),
            nothing_else: false,
        }
    }

    /// What to put on the campaigns, starting with whatever is cleared from them.
    pub fn records_for(&self, campaign: &Campaign, options: MergeOptions) -> Vec<FullRecord> {
        let changes = if options.nothing_else && self.only_campaign.is_none() {
            self.replace_everything(campaign)
        } else {
            self.merge(campaign, options)
        };
        without_needless_details(changes, campaign)
    }

    fn replace_everything(&self, campaign: &Campaign) -> Vec<FullRecord> {
        let in_place = Destinations::from_iter(self.campaign_ids().into_iter().map(|id| (id, id)));
        let records = self.records_at(&in_place);
        let mut changes = cleared(campaign, &records, &|_| true);
        changes.extend(records);
        changes
    }

    fn merge(&self, campaign: &Campaign, options: MergeOptions) -> Vec<FullRecord> {
        let destinations = self.destinations(campaign);
        let mut records = with_local_ids(self.records_at(&destinations), campaign);
        let matched = self.matched_campaigns(campaign);
        let (mut with_fighters, mut with_house) = (BTreeSet::new(), BTreeSet::new());
        for FullRecord { record, campaign: id } in &mut records {
            match record {
                Record::Fighter(..) => _ = with_fighters.insert(*id),
                Record::House(_) => _ = with_house.insert(*id),
                Record::Details(Some(theirs)) if matched.contains(id) => {
                    *theirs = Arc::new(merged_details(campaign.details_of(*id), theirs, options));
                }
                _ => {}
            }
        }
        // One checkbox covers every campaign, but takes nothing from one that it has nothing for.
        let is_taken_over = |FullKey { key, campaign: id }| match key {
            Key::Unit(_) => false,
            _ if !destinations.values().any(|destination| *destination == id) => false,
            _ if !matched.contains(&id) => true,
            Key::Details => false,
            _ if options.nothing_else => true,
            Key::Encounter(_) => false,
            Key::House => options.house && with_house.contains(&id),
            Key::Fighter(_) | Key::Log(_) | Key::Fight => {
                options.fight && with_fighters.contains(&id)
            }
        };
        let taken_over = records.iter().filter(|full| is_taken_over(full.key()));
        let needed: BTreeSet<Id> = taken_over.flat_map(|full| full.record.units_named()).collect();
        let is_wanted = |full: &FullRecord| match &full.record {
            _ if is_taken_over(full.key()) => true,
            Record::Details(_) => true,
            // A sample that was removed stays removed, unless what is taken needs it.
            Record::Unit(id, Some(unit)) if unit.sample => {
                needed.contains(id) && !campaign.is_saved(*id)
            }
            // Yours stays if it differs only in where it came from.
            Record::Unit(id, Some(unit)) if campaign.is_saved(*id) => {
                options.differing && !campaign.unit(*id).is_some_and(|saved| saved.is_like(unit))
            }
            Record::Unit(..) | Record::Encounter(..) => {
                options.differing || campaign.get_full(full.key()) == FullRecord::absent(full.key())
            }
            _ => false,
        };
        let mut changes = cleared(campaign, &records, &is_taken_over);
        changes.extend(records.into_iter().filter(is_wanted));
        changes
    }
}

/// Removes whatever is taken over, and is not among `records`.
fn cleared(
    campaign: &Campaign,
    records: &[FullRecord],
    is_taken_over: &dyn Fn(FullKey) -> bool,
) -> Vec<FullRecord> {
    let held: BTreeSet<FullKey> = records.iter().map(FullRecord::key).collect();
    let lacking = campaign.full_keys().into_iter().rev().filter(|key| !held.contains(key));
    lacking.filter(|key| is_taken_over(*key)).map(FullRecord::absent).collect()
}

fn merged_details(
    mut mine: CampaignDetails,
    theirs: &CampaignDetails,
    options: MergeOptions,
) -> CampaignDetails {
    if mine.name.is_empty() || (options.nothing_else && !theirs.name.is_empty()) {
        mine.name.clone_from(&theirs.name);
    }
    if options.game {
        mine.rules = theirs.rules;
        mine.system = theirs.system;
    }
    mine
}

/// Skips the open campaign's details if they are unchanged, so that such a restore is no step of undo.
fn without_needless_details(mut changes: Vec<FullRecord>, campaign: &Campaign) -> Vec<FullRecord> {
    let open = campaign.open_id();
    let is_elsewhere = |full: &FullRecord| !full.record.key().is_unit() && full.campaign != open;
    if !changes.iter().any(is_elsewhere) {
        let as_it_is = Record::Details(Some(Arc::new(campaign.details())));
        changes.retain(|full| full.record != as_it_is);
    }
    changes
}

/// Whether putting `records` on the campaign as it is `now` would undo a change made since it was
/// `previewed`, which the GM has therefore not been shown.
pub fn overwrites_newer_work(records: &[FullRecord], previewed: &Campaign, now: &Campaign) -> bool {
    records.iter().any(|record| {
        let stored = now.get_full(record.key());
        stored != *record && stored != previewed.get_full(record.key())
    })
}
