//! Several campaigns: which there are, which is open, and reaching the records of any of them.

use super::campaign_records::CampaignRecords;
use super::{
    Campaign, CampaignDetails, CampaignId, FIRST_CAMPAIGN, FullKey, FullRecord, Id, Key, Record,
};

impl Campaign {
    pub fn open_id(&self) -> CampaignId {
        self.open_id
    }

    /// From now on, whatever names no campaign is about this one.
    pub fn open(&mut self, id: CampaignId) {
        if id == self.open_id {
            return;
        }
        let opened = match self.closed.iter().position(|(closed, _)| *closed == id) {
            Some(place) => self.closed.remove(place).1,
            None => CampaignRecords::default(),
        };
        let left = std::mem::replace(&mut self.own, opened);
        if !left.is_empty() {
            let place = self.closed.partition_point(|(closed, _)| *closed < self.open_id);
            self.closed.insert(place, (self.open_id, left));
        }
        self.open_id = id;
    }

    /// If the open campaign has been deleted, opens the oldest that is left.
    pub fn open_another_if_gone(&mut self) {
        if self.own.details.is_none() && !self.has_campaign(self.open_id) {
            self.open(self.campaign_ids()[0]);
        }
    }

    /// Oldest first. A campaign exists while it has any record, and there is always one.
    pub fn campaign_ids(&self) -> Vec<CampaignId> {
        let mut ids = Vec::from_iter(self.closed.iter().map(|(id, _)| *id));
        if !self.own.is_empty() {
            ids.insert(ids.partition_point(|id| *id < self.open_id), self.open_id);
        }
        if ids.is_empty() { vec![FIRST_CAMPAIGN] } else { ids }
    }

    pub fn has_campaign(&self, id: CampaignId) -> bool {
        self.campaign_ids().contains(&id)
    }

    /// Only the campaign that a GM starts with can exist and be blank.
    pub fn is_blank(&self, id: CampaignId) -> bool {
        self.records_of(id).is_none_or(CampaignRecords::is_empty)
    }

    pub fn has_several(&self) -> bool {
        !self.closed.is_empty()
    }

    pub fn campaign_named(&self, name: &str) -> Option<CampaignId> {
        self.campaign_ids().into_iter().find(|id| self.details_of(*id).has_name(name))
    }

    pub fn details(&self) -> CampaignDetails {
        self.details_of(self.open_id)
    }

    pub fn details_of(&self, id: CampaignId) -> CampaignDetails {
        let saved = self.records_of(id).and_then(|own| own.details.as_deref());
        saved.unwrap_or(&self.default_details).clone()
    }

    /// For a campaign that has no details of its own. Formats 1 and 2 kept them with the settings.
    pub fn set_default_details(&mut self, details: CampaignDetails) {
        self.default_details = details;
    }

    pub(super) fn records_of(&self, id: CampaignId) -> Option<&CampaignRecords> {
        if id == self.open_id {
            return Some(&self.own);
        }
        self.closed.iter().find(|(closed, _)| *closed == id).map(|(_, own)| own)
    }

    /// The units that a campaign's fighters and encounters are made of, with repeats.
    pub fn units_in(&self, id: CampaignId) -> Vec<Id> {
        self.records_of(id).map(CampaignRecords::units_named).unwrap_or_default()
    }

    /// As [`Self::get`], in any campaign.
    pub fn get_full(&self, FullKey { key, campaign }: FullKey) -> FullRecord {
        let record = match (key, self.records_of(campaign)) {
            (Key::Unit(_), _) => self.get(key),
            (_, Some(own)) => own.get(key),
            (_, None) => Record::absent(key),
        };
        FullRecord { record, campaign }
    }

    /// As [`Self::put`], in any campaign.
    pub fn put_full(&mut self, FullRecord { record, campaign }: FullRecord) {
        if campaign == self.open_id || matches!(record, Record::Unit(..)) {
            return self.put(record);
        }
        let place = self.closed.partition_point(|(closed, _)| *closed < campaign);
        if self.records_of(campaign).is_none() {
            self.closed.insert(place, (campaign, CampaignRecords::default()));
        }
        let (_, own) = &mut self.closed[place];
        own.put(record);
        if own.is_empty() {
            self.closed.remove(place);
        }
    }

    /// The keys of the saved units, and of every campaign's own records.
    pub fn full_keys(&self) -> Vec<FullKey> {
        let mut keys = Vec::from_iter(self.unit_keys().map(FullKey::from));
        for id in self.campaign_ids() {
            keys.extend(self.own_keys(id));
        }
        keys
    }

    pub fn own_keys(&self, id: CampaignId) -> Vec<FullKey> {
        let keys = self.records_of(id).map(CampaignRecords::keys).unwrap_or_default();
        keys.into_iter().map(|key| key.in_campaign(id)).collect()
    }
}
