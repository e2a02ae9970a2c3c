//! The campaign: reading it and changing it.
//!
//! A reader says which part it follows, so that an edit to one part wakes no reader of another.

mod changes;
mod library;
mod persistence;
mod switching;

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::campaign::{Campaign, CampaignId, ChangeKind, FullKey, History, Key, Reversal};
use tall_order::rules::House;

pub use self::changes::NO_ROOM;
use self::library::Library;
use super::{Messages, Saving, SettingsStore};
use crate::app::platform::lasting::Lasting;

#[derive(Clone, Copy)]
pub struct CampaignStore {
    history: StoredValue<History>,
    /// The campaign that this tab has open.
    pub open_id: Lasting<CampaignId>,
    campaigns_changed: Lasting<()>,
    units_changed: Lasting<()>,
    fight_changed: Lasting<()>,
    house_changed: Lasting<()>,
    steps_changed: Lasting<()>,
    is_loaded: StoredValue<bool>,
    is_sync_planned: StoredValue<bool>,
    library: Library,
    saving: Saving,
    settings: SettingsStore,
    messages: Messages,
}

impl CampaignStore {
    pub(super) fn new(saving: Saving, settings: SettingsStore, messages: Messages) -> Self {
        Self {
            history: StoredValue::new(History::new(Campaign::with_starters())),
            open_id: Lasting::default(),
            campaigns_changed: Lasting::default(),
            units_changed: Lasting::default(),
            fight_changed: Lasting::default(),
            house_changed: Lasting::default(),
            steps_changed: Lasting::default(),
            is_loaded: StoredValue::new(false),
            is_sync_planned: StoredValue::new(false),
            library: Library::default(),
            saving,
            settings,
            messages,
        }
    }

    /// Reads the campaign, following its saved and library units.
    pub fn units<T>(self, read: impl FnOnce(&Campaign) -> T) -> T {
        self.units_changed.track();
        self.untracked(read)
    }

    /// Reads the campaign, following the fight and the encounters, and the units and house rules
    /// that those rest on.
    pub fn fight<T>(self, read: impl FnOnce(&Campaign) -> T) -> T {
        self.fight_changed.track();
        self.house_changed.track();
        self.units(read)
    }

    /// Reads the campaign, following the records of every campaign.
    pub fn all_campaigns<T>(self, read: impl FnOnce(&Campaign) -> T) -> T {
        self.campaigns_changed.track();
        self.untracked(read)
    }

    /// The GM's own house rules.
    pub fn house(self) -> Arc<House> {
        self.house_changed.track();
        self.untracked(|campaign| campaign.house().clone())
    }

    pub fn untracked<T>(self, read: impl FnOnce(&Campaign) -> T) -> T {
        read(&self.history.read_value().campaign)
    }

    /// What Undo or Redo would reverse.
    pub fn peek(self, reversal: Reversal) -> Option<ChangeKind> {
        self.steps_changed.track();
        self.history.read_value().peek(reversal).cloned()
    }

    pub fn forget_redo(self) {
        self.history.write_value().forget_redo();
        self.steps_changed.set(());
    }

    /// Wakes the readers of these records.
    fn notify(self, keys: &[FullKey]) {
        self.follow_open_campaign();
        let open = self.untracked(Campaign::open_id);
        let in_open = || keys.iter().filter(|full| full.campaign == open).map(|full| full.key);
        if keys.iter().any(|full| full.key.is_unit()) {
            self.units_changed.set(());
        }
        if keys.iter().any(|full| !full.key.is_unit()) {
            self.campaigns_changed.set(());
        }
        if in_open().any(|key| key == Key::House) {
            self.house_changed.set(());
        }
        if in_open().any(|key| !matches!(key, Key::Unit(_) | Key::Details | Key::House)) {
            self.fight_changed.set(());
        }
        if !keys.is_empty() {
            self.want_library_if_lacking();
        }
    }
}
