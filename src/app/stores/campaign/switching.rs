//! Which campaign is open. Each tab has its own, and a new tab starts in the one last opened.

use leptos::prelude::*;
use tall_order::campaign::{Campaign, CampaignId};
use tall_order::saving::Storage;

use super::CampaignStore;
use crate::app::platform::storage::BrowserStorage;

const STORED_AS: &str = "campaign";

impl CampaignStore {
    /// False if there is no such campaign.
    pub fn switch_to(self, id: CampaignId) -> bool {
        if !self.untracked(|campaign| campaign.has_campaign(id)) {
            return false;
        }
        self.history.write_value().campaign.open(id);
        self.follow_open_campaign();
        self.messages.withdraw_undo();
        true
    }

    /// For start-up, once the save has been read.
    pub(super) fn open_remembered_campaign(self) {
        let stored = BrowserStorage::of_this_tab().and_then(|storage| storage.get(STORED_AS));
        let id = stored.and_then(|text| text.parse().ok());
        let campaign = &mut self.history.write_value().campaign;
        campaign.open(id.unwrap_or(self.settings.get_untracked().campaign));
        campaign.open_another_if_gone();
        self.open_id.set(campaign.open_id());
        self.settings.details.set(campaign.details());
        remember_in_this_tab(campaign.open_id());
    }

    /// Tells the readers if the open campaign, or its details, are not the ones that they last saw.
    pub(super) fn follow_open_campaign(self) {
        let details = self.untracked(Campaign::details);
        if self.settings.details.with_untracked(|shown| *shown != details) {
            self.settings.details.set(details);
        }
        let id = self.untracked(Campaign::open_id);
        if self.open_id.with_untracked(|shown| *shown == id) {
            return;
        }
        remember_in_this_tab(id);
        self.settings.update(|settings| settings.campaign = id);
        self.open_id.set(id);
        self.campaigns_changed.set(());
        self.fight_changed.set(());
        self.house_changed.set(());
        self.steps_changed.set(());
        self.want_library_if_lacking();
    }

    /// Another tab may have deleted the open campaign.
    pub(super) fn leave_deleted_campaign(self) {
        let before = self.untracked(Campaign::open_id);
        self.history.write_value().campaign.open_another_if_gone();
        if self.untracked(Campaign::open_id) != before {
            let gone = self.settings.details.with_untracked(|details| details.title());
            let opened = self.untracked(Campaign::details).title();
            self.messages.say(format!("Another tab has removed {gone}, so this is now {opened}."));
        }
    }
}

fn remember_in_this_tab(id: CampaignId) {
    if let Some(storage) = BrowserStorage::of_this_tab() {
        storage.set(STORED_AS, &id.to_string());
    }
}
