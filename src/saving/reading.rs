//! Reading the save at start-up, and whatever other tabs write after that.

use super::recovery::read_cut_short;
use super::{Saver, Storage};
use crate::campaign::{FullRecord, History};
use crate::formats::migrate;
use crate::formats::save::journal::{CUT_SHORT, JOURNAL};
use crate::formats::save::{self, FORMAT, SETTINGS};

impl Saver {
    /// Mends a change that was cut short, and queues the whole save to be read.
    pub fn open(&mut self, storage: &dyn Storage) {
        self.check_version(storage);
        self.recover(storage);
        self.to_read = storage.names();
    }

    /// Notes a name that another tab has written.
    pub fn queue_read(&mut self, name: String) {
        self.to_read.push(name);
    }

    /// How many names are still to be read.
    pub fn unread(&self) -> usize {
        self.to_read.len()
    }

    /// Whether another tab is in the middle of a change, or was when it closed.
    pub fn is_mid_change(&mut self, storage: &dyn Storage) -> bool {
        self.check_version(storage);
        !self.status.newer && storage.get(JOURNAL).is_some()
    }

    /// Gives whether it paused. It reads nothing of a change that is only partly written.
    pub(super) fn read_queued(
        &mut self,
        storage: &dyn Storage,
        history: &mut History,
        should_pause: &dyn Fn() -> bool,
    ) -> bool {
        if self.to_read.is_empty() || self.is_mid_change(storage) {
            return false;
        }
        let version = self.check_version(storage);
        while let Some(name) = self.to_read.pop() {
            self.read(storage, history, version, &name);
            if should_pause() {
                return true;
            }
        }
        self.drop_orphaning_changes(history);
        history.campaign.set_default_details(self.settings.default_details());
        false
    }

    fn read(&mut self, storage: &dyn Storage, history: &mut History, version: u32, name: &str) {
        self.status.damaged.retain(|(damaged, _)| damaged != name);
        let text = storage.get(name);
        let is_understood = match (name, text.as_deref()) {
            (JOURNAL, _) => true,
            (CUT_SHORT, text) => {
                self.status.cut_short = read_cut_short(text);
                true
            }
            (FORMAT, Some(text)) => save::read_version(text).is_some(),
            (SETTINGS, Some(text)) => self.read_settings(text),
            (_, Some(text)) => self.read_record(history, version, name, text),
            (_, None) => {
                if let Some(key) = save::key_of(name) {
                    self.accept(history, FullRecord::absent(key), None);
                }
                true
            }
        };
        if let Some(text) = text
            && !is_understood
            && !self.status.newer
        {
            self.status.damaged.push((name.into(), text));
        }
    }

    /// False if the text cannot be read.
    fn read_record(&mut self, history: &mut History, version: u32, name: &str, text: &str) -> bool {
        let (name, text) = migrate::upgrade(version, (name.into(), text.into()));
        let Some(key) = save::key_of(&name) else { return false };
        if self.stored_text(key) == Some(&text) {
            return true;
        }
        let Some(record) = save::read(key.key, &text) else {
            self.stored.insert(key, None);
            return false;
        };
        self.accept(history, record.in_campaign(key.campaign), Some(text));
        true
    }

    /// What is stored outranks a change here that is not.
    fn accept(&mut self, history: &mut History, record: FullRecord, text: Option<String>) {
        let key = record.key();
        if self.stored_text(key) == text.as_deref() {
            return;
        }
        let is_conflict = self.unsaved.get(&key).is_some_and(|unsaved| *unsaved != text);
        self.stored.insert(key, text);
        if is_conflict {
            self.drop_changes_to(history, key);
        } else if !self.unsaved.contains_key(&key) {
            history.campaign.put_full(record);
            self.updates.keys.push(key);
        }
    }
}
