//! Writing the unsaved changes, all together, over what is stored now.

use super::journaled_write::{JournaledWrite, RecordEdit, WriteProgress};
use super::{Saver, Storage};
use crate::campaign::{FullKey, History, Id, Key};
use crate::formats::save::{self, KEPT};

impl Saver {
    /// Gives whether it paused.
    pub(super) fn write_queued(
        &mut self,
        storage: &dyn Storage,
        history: &mut History,
        clock: Id,
        should_pause: &dyn Fn() -> bool,
    ) -> bool {
        // During a pause, another tab may have taken the write for one that was cut short.
        if self.write.take_if(|write| !write.owns_journal(storage)).is_some() {
            self.should_write = true;
        }
        loop {
            if let Some(key) = self.to_encode.pop() {
                self.encode_or_reject(history, key);
            } else if let Some(write) = self.write.take() {
                self.advance(storage, write, clock);
            } else if self.should_write {
                self.should_write = false;
                self.begin_write(storage, history, clock);
            } else {
                return false;
            }
            if should_pause() && self.write.as_ref().is_none_or(JournaledWrite::may_pause) {
                return true;
            }
        }
    }

    fn begin_write(&mut self, storage: &dyn Storage, history: &mut History, clock: Id) {
        let version = self.check_version(storage);
        if self.unsaved.is_empty() || !self.status.may_write() {
            self.unsaved.clear();
            self.changes.clear();
            return;
        }
        self.recover(storage);
        if !self.upgrade(storage, version, clock) {
            self.lacks_room = true;
            return;
        }
        self.queue_related_reads(storage, history);
        self.read_queued(storage, history, &|| false);

        let mut edits = Vec::new();
        for key in Vec::from_iter(self.unsaved.keys().copied()) {
            if !self.keep_damaged_text(storage, &save::name_of(key), clock) {
                self.lacks_room = true;
                return;
            }
            let old = self.stored_text(key).map(String::from);
            let new = self.unsaved[&key].clone();
            if old != new {
                edits.push(RecordEdit { key, old, new });
            }
        }
        self.write = Some(JournaledWrite::begin(storage, edits, clock));
    }

    /// Word of another tab's change can be late, so whatever bears on this one is read afresh.
    fn queue_related_reads(&mut self, storage: &dyn Storage, history: &History) {
        let mut deletes_units = false;
        for (key, text) in &self.unsaved {
            self.to_read.push(save::name_of(*key));
            for unit in history.campaign.get_full(*key).record.units_named() {
                self.to_read.push(save::name_of(Key::Unit(unit).into()));
            }
            deletes_units |= key.key.is_unit() && text.is_none();
        }
        if deletes_units {
            for name in storage.names() {
                if let Some(FullKey { key: Key::Fighter(_) | Key::Encounter(_), .. }) =
                    save::key_of(&name)
                {
                    self.to_read.push(name);
                }
            }
        }
    }

    fn advance(&mut self, storage: &dyn Storage, mut write: JournaledWrite, clock: Id) {
        match write.write_next(storage) {
            WriteProgress::More => self.write = Some(write),
            WriteProgress::Done => {
                for RecordEdit { key, new, .. } in write.edits {
                    self.stored.insert(key, new);
                }
                self.lacks_room = false;
                self.forget_saved();
                self.write_settings(storage, clock);
            }
            WriteProgress::NoRoom => {
                let is_as_before = self.roll_back(storage, &write);
                // The change may fit in the room that its journal took.
                if is_as_before && write.has_full_journal {
                    self.write = Some(write.begin_again());
                } else {
                    self.lacks_room = true;
                    self.forget_saved();
                }
            }
        }
    }

    /// Moves any unreadable text out of the way of a write. False if there was no room.
    pub(super) fn keep_damaged_text(
        &mut self,
        storage: &dyn Storage,
        name: &str,
        clock: Id,
    ) -> bool {
        for (damaged, text) in &mut self.status.damaged {
            if damaged == name {
                let kept = format!("{KEPT}{name}:{clock}");
                if !storage.set(&kept, text) {
                    return false;
                }
                storage.remove(name);
                *damaged = kept;
            }
        }
        true
    }
}
