//! The campaign: reading it and changing it.
//!
//! A reader says which part it follows, so that an edit to one part wakes no reader of another.

mod library;
mod persistence;

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::campaign::{
    Campaign, ChangeKind, Committed, History, HouseChange, Key, TransactionContext,
};
use tall_order::campaign::{Refusal, Reversal, Transaction};
use tall_order::rules::House;
use tall_order::text;

use self::library::Library;
use super::{Messages, Saving, SettingsStore};
use crate::app::platform::lasting::Lasting;
use crate::app::platform::{chance, page};

pub const NO_ROOM: &str = "This will not fit in this browser’s storage, so nothing was changed. Delete some units, or bring in fewer.";
const PARTLY_SAVED: &str =
    "Storage filled, so not all of what you see is saved. Export a backup before you leave.";

#[derive(Clone, Copy)]
pub struct CampaignStore {
    history: StoredValue<History>,
    units_changed: Lasting<()>,
    fight_changed: Lasting<()>,
    house_changed: Lasting<()>,
    steps_changed: Lasting<()>,
    library: Lasting<Library>,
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
            library: Lasting::new(Library::Absent),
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
    pub fn next_to(self, reversal: Reversal) -> Option<ChangeKind> {
        self.steps_changed.track();
        self.history.read_value().next_to(reversal).cloned()
    }

    /// Makes a change as one step of undo, and saves it. A refusal is shown, and gives `None`.
    pub fn act<T>(self, action: impl FnOnce(&mut Transaction) -> Result<T, Refusal>) -> Option<T> {
        let (output, _) = self.commit(action)?;
        self.write_in_slices();
        Some(output)
    }

    /// As [`Self::act`], and tells the GM. Undo is offered only if something changed, since it
    /// would otherwise take back an earlier step.
    pub fn act_and_say<T>(
        self,
        message: impl Into<String>,
        action: impl FnOnce(&mut Transaction) -> Result<T, Refusal>,
    ) -> Option<T> {
        let (output, done) = self.commit(action)?;
        self.write_in_slices();
        match done.keys.is_empty() {
            true => self.messages.say(message),
            false => self.messages.offer_undo(message),
        }
        Some(output)
    }

    /// As [`Self::act`], for a change of many records. It ends once they are all saved. If storage
    /// fills on the way, the change is taken back. It gives `None` too if the GM has moved on.
    pub async fn act_whole<T>(
        self,
        action: impl FnOnce(&mut Transaction) -> Result<T, Refusal>,
    ) -> Option<T> {
        let (output, done) = self.commit(action)?;
        if self.write_all(&done.keys).await {
            let is_last =
                self.history.read_value().next_to(Reversal::Undo) == Some(&done.change_kind);
            return (is_last || done.keys.is_empty()).then_some(output);
        }
        let is_as_before = self.retract(&done.change_kind) && self.write_all(&done.keys).await;
        self.messages.say(if is_as_before { NO_ROOM } else { PARTLY_SAVED });
        None
    }

    /// Takes back the last change, if it did `change_kind`, as if it had never been made.
    pub fn retract(self, change_kind: &ChangeKind) -> bool {
        let retracted = self.history.write_value().retract(change_kind);
        let is_done = retracted.and_then(|outcome| self.conclude(outcome)).is_some();
        self.write_in_slices();
        is_done
    }

    fn commit<T>(
        self,
        action: impl FnOnce(&mut Transaction) -> Result<T, Refusal>,
    ) -> Option<(T, Committed)> {
        let (mut action, mut output) = (Some(action), None);
        let done = self.run(&mut |change| {
            output = action.take().map(|action| action(change)).transpose()?;
            Ok(())
        });
        output.zip(done)
    }

    fn run(
        self,
        action: &mut dyn FnMut(&mut Transaction) -> Result<(), Refusal>,
    ) -> Option<Committed> {
        let rules = self.settings.all.with_untracked(|settings| settings.rules);
        let context = TransactionContext {
            clock: chance::clock(),
            rules,
            die: &mut chance::die,
            narrate: text::log_line,
        };
        let outcome = self.history.write_value().act(context, action);
        self.conclude(outcome)
    }

    pub fn edit_house(self, change: HouseChange, edit: impl FnOnce(&mut House)) {
        let mut house = self.untracked(|campaign| House::clone(campaign.house()));
        edit(&mut house);
        let is_typing = matches!(change, HouseChange::Cell(..));
        self.act(|it| if is_typing { it.typed() } else { it }.set_house(change, house));
    }

    pub fn reverse(self, reversal: Reversal) {
        let outcome = self.history.write_value().reverse(reversal);
        if let Some(Committed { change_kind, .. }) =
            outcome.and_then(|outcome| self.conclude(outcome))
        {
            self.write_in_slices();
            if let ChangeKind::RestoredBackup(Some([before, after])) = change_kind {
                let wanted = if reversal == Reversal::Undo { before } else { after };
                self.settings.update(|settings| (settings.rules, settings.system) = wanted);
            }
            let verb = if reversal == Reversal::Undo { "Undid" } else { "Redid" };
            self.messages.say(format!("{verb} {}.", text::undo_name(&change_kind)));
        }
    }

    /// Tells the readers of a change, and queues it to be written.
    fn conclude(self, outcome: Result<Committed, Refusal>) -> Option<Committed> {
        self.steps_changed.set(());
        let done = outcome.inspect_err(|refusal| self.messages.say(refusal.to_string())).ok()?;
        self.notify(&done.keys);
        self.saving.with_saver(|saver, _| saver.queue(&done.keys));
        let is_prepared = |key: &Key| matches!(key, Key::Unit(_) | Key::Encounter(_) | Key::House);
        if !done.continued && done.keys.iter().any(is_prepared) {
            self.settings.update(|settings| settings.changes = settings.changes.saturating_add(1));
            page::ask_to_persist();
        }
        self.messages.withdraw_undo();
        Some(done)
    }

    fn notify(self, keys: &[Key]) {
        let is_unit = |key: &Key| matches!(key, Key::Unit(_));
        if keys.iter().any(is_unit) {
            self.units_changed.set(());
        }
        if keys.contains(&Key::House) {
            self.house_changed.set(());
        }
        if keys.iter().any(|key| !is_unit(key) && *key != Key::House) {
            self.fight_changed.set(());
        }
    }
}
