//! Making, changing and deleting campaigns.

use std::sync::Arc;

use super::{Refusal, Transaction};
use crate::campaign::{CampaignDetails, CampaignId, ChangeKind, FullRecord, Record};
use crate::notation::System;
use crate::rules::RuleSet;

impl Transaction<'_, '_> {
    fn put_details(&mut self, details: CampaignDetails) {
        self.put(Record::Details(Some(Arc::new(details))));
    }

    /// Gives the open campaign a record of its details, so that it still exists with nothing in it.
    pub(super) fn pin_details(&mut self) {
        self.put_details(self.campaign.details());
    }

    fn edit_details(&mut self, change_kind: ChangeKind, details: CampaignDetails) {
        self.change_kind = change_kind;
        if details != self.campaign.details() {
            self.put_details(details);
        }
    }

    /// Makes an empty campaign with the open one's measures, and opens it.
    pub fn add_campaign(&mut self, name: &str, rules: RuleSet) -> Result<CampaignId, Refusal> {
        self.pin_details();
        let system = self.campaign.details().system;

        let mut id = self.new_id();
        while self.campaign.has_campaign(id) {
            id = self.new_id();
        }
        self.campaign.open(id);
        let details = CampaignDetails { name: name.into(), rules, system };
        self.change_kind = ChangeKind::AddedCampaign(details.title());
        self.put_details(details);
        Ok(id)
    }

    pub fn rename_campaign(&mut self, name: &str) -> Result<(), Refusal> {
        let details = CampaignDetails { name: name.into(), ..self.campaign.details() };
        self.edit_details(ChangeKind::RenamedCampaign, details);
        Ok(())
    }

    pub fn set_rules(&mut self, rules: RuleSet) -> Result<(), Refusal> {
        let details = CampaignDetails { rules, ..self.campaign.details() };
        self.edit_details(ChangeKind::ChangedGame, details);
        Ok(())
    }

    pub fn set_measures(&mut self, system: System) -> Result<(), Refusal> {
        let details = CampaignDetails { system, ..self.campaign.details() };
        self.edit_details(ChangeKind::ChangedMeasures, details);
        Ok(())
    }

    /// Deletes the open campaign, and opens another. The units stay.
    pub fn delete_campaign(&mut self) -> Result<(), Refusal> {
        self.change_kind = ChangeKind::DeletedCampaign(self.campaign.details().title());
        for key in self.campaign.own_keys(self.campaign.open_id()).into_iter().rev() {
            self.put_full(FullRecord::absent(key));
        }
        self.campaign.open_another_if_gone();
        Ok(())
    }

    /// Runs `edit` with each campaign open in turn.
    pub(super) fn in_every_campaign(&mut self, edit: &dyn Fn(&mut Self)) {
        let open = self.campaign.open_id();
        for id in self.campaign.campaign_ids() {
            self.campaign.open(id);
            edit(self);
        }
        self.campaign.open(open);
    }
}
