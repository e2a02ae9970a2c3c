//! How a backup compares with what the GM has, before any of it is restored.

use std::collections::BTreeSet;

use super::backup::Backup;
use super::twins::with_local_ids;
use crate::campaign::{Campaign, CampaignDetails, FullKey, FullRecord, Record, Unit};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MergePreview {
    /// How many of its units the GM lacks.
    pub new: usize,
    /// The GM's names for the units and encounters that differ.
    pub differing: Vec<String>,
    /// New units that have the name of a saved one, and would stand beside it.
    pub namesakes: Vec<String>,
    /// Saved units that the backup lacks.
    pub missing: usize,
    /// The names of the saved encounters that the backup's campaigns lack.
    pub missing_encounters: Vec<String>,
    pub fighters: usize,
    pub encounters: usize,
    pub units: usize,
    pub has_house_rules: bool,

    /// The names of its campaigns that the GM lacks, which come whole.
    pub new_campaigns: Vec<String>,
    /// The GM's names for those that it would be merged into.
    pub matched_campaigns: Vec<String>,
    /// The GM's campaigns that it lacks.
    pub missing_campaigns: Vec<String>,
    /// Whether it has a fight or party, or house rules, for any of the matched campaigns.
    pub offers_fight: bool,
    pub offers_house: bool,
    /// The matched campaigns whose game or measures differ, as the backup has them.
    pub other_games: Vec<CampaignDetails>,
}

impl Backup {
    pub fn compare(&self, campaign: &Campaign) -> MergePreview {
        let mut preview =
            MergePreview { missing: campaign.units().len(), ..MergePreview::default() };
        let destinations = self.destinations(campaign);
        let matched = self.matched_campaigns(campaign);
        for (id, destination) in &destinations {
            if !matched.contains(destination) {
                preview.new_campaigns.push(self.title_of(*id));
            }
        }

        let names: BTreeSet<&String> = campaign.units().map(|(_, unit)| &unit.name).collect();
        let records = with_local_ids(self.records_at(&destinations), campaign);
        for full in &records {
            let is_matched = matched.contains(&full.campaign);
            match (&full.record, campaign.get_full(full.key()).record) {
                (Record::Unit(_, Some(unit)), Record::Unit(_, saved)) => {
                    preview.add_unit(unit, saved.as_deref(), names.contains(&unit.name));
                }
                (Record::Encounter(_, sent), Record::Encounter(_, saved)) => {
                    preview.encounters += 1;
                    if saved != *sent {
                        preview.differing.extend(saved.map(|saved| saved.name.clone()));
                    }
                }
                (Record::Fighter(..), _) => {
                    preview.fighters += 1;
                    preview.offers_fight |= is_matched;
                }
                (Record::House(_), _) => {
                    preview.has_house_rules = true;
                    preview.offers_house |= is_matched;
                }
                (Record::Details(Some(theirs)), _) if is_matched => {
                    let mine = campaign.details_of(full.campaign);
                    if (mine.rules, mine.system) != (theirs.rules, theirs.system) {
                        preview.other_games.push(CampaignDetails::clone(theirs));
                    }
                }
                _ => {}
            }
        }

        let held: BTreeSet<FullKey> = records.iter().map(FullRecord::key).collect();
        for id in campaign.campaign_ids() {
            let title = campaign.details_of(id).title();
            if matched.contains(&id) {
                preview.matched_campaigns.push(title);
                preview.add_missing_encounters(campaign, campaign.own_keys(id), &held);
            } else if !campaign.is_blank(id) {
                preview.missing_campaigns.push(title);
            }
        }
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
            Some(saved) if saved.is_like(unit) => {}
            Some(saved) => self.differing.push(saved.title()),
            None => {
                self.new += 1;
                if is_name_taken {
                    self.namesakes.push(unit.title());
                }
            }
        }
    }

    fn add_missing_encounters(
        &mut self,
        campaign: &Campaign,
        keys: Vec<FullKey>,
        held: &BTreeSet<FullKey>,
    ) {
        for key in keys {
            if let Record::Encounter(_, Some(encounter)) = campaign.get_full(key).record
                && !held.contains(&key)
            {
                self.missing_encounters.push(encounter.name.clone());
            }
        }
    }
}
