//! This device's preferences.

use tall_order::formats::save::Settings;
use tall_order::notation::System;
use tall_order::rules::RuleSet;

use super::Saving;
use crate::app::platform::chance;
use crate::app::platform::lasting::{Lasting, LastingMemo};

#[derive(Clone, Copy)]
pub struct SettingsStore {
    pub(super) all: Lasting<Settings>,
    saving: Saving,
    /// The GM's own rule set. A screen shows `Router::active_rules`, which may be a link's.
    pub rules: LastingMemo<RuleSet>,
    pub system: LastingMemo<System>,
}

impl SettingsStore {
    pub(super) fn new(saving: Saving) -> Self {
        let all = Lasting::<Settings>::default();
        let rules = LastingMemo::new(move || all.get().rules);
        Self { all, saving, rules, system: LastingMemo::new(move || all.get().system) }
    }

    pub fn get(self) -> Settings {
        self.all.get()
    }

    /// Changes the settings, and saves them.
    pub fn update(self, change: impl FnOnce(&mut Settings)) {
        self.all.update(change);
        self.save();
    }

    fn save(self) {
        let settings = self.all.with_untracked(Settings::clone);
        self.saving
            .with_saver(|saver, storage| saver.write_settings(storage, &settings, chance::clock()));
    }
}
