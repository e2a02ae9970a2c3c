//! Making the save whole again after a write that stopped halfway.

use super::journaled_write::JournaledWrite;
use super::{Saver, Storage};
use crate::formats::save::journal::{CUT_SHORT, JOURNAL, Journal, Recovery};
use crate::formats::save::to_json;

impl Saver {
    /// Carries out a journal that was left behind, if there is one.
    pub(super) fn recover(&mut self, storage: &dyn Storage) {
        if self.status.newer {
            return;
        }
        let Some(text) = storage.get(JOURNAL) else { return };
        let journal = Journal::read(&text);
        let is_whole = carry_out(storage, &journal);
        self.close_journal(storage, if is_whole { journal.recovery } else { Recovery::Partial });
    }

    /// Takes back a write that ran out of room. False if the old records no longer fit.
    pub(super) fn roll_back(&mut self, storage: &dyn Storage, write: &JournaledWrite) -> bool {
        let mut is_whole = carry_out(storage, &write.undo_journal_so_far());
        if !is_whole {
            // The marker may have been stored in the room that the change's own deletions made.
            storage.remove(JOURNAL);
            is_whole = carry_out(storage, &write.undo_journal_so_far());
        }
        if is_whole {
            storage.remove(JOURNAL);
        } else {
            self.close_journal(storage, Recovery::Partial);
            self.to_read
                .extend(write.undo_journal_so_far().writes.into_iter().map(|(name, _)| name));
        }
        is_whole
    }

    /// The outcome is stored, so that the GM hears of it even if this tab closes too.
    fn close_journal(&mut self, storage: &dyn Storage, recovery: Recovery) {
        if recovery == Recovery::Finished {
            return storage.remove(JOURNAL);
        }
        let earlier = read_cut_short(storage.get(CUT_SHORT).as_deref());
        let worst = earlier.map_or(recovery, |earlier| earlier.max(recovery));
        self.status.cut_short = Some(worst);
        let is_noted = storage.set(CUT_SHORT, &to_json(&worst));
        storage.remove(JOURNAL);
        if !is_noted {
            storage.set(CUT_SHORT, &to_json(&worst));
        }
    }

    /// The GM has read the notice of a change that was cut short, or dropped.
    pub fn dismiss_notices(&mut self, storage: &dyn Storage) {
        self.status.dropped = false;
        if self.status.cut_short.take().is_some() && self.status.may_write() {
            storage.remove(CUT_SHORT);
        }
    }
}

pub(super) fn read_cut_short(text: Option<&str>) -> Option<Recovery> {
    serde_json::from_str(text?).ok()
}

/// Gives whether all of the journal's writes were made.
fn carry_out(storage: &dyn Storage, journal: &Journal) -> bool {
    let write_all = || {
        let mut is_whole = true;
        for (name, text) in &journal.writes {
            is_whole &= storage.put(name, text.as_deref());
        }
        is_whole
    };
    if write_all() {
        return true;
    }
    // The stored journal may be taking the room that they need.
    storage.set(JOURNAL, &Journal::marker(journal.id).text());
    write_all()
}
