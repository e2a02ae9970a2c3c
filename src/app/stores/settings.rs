//! This device's preferences, and the open campaign's game and measures.

use tall_order::campaign::CampaignDetails;
use tall_order::formats::save::Settings;
use tall_order::notation::System;
use tall_order::rules::RuleSet;

use super::Saving;
use crate::app::platform::chance;
use crate::app::platform::lasting::{Lasting, LastingMemo};

#[derive(Clone, Copy)]
pub struct SettingsStore {
    saving: Saving,
    /// The open campaign's, which `CampaignStore` keeps up to date.
    pub details: Lasting<CampaignDetails>,
    /// The GM's own rule set. A screen shows `Router::active_rules`, which may be a link's.
    pub rules: LastingMemo<RuleSet>,
    pub system: LastingMemo<System>,
    pub on_heroes_scale: LastingMemo<bool>,
}

impl SettingsStore {
    pub(super) fn new(saving: Saving) -> Self {
        let details = Lasting::<CampaignDetails>::default();
        let rules = LastingMemo::new(move || details.with(|details| details.rules));
        let system = LastingMemo::new(move || details.with(|details| details.system));
        let on_heroes_scale = LastingMemo::new(move || saving.settings.get().on_heroes_scale);
        Self { saving, details, rules, system, on_heroes_scale }
    }

    pub fn get(self) -> Settings {
        self.saving.settings.get()
    }

    pub(super) fn get_untracked(self) -> Settings {
        self.saving.settings.with_untracked(|settings| *settings)
    }

    /// Changes the settings, and saves them.
    pub fn update(self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.get_untracked();
        change(&mut settings);
        self.save(settings);
    }

    fn save(self, settings: Settings) {
        let clock = chance::time_based_id();
        self.saving.with_saver(|saver, storage| saver.save_settings(storage, settings, clock));
    }
}
