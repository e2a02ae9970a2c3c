//! The campaign: reading it, changing it, and keeping it in step with storage.
//!
//! A reader says which part it follows, so that an edit to one part wakes no reader of another.

use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;
use tall_order::campaign::{Campaign, Committed, Deed, History, HouseChange, Key, Moment, library};
use tall_order::campaign::{Refusal, Reversal, Transaction};
use tall_order::rules::House;
use tall_order::saving::Loaded;
use tall_order::text;

use super::{Messages, Saving, SettingsStore};
use crate::app::platform::lasting::Lasting;
use crate::app::platform::pace::{Pace, soon};
use crate::app::platform::storage::{BrowserStorage, Elsewhere, watch_other_tabs};
use crate::app::platform::{chance, page};

/// In records. It is more than any one turn of a full fight changes.
const LARGEST_EDIT: usize = 1000;

#[derive(Clone, Copy)]
pub struct CampaignStore {
    history: StoredValue<History>,
    units_changed: Lasting<()>,
    fight_changed: Lasting<()>,
    house_changed: Lasting<()>,
    steps_changed: Lasting<()>,
    has_library: StoredValue<bool>,
    saving: Saving,
    settings: SettingsStore,
    messages: Messages,
}

impl CampaignStore {
    pub(super) fn new(saving: Saving, settings: SettingsStore, messages: Messages) -> Self {
        Self {
            history: StoredValue::new(History::new(Campaign::with_starters())),
            units_changed: Lasting::default(),
            fight_changed: Lasting::default(),
            house_changed: Lasting::default(),
            steps_changed: Lasting::default(),
            has_library: StoredValue::new(false),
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

    /// The GM's own house rules.
    pub fn house(self) -> Arc<House> {
        self.house_changed.track();
        self.untracked(|campaign| campaign.house().clone())
    }

    pub fn untracked<T>(self, read: impl FnOnce(&Campaign) -> T) -> T {
        read(&self.history.read_value().campaign)
    }

    /// What Undo or Redo would reverse.
    pub fn next_to(self, reversal: Reversal) -> Option<Deed> {
        self.steps_changed.track();
        self.history.read_value().next_to(reversal).cloned()
    }

    /// Makes a change as one step of undo, and saves it. A refusal is shown, and gives `None`.
    pub fn act<T>(self, action: impl FnOnce(&mut Transaction) -> Result<T, Refusal>) -> Option<T> {
        let (mut action, mut output) = (Some(action), None);
        let is_done = self.run(&mut |change| {
            output = action.take().map(|action| action(change)).transpose()?;
            Ok(())
        });
        output.filter(|_| is_done)
    }

    fn run(self, action: &mut dyn FnMut(&mut Transaction) -> Result<(), Refusal>) -> bool {
        let rules = self.settings.all.with_untracked(|settings| settings.rules);
        let moment = Moment {
            clock: chance::clock(),
            rules,
            die: &mut chance::die,
            narrate: text::log_line,
        };
        let outcome = self.history.write_value().act(moment, action);
        self.conclude(outcome).is_some()
    }

    pub fn edit_house(self, change: HouseChange, edit: impl FnOnce(&mut House)) {
        let mut house = self.untracked(|campaign| House::clone(campaign.house()));
        edit(&mut house);
        let is_typing = matches!(change, HouseChange::Cell(..));
        self.act(|it| if is_typing { it.typed() } else { it }.set_house(change, house));
    }

    pub fn reverse(self, reversal: Reversal) {
        let outcome = self.history.write_value().reverse(reversal);
        if let Some(deed) = outcome.and_then(|outcome| self.conclude(outcome)) {
            if let Deed::RestoredBackup(Some([before, after])) = deed {
                let wanted = if reversal == Reversal::Undo { before } else { after };
                self.settings.update(|settings| (settings.rules, settings.system) = wanted);
            }
            let verb = if reversal == Reversal::Undo { "Undid" } else { "Redid" };
            self.messages.say(format!("{verb} {}.", text::undo_name(&deed)));
        }
    }

    fn conclude(self, outcome: Result<Committed, Refusal>) -> Option<Deed> {
        self.steps_changed.set(());
        let done = outcome.inspect_err(|refusal| self.messages.say(refusal.to_string())).ok()?;
        done.keys.iter().for_each(|key| self.notify(*key));
        self.save(&done.keys);
        let is_prepared = |key: &Key| matches!(key, Key::Unit(_) | Key::Encounter(_) | Key::House);
        if !done.continued && done.keys.iter().any(is_prepared) {
            self.settings.update(|settings| settings.changes = settings.changes.saturating_add(1));
            page::ask_to_persist();
        }
        self.messages.withdraw_undo();
        Some(done.deed)
    }

    fn notify(self, key: Key) {
        match key {
            Key::Unit(_) => self.units_changed,
            Key::Encounter(_) | Key::Fighter(_) | Key::Log(_) | Key::Fight => self.fight_changed,
            Key::House => self.house_changed,
        }
        .set(());
    }

    /// An edit is written before this returns. Only an import takes longer.
    fn save(self, keys: &[Key]) {
        self.saving.with_saver(|saver, _| saver.queue(keys));
        if keys.len() > LARGEST_EDIT {
            soon(Box::new(move || self.write_in_slices()));
        } else if !keys.is_empty() {
            self.write_in_slices();
        }
    }

    fn write_in_slices(self) {
        let pace = Pace::new();
        if self.write_until(&|| pace.is_spent()) {
            soon(Box::new(move || self.write_in_slices()));
        }
    }

    /// Gives whether any records are still waiting.
    fn write_until(self, should_pause: &dyn Fn() -> bool) -> bool {
        let (history, clock) = (self.history.read_value(), chance::clock());
        let paused = self.saving.with_saver(|saver, storage| {
            while saver.write_next(storage, &history.campaign, clock) {
                if should_pause() {
                    return true;
                }
            }
            false
        });
        paused == Some(true)
    }

    /// Loads the save, and from then on follows what other tabs write.
    pub async fn open(self) {
        let Some(storage) = BrowserStorage::local() else {
            // This records that storage is blocked.
            self.saving.with_saver(|_, _| ());
            return;
        };
        watch_other_tabs(move |event| match event {
            Elsewhere::Cleared => self.save(&self.untracked(Campaign::keys)),
            Elsewhere::Wrote(name) => self.follow(&name),
        });
        window_event_listener(ev::pagehide, move |_| _ = self.write_until(&|| false));
        let mut names = storage.names();
        Pace::new().repeat(&mut || names.pop().map(|name| self.load(&name)).is_some()).await;
        if self.untracked(Campaign::lacks_units) {
            self.load_library().await;
        }
    }

    fn load(self, name: &str) {
        match self.saving.with_saver(|saver, storage| saver.load(storage, name)) {
            Some(Loaded::Record(record)) => {
                self.notify(record.key());
                self.history.write_value().campaign.put(record);
            }
            Some(Loaded::Settings(settings)) => self.settings.all.set(settings),
            Some(Loaded::Nothing) | None => {}
        }
    }

    fn follow(self, name: &str) {
        self.load(name);
        if self.untracked(Campaign::lacks_units) {
            self.want_library();
        }
    }

    /// Fetches the library, unless it is here. Readers of the units hear when it arrives.
    pub fn want_library(self) {
        leptos::task::spawn_local(self.load_library());
    }

    async fn load_library(self) {
        if std::mem::replace(&mut self.has_library.write_value(), true) {
            return;
        }
        match page::fetch_text("library.jsonl").await.and_then(|file| library::read(&file).ok()) {
            Some(units) => {
                self.history.write_value().campaign.add_to_library(units);
                self.units_changed.set(());
            }
            None => {
                self.has_library.set_value(false);
                self.messages
                    .say("The library could not be fetched. Try again when you are online.");
            }
        }
    }
}
