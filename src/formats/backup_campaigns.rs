//! The campaigns in a backup: taking one out alone, and finding which of the GM's each one is.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::backup::Backup;
use crate::campaign::library::FIRST_OWN_ID;
use crate::campaign::{
    Campaign, CampaignDetails, CampaignId, FIRST_CAMPAIGN, FullRecord, Key, Record,
};

/// For each of a backup's campaigns, the id that it is restored under.
pub(super) type Destinations = BTreeMap<CampaignId, CampaignId>;

/// The open campaign's records, with the saved units that its party and encounters are made of.
pub fn open_campaign_alone(campaign: &Campaign) -> Vec<FullRecord> {
    let id = campaign.open_id();
    let mut records =
        Vec::from_iter(campaign.full_keys().into_iter().map(|key| campaign.get_full(key)));
    records.retain(|full| full.record.key() != Key::Details);
    records.push(details_record(id, campaign.details()));
    one_campaign(records, id)
}

fn details_record(id: CampaignId, details: CampaignDetails) -> FullRecord {
    Record::Details(Some(Arc::new(details))).in_campaign(id)
}

fn one_campaign(mut records: Vec<FullRecord>, id: CampaignId) -> Vec<FullRecord> {
    let mut units = BTreeSet::new();
    for full in records.iter().filter(|full| full.campaign == id) {
        units.extend(full.record.units_named());
        if let Record::Fight(fight) = &full.record {
            units.extend(fight.removed.iter().map(|fighter| fighter.unit));
        }
    }
    records.retain(|full| match full.record {
        Record::Unit(unit, _) => units.contains(&unit),
        _ => full.campaign == id,
    });
    records
}

impl Backup {
    /// Oldest first. There is always one.
    pub fn campaign_ids(&self) -> Vec<CampaignId> {
        let own = self.records.iter().filter(|full| !full.record.key().is_unit());
        let ids: BTreeSet<CampaignId> = own.map(|full| full.campaign).collect();
        if ids.is_empty() { vec![FIRST_CAMPAIGN] } else { Vec::from_iter(ids) }
    }

    /// A campaign with no details of its own has the game and measures of the backup's settings.
    pub fn details_of(&self, id: CampaignId) -> Option<CampaignDetails> {
        for full in &self.records {
            if let Record::Details(Some(details)) = &full.record
                && full.campaign == id
            {
                return Some(CampaignDetails::clone(details));
            }
        }
        self.settings.map(|settings| settings.default_details())
    }

    pub fn title_of(&self, id: CampaignId) -> String {
        self.details_of(id).unwrap_or_default().title()
    }

    /// As if only this campaign had been backed up.
    pub fn narrowed_to(&self, id: CampaignId) -> Self {
        let mut narrowed = self.clone();
        narrowed.records = one_campaign(narrowed.records, id);
        narrowed.only_campaign = Some(id);
        narrowed
    }

    /// The campaign to open once this has been restored, where it holds just one.
    pub fn campaign_to_open(&self, campaign: &Campaign) -> Option<CampaignId> {
        let [id] = self.campaign_ids()[..] else { return None };
        self.destinations(campaign).get(&id).copied()
    }

    /// A campaign goes to the GM's own version of it, or else to one of its name, or else is new.
    pub(super) fn destinations(&self, campaign: &Campaign) -> Destinations {
        let ids = self.campaign_ids();
        let mut destinations = Destinations::new();
        for &id in &ids {
            let name = self.details_of(id).unwrap_or_default().name;
            let is_free = |other: &CampaignId| {
                !ids.contains(other) && !destinations.values().any(|taken| taken == other)
            };
            let destination = if self.is_version_of_own(id, &name, campaign) {
                id
            } else if let Some(namesake) = campaign.campaign_named(&name).filter(is_free) {
                namesake
            } else if campaign.is_blank(id) {
                id
            } else {
                id_from_name(&name)
            };
            destinations.insert(id, destination);
        }
        destinations
    }

    /// The GM's campaigns that it would be merged into. Its others come whole.
    pub(super) fn matched_campaigns(&self, campaign: &Campaign) -> Vec<CampaignId> {
        let mut matched = Vec::new();
        for (id, destination) in self.destinations(campaign) {
            let is_named = self.details_of(id).is_some_and(|details| !details.name.is_empty());
            let fills_a_blank = is_named && campaign.is_blank(destination);
            if campaign.has_campaign(destination) && !fills_a_blank {
                matched.push(destination);
            }
        }
        matched
    }

    /// Every device has a first campaign, so that id alone does not show two to be the same.
    fn is_version_of_own(&self, id: CampaignId, name: &str, campaign: &Campaign) -> bool {
        if !campaign.has_campaign(id) {
            return false;
        }
        // A backup from before there were several may be of a campaign that has been named since.
        let knew_no_other = self.only_campaign.is_none() && self.campaign_ids().len() == 1;
        let has_same_name = campaign.details_of(id).name.to_lowercase() == name.to_lowercase();
        if id != FIRST_CAMPAIGN || has_same_name || (name.is_empty() && knew_no_other) {
            return true;
        }
        let own_keys = campaign.own_keys(id);
        self.records.iter().any(|full| match full.record.key() {
            Key::Encounter(record) | Key::Fighter(record) | Key::Log(record) => {
                record >= FIRST_OWN_ID && own_keys.contains(&full.key())
            }
            _ => false,
        })
    }

    /// The records under their destinations, with each campaign's details as a record.
    pub(super) fn records_at(&self, destinations: &Destinations) -> Vec<FullRecord> {
        let mut records = Vec::new();
        for (id, destination) in destinations {
            records
                .extend(self.details_of(*id).map(|details| details_record(*destination, details)));
        }
        for FullRecord { record, campaign } in &self.records {
            if record.key() != Key::Details {
                let destination = destinations.get(campaign).unwrap_or(campaign);
                records.push(record.clone().in_campaign(*destination));
            }
        }
        records
    }
}

/// The same for the same name, so that restoring a second time finds the campaign again. It is below
/// any id that a clock gives.
fn id_from_name(name: &str) -> CampaignId {
    let mut hash = 0;
    for byte in name.bytes() {
        hash = (hash * 251 + CampaignId::from(byte)) % ((1 << 48) - 59);
    }
    hash + 1
}
