//! Keeps a campaign in storage, a record under each name. The app hands it the browser's storage,
//! and tests a map.
//!
//! Reading never writes. Text that cannot be read is never overwritten: it stays where it is, or is
//! set aside first.

use std::collections::VecDeque;

use crate::campaign::{Campaign, Id, Key, Record};
use crate::formats::migrate;
use crate::formats::save::{self, FORMAT, KEPT, SETTINGS, Settings, VERSION};

pub trait Storage {
    fn get(&self, name: &str) -> Option<String>;

    /// False if there was no room.
    fn set(&self, name: &str, text: &str) -> bool;

    fn remove(&self, name: &str);
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    /// There is no storage at all.
    pub blocked: bool,
    pub full: bool,
    /// The save is from a later version, so nothing is written.
    pub newer: bool,
    /// The name and the text of each record that could not be read.
    pub damaged: Vec<(String, String)>,
}

impl Status {
    pub fn is_saving(&self) -> bool {
        !(self.blocked || self.full || self.newer)
    }
}

/// What a name in storage turned out to hold.
#[derive(Clone, Debug, PartialEq)]
pub enum Loaded {
    Record(Record),
    Settings(Settings),
    Nothing,
}

#[derive(Debug, Default)]
pub struct Saver {
    pub status: Status,
    waiting: VecDeque<Key>,
    /// Tried again with the next change.
    refused: Vec<Key>,
    /// Records that are stored in an earlier format, and the names that they are under.
    outdated: Vec<(Key, String)>,
    /// Set once a change has been seen to be writable, until the queue is empty again.
    is_ready: bool,
}

impl Saver {
    /// A save that does not say is taken for the first format, whose upgrade harms no later one.
    fn version(&mut self, storage: &dyn Storage) -> u32 {
        let version = storage.get(FORMAT).and_then(|text| save::read_version(&text)).unwrap_or(1);
        self.status.newer |= version > VERSION;
        version
    }

    /// Reads one name, at start-up or after another tab has written it.
    /// A change here that is still to be saved is not replaced.
    pub fn load(&mut self, storage: &dyn Storage, name: &str) -> Loaded {
        let version = self.version(storage);
        if save::key_of(name).is_some_and(|key| self.refused.contains(&key)) {
            return Loaded::Nothing;
        }
        let Some(text) = storage.get(name) else {
            return save::key_of(name)
                .map_or(Loaded::Nothing, |key| Loaded::Record(Record::absent(key)));
        };
        let stored = (name.to_owned(), text);
        let current = migrate::upgrade(version, stored.clone());
        if let Some(record) = save::key_of(&current.0).and_then(|key| save::read(key, &current.1)) {
            if current != stored {
                self.outdated.push((record.key(), stored.0));
            }
            return Loaded::Record(record);
        }
        if let Some(settings) = Settings::read(&current.1).filter(|_| name == SETTINGS) {
            return Loaded::Settings(settings);
        }
        let is_version = name == FORMAT && save::read_version(&stored.1).is_some();
        if !is_version && !self.status.newer {
            self.status.damaged.retain(|(damaged, _)| damaged != name);
            self.status.damaged.push(stored);
        }
        Loaded::Nothing
    }

    /// The latest change goes first, so that an edit is not held up behind an import.
    pub fn queue(&mut self, keys: &[Key]) {
        self.waiting.extend(self.refused.drain(..));
        keys.iter().rev().for_each(|key| self.waiting.push_front(*key));
        self.is_ready = false;
    }

    /// Writes one waiting record. False once there are no more. `clock` names text set aside.
    pub fn write_next(&mut self, storage: &dyn Storage, campaign: &Campaign, clock: Id) -> bool {
        let Some(key) = self.waiting.pop_front() else {
            self.refused.sort();
            self.refused.dedup();
            self.status.full = !self.refused.is_empty();
            return false;
        };
        self.is_ready = self.is_ready || self.upgrade(storage, campaign, clock);
        let text = save::text_of(&campaign.get(key));
        if self.status.newer {
            self.waiting.clear();
        // Removing is how room is made, so it goes ahead even where the upgrade found none.
        } else if !((self.is_ready || text.is_none())
            && self.write(storage, &save::name_of(key), text, clock))
        {
            self.refused.push(key);
        }
        true
    }

    /// Whether there was no room for any of these.
    pub fn has_refused(&self, keys: &[Key]) -> bool {
        self.refused.iter().any(|key| keys.contains(key))
    }

    pub fn write_settings(&mut self, storage: &dyn Storage, settings: &Settings, clock: Id) {
        self.version(storage);
        if !self.status.newer && !self.write(storage, SETTINGS, Some(settings.text()), clock) {
            self.status.full = true;
        }
    }

    /// Rewrites what is stored in an earlier format, and only then raises the stored version.
    fn upgrade(&mut self, storage: &dyn Storage, campaign: &Campaign, clock: Id) -> bool {
        if self.version(storage) >= VERSION {
            self.outdated.clear();
            return !self.status.newer;
        }
        while let Some((key, old_name)) = self.outdated.last().cloned() {
            let name = save::name_of(key);
            if !self.write(storage, &name, save::text_of(&campaign.get(key)), clock) {
                return false;
            }
            if old_name != name {
                storage.remove(&old_name);
            }
            self.outdated.pop();
        }
        self.write(storage, FORMAT, Some(save::format_text()), clock)
    }

    fn write(
        &mut self,
        storage: &dyn Storage,
        name: &str,
        text: Option<String>,
        clock: Id,
    ) -> bool {
        if let Some(damaged) = self.status.damaged.iter_mut().find(|(each, _)| each == name) {
            let kept = format!("{KEPT}{name}:{clock}");
            if !storage.set(&kept, &damaged.1) {
                return false;
            }
            damaged.0 = kept;
        }
        match text {
            Some(text) => storage.set(name, &text),
            None => {
                storage.remove(name);
                true
            }
        }
    }
}
