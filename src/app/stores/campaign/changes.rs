//! Making changes to the campaign, and undoing them.

use leptos::prelude::*;
use tall_order::campaign::{
    ChangeKind, Committed, FullKey, HouseChange, Key, Refusal, Reversal, Transaction,
    TransactionContext,
};
use tall_order::rules::House;
use tall_order::text;

use super::CampaignStore;
use crate::app::platform::{chance, page};

pub const NO_ROOM: &str = "This will not fit in this browser’s storage, so nothing was changed. Delete some units, or bring in fewer.";
const PARTLY_SAVED: &str =
    "Storage filled, so not all of what you see is saved. Export a backup before you leave.";

impl CampaignStore {
    /// Makes a change as one step of undo, and saves it. A refusal is shown, and gives `None`.
    pub fn act<T>(self, edit: impl FnOnce(&mut Transaction) -> Result<T, Refusal>) -> Option<T> {
        let (output, done) = self.change_in_memory(edit)?;
        self.try_save(&done)?;
        Some(output)
    }

    /// As [`Self::act`], and tells the GM. Undo is offered only if something changed, since it
    /// would otherwise take back an earlier step.
    pub fn act_and_say<T>(
        self,
        message: impl Into<String>,
        edit: impl FnOnce(&mut Transaction) -> Result<T, Refusal>,
    ) -> Option<T> {
        let (output, done) = self.change_in_memory(edit)?;
        self.try_save(&done)?;
        if done.keys.is_empty() {
            self.messages.say(message);
        } else {
            self.messages.offer_undo(message);
        }
        Some(output)
    }

    /// As [`Self::act`], for a change of many records. It ends once they are all saved. If they do
    /// not fit, the change is taken back. It gives `None` too if the GM has moved on.
    pub async fn act_whole<T>(
        self,
        edit: impl FnOnce(&mut Transaction) -> Result<T, Refusal>,
    ) -> Option<T> {
        let (output, done) = self.change_in_memory(edit)?;
        if self.save_whole(&done).await {
            let is_last = self.history.read_value().peek(Reversal::Undo) == Some(&done.change_kind);
            return if is_last || done.keys.is_empty() { Some(output) } else { None };
        }
        let is_as_before = self.retract(&done.change_kind) && self.save_whole(&done).await;
        self.messages.say(if is_as_before { NO_ROOM } else { PARTLY_SAVED });
        None
    }

    /// Takes back the last change, if it did `change_kind`, as if it had never been made.
    pub fn retract(self, change_kind: &ChangeKind) -> bool {
        let Some(outcome) = self.history.write_value().retract(change_kind) else { return false };
        self.notify_and_queue(outcome).and_then(|done| self.try_save(&done)).is_some()
    }

    pub fn edit_house(self, part: HouseChange, edit: impl FnOnce(&mut House)) {
        let mut house = self.untracked(|campaign| House::clone(campaign.house()));
        edit(&mut house);
        self.act(|change| {
            if let HouseChange::Cell(..) = part {
                change.typed();
            }
            change.set_house(part, house)
        });
    }

    pub fn reverse(self, reversal: Reversal) {
        let Some(outcome) = self.history.write_value().reverse(reversal) else { return };
        let Some(done) = self.notify_and_queue(outcome) else { return };
        if self.try_save(&done).is_none() {
            return;
        }
        let verb = if reversal == Reversal::Undo { "Undid" } else { "Redid" };
        self.messages.say(format!("{verb} {}.", text::undo_name(&done.change_kind)));
    }

    fn change_in_memory<T>(
        self,
        edit: impl FnOnce(&mut Transaction) -> Result<T, Refusal>,
    ) -> Option<(T, Committed)> {
        let mut edit = Some(edit);
        let mut output = None;
        // Behind `dyn`, the rest is compiled once and not for every change.
        let done = self.run_transaction(&mut |change| {
            if let Some(edit) = edit.take() {
                output = Some(edit(change)?);
            }
            Ok(())
        });
        output.zip(done)
    }

    fn run_transaction(
        self,
        edit: &mut dyn FnMut(&mut Transaction) -> Result<(), Refusal>,
    ) -> Option<Committed> {
        let context = TransactionContext {
            clock: chance::time_based_id(),
            rules: self.untracked(|campaign| campaign.details().rules),
            on_heroes_scale: self.settings.get_untracked().on_heroes_scale,
            die: &mut chance::die,
            narrate: text::log_line,
        };
        let outcome = self.history.write_value().act(context, edit);
        self.notify_and_queue(outcome)
    }

    /// Tells the readers of a change, and queues it to be written.
    fn notify_and_queue(self, outcome: Result<Committed, Refusal>) -> Option<Committed> {
        self.steps_changed.set(());
        let done = outcome.inspect_err(|refusal| self.messages.say(refusal.to_string())).ok()?;
        self.notify(&done.keys);
        self.saving.saver.write_value().queue(&done.keys);
        let is_worth_a_backup =
            |full: &FullKey| matches!(full.key, Key::Unit(_) | Key::Encounter(_) | Key::House);
        if !done.continued && done.keys.iter().any(is_worth_a_backup) {
            self.settings.update(|settings| settings.changes = settings.changes.saturating_add(1));
            page::ask_to_persist();
        }
        self.messages.withdraw_undo();
        Some(done)
    }

    /// Gives `None` if the change was refused on its way into storage, which the GM has been told.
    fn try_save(self, done: &Committed) -> Option<()> {
        let changed_back = self.save();
        // A change is dropped whole, so any one of its keys tells.
        match done.keys.first() {
            Some(key) if changed_back.contains(key) => None,
            _ => Some(()),
        }
    }

    /// Gives whether there was room for the change.
    async fn save_whole(self, done: &Committed) -> bool {
        self.sync_all().await;
        !self.saving.saver.read_value().has_unsaved(&done.keys)
    }
}
