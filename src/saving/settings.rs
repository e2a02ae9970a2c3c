//! Saving the settings. Each is merged by itself, so two tabs can change different ones.

use super::{Saver, Storage};
use crate::campaign::Id;
use crate::formats::save::{SETTINGS, Settings};

impl Saver {
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Settings that do not fit are tried again with each later change.
    pub fn save_settings(&mut self, storage: &dyn Storage, settings: Settings, clock: Id) {
        self.settings = settings;
        self.check_version(storage);
        self.write_settings(storage, clock);
        self.update_full();
    }

    pub(super) fn write_settings(&mut self, storage: &dyn Storage, clock: Id) {
        if self.settings == self.stored_settings || !self.status.may_write() {
            return;
        }
        if let Some(text) = storage.get(SETTINGS) {
            self.read_settings(&text);
        }
        if self.keep_damaged_text(storage, SETTINGS, clock)
            && storage.set(SETTINGS, &self.settings.text())
        {
            self.stored_settings = self.settings;
        }
    }

    /// Takes the stored settings, but for any that are unsaved here. False if they cannot be read.
    pub(super) fn read_settings(&mut self, text: &str) -> bool {
        let Some(stored) = Settings::read(text) else { return false };
        self.settings = merged(self.stored_settings, self.settings, stored);
        self.stored_settings = stored;
        true
    }
}

/// `theirs`, with each setting that `mine` has changed since `base`.
fn merged(base: Settings, mine: Settings, theirs: Settings) -> Settings {
    fn pick<T: PartialEq>(base: T, mine: T, theirs: T) -> T {
        if mine == base { theirs } else { mine }
    }
    Settings {
        rules: pick(base.rules, mine.rules, theirs.rules),
        system: pick(base.system, mine.system, theirs.system),
        campaign: pick(base.campaign, mine.campaign, theirs.campaign),
        theme: pick(base.theme, mine.theme, theirs.theme),
        stay_awake: pick(base.stay_awake, mine.stay_awake, theirs.stay_awake),
        backed_up: pick(base.backed_up, mine.backed_up, theirs.backed_up),
        changes: pick(base.changes, mine.changes, theirs.changes),
        damage_seen: pick(base.damage_seen, mine.damage_seen, theirs.damage_seen),
        introduced: pick(base.introduced, mine.introduced, theirs.introduced),
        shows_why: pick(base.shows_why, mine.shows_why, theirs.shows_why),
        on_heroes_scale: pick(base.on_heroes_scale, mine.on_heroes_scale, theirs.on_heroes_scale),
    }
}
