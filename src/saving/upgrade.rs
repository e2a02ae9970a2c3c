//! Bringing storage up to the current format, which waits for the first change.

use super::{Saver, Storage};
use crate::campaign::Id;
use crate::formats::migrate;
use crate::formats::save::{self, FORMAT, VERSION};

impl Saver {
    /// False if there was no room.
    pub(super) fn upgrade(&mut self, storage: &dyn Storage, version: u32, clock: Id) -> bool {
        if version == VERSION || self.rewrite_all(storage, version, clock) {
            return true;
        }
        self.write_deletions(storage);
        self.rewrite_all(storage, version, clock)
    }

    /// The stored version is raised last, so that an upgrade that is cut short is taken up again.
    fn rewrite_all(&mut self, storage: &dyn Storage, version: u32, clock: Id) -> bool {
        for old_name in storage.names() {
            let Some(old_text) = storage.get(&old_name) else { continue };
            let (name, text) = migrate::upgrade(version, (old_name.clone(), old_text.clone()));
            let is_readable =
                || save::key_of(&name).and_then(|key| save::read(key.key, &text)).is_some();
            if text == old_text || !is_readable() {
                continue;
            }
            if !self.keep_damaged_text(storage, &name, clock) || !storage.set(&name, &text) {
                return false;
            }
            if old_name != name {
                storage.remove(&old_name);
            }
        }
        self.keep_damaged_text(storage, FORMAT, clock) && storage.set(FORMAT, &save::format_text())
    }

    /// Makes room, by the changes that only delete. Those mean the same in every format.
    fn write_deletions(&mut self, storage: &dyn Storage) {
        for keys in &self.changes {
            if keys.iter().all(|key| self.unsaved.get(key) == Some(&None)) {
                for key in keys.iter().rev() {
                    if let Some(Some(_)) = self.stored.insert(*key, None) {
                        storage.remove(&save::name_of(*key));
                    }
                }
            }
        }
    }
}
