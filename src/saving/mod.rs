//! Keeps a campaign in step with storage, a record under each name. The app hands it the browser's
//! storage, and tests a map.
//!
//! - A change is written only over the text that this tab last saw. If another tab got there first,
//!   the change is dropped and the GM is told.
//! - A change is stored whole. One that does not fit waits in memory, and one that is cut short is
//!   mended from the journal.
//! - Reading never writes, and text that cannot be read is never overwritten.

mod journaled_write;
mod queue;
mod reading;
mod recovery;
mod settings;
mod upgrade;
mod writing;

use std::collections::BTreeMap;

use self::journaled_write::JournaledWrite;
use crate::campaign::{FullKey, History, Id, Refusal};
use crate::formats::save::journal::Recovery;
use crate::formats::save::{self, FORMAT, Settings, VERSION};

pub trait Storage {
    fn names(&self) -> Vec<String>;

    fn get(&self, name: &str) -> Option<String>;

    /// False if there was no room.
    fn set(&self, name: &str, text: &str) -> bool;

    fn remove(&self, name: &str);

    /// Sets the text, or removes the name if there is none. False if there was no room.
    fn put(&self, name: &str, text: Option<&str>) -> bool {
        let Some(text) = text else {
            self.remove(name);
            return true;
        };
        self.set(name, text)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    /// There is no storage at all.
    pub blocked: bool,
    /// A change, or the settings, are waiting for room.
    pub full: bool,
    /// The save is from a later version, so nothing is written.
    pub newer: bool,
    /// A large change is on its way into storage.
    pub writing: bool,
    /// A change that was waiting for room has given way to another tab's.
    pub dropped: bool,
    /// What became of a change that was cut short.
    pub cut_short: Option<Recovery>,
    /// The name and the text of each record that could not be read.
    pub damaged: Vec<(String, String)>,
}

impl Status {
    pub fn can_save(&self) -> bool {
        !(self.blocked || self.full || self.newer)
    }

    fn may_write(&self) -> bool {
        !(self.blocked || self.newer)
    }
}

/// What the saver has done to the campaign.
#[derive(Debug, Default)]
pub struct Updates {
    pub keys: Vec<FullKey>,
    /// Why a change made in this tab was taken back.
    pub refusal: Option<Refusal>,
}

#[derive(Debug, Default)]
pub struct Saver {
    pub status: Status,
    /// Each record's text as this tab last read or wrote it. `None` is a record that is not there.
    stored: BTreeMap<FullKey, Option<String>>,
    /// The text that is still to be written for each changed record.
    unsaved: BTreeMap<FullKey, Option<String>>,
    /// The records of each unsaved change, which are kept or dropped together.
    changes: Vec<Vec<FullKey>>,
    /// Changed records whose text has yet to be worked out.
    to_encode: Vec<FullKey>,
    /// Whether there has been a change since the last try at writing.
    should_write: bool,
    /// Whether that try found no room.
    lacks_room: bool,
    write: Option<JournaledWrite>,
    /// Names that another tab has written, or that have not been read yet.
    to_read: Vec<String>,
    updates: Updates,
    settings: Settings,
    stored_settings: Settings,
}

impl Saver {
    /// Writes what is queued, and then reads what other tabs have written. Gives true if it stopped
    /// for `should_pause`, and so must be called again.
    pub fn sync(
        &mut self,
        storage: &dyn Storage,
        history: &mut History,
        clock: Id,
        should_pause: &dyn Fn() -> bool,
    ) -> bool {
        self.status.writing = self.write_queued(storage, history, clock, should_pause);
        let has_paused = self.status.writing || self.read_queued(storage, history, should_pause);
        self.update_full();
        has_paused
    }

    /// What has happened since the last call.
    pub fn take_updates(&mut self) -> Updates {
        std::mem::take(&mut self.updates)
    }

    fn update_full(&mut self) {
        let is_waiting = self.lacks_room && !self.unsaved.is_empty();
        self.status.full =
            self.status.may_write() && (is_waiting || self.settings != self.stored_settings);
    }

    /// A save that does not say is taken for the first format, whose upgrade harms no later one.
    fn check_version(&mut self, storage: &dyn Storage) -> u32 {
        let version = storage.get(FORMAT).and_then(|text| save::read_version(&text)).unwrap_or(1);
        self.status.newer |= version > VERSION;
        version
    }

    fn stored_text(&self, key: FullKey) -> Option<&str> {
        self.stored.get(&key)?.as_deref()
    }
}
