//! A browser's storage and its tabs, imitated.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use tall_order::campaign::{
    Campaign, History, Id, Refusal, Reversal, Transaction, TransactionContext, Unit, UnitPart,
};
use tall_order::saving::{Saver, Storage};
use tall_order::text;

use crate::support::{KNIGHT, Table, unit};

#[derive(Clone, Default)]
pub struct Memory {
    texts: RefCell<BTreeMap<String, String>>,
    /// In bytes, of names and texts together.
    quota: Cell<Option<usize>>,
    /// The tab crashes after this many more writes, and the rest never arrive.
    pub writes_left: Cell<Option<usize>>,
    /// Each name that has been written, in order.
    events: RefCell<Vec<String>>,
}

impl Memory {
    pub fn from_json(json: &str) -> Self {
        let stored: BTreeMap<String, String> = serde_json::from_str(json).unwrap();
        let texts = stored.into_iter().map(|(key, text)| (key.replace("tall-order:", ""), text));
        Self { texts: RefCell::new(texts.collect()), ..Self::default() }
    }

    pub fn texts(&self) -> BTreeMap<String, String> {
        self.texts.borrow().clone()
    }

    pub fn leave_room(&self, bytes: usize) {
        self.quota.set(Some(self.used() + bytes));
    }

    pub fn room(&self) -> usize {
        self.quota.get().map_or(usize::MAX, |quota| quota - self.used())
    }

    fn used(&self) -> usize {
        self.texts.borrow().iter().map(|(name, text)| name.len() + text.len()).sum()
    }

    /// False once the tab has crashed.
    fn note_write(&self, name: &str) -> bool {
        if self.writes_left.get() == Some(0) {
            return false;
        }
        self.writes_left.set(self.writes_left.get().map(|left| left - 1));
        self.events.borrow_mut().push(name.into());
        true
    }
}

impl Storage for Memory {
    fn names(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn get(&self, name: &str) -> Option<String> {
        self.texts.borrow().get(name).cloned()
    }

    fn set(&self, name: &str, text: &str) -> bool {
        let freed = self.get(name).map_or(0, |old| name.len() + old.len());
        let needed = self.used() - freed + name.len() + text.len();
        let has_room = self.quota.get().is_none_or(|quota| needed <= quota);
        if has_room && self.note_write(name) {
            self.texts.borrow_mut().insert(name.into(), text.into());
        }
        has_room
    }

    fn remove(&self, name: &str) {
        if self.note_write(name) {
            self.texts.borrow_mut().remove(name);
        }
    }
}

/// It does with the saver what the app's store does.
#[derive(Default)]
pub struct Tab {
    pub saver: Saver,
    pub table: Table,
    pub clock: Id,
    /// What the GM was last told.
    pub refusal: Option<Refusal>,
    events_heard: usize,
}

impl Tab {
    pub fn open(storage: &Memory) -> Self {
        Self::open_with(storage, Campaign::default())
    }

    pub fn open_with(storage: &Memory, library: Campaign) -> Self {
        let mut tab = Self { clock: 7, ..Self::default() };
        tab.table.history = History::new(library);
        tab.saver.open(storage);
        tab.events_heard = storage.events.borrow().len();
        tab.sync(storage);
        tab.table.history.note_missing_units();
        tab
    }

    pub fn campaign(&self) -> &Campaign {
        self.table.campaign()
    }

    /// Gives whether it paused.
    pub fn sync_until(&mut self, storage: &Memory, should_pause: &dyn Fn() -> bool) -> bool {
        let has_paused =
            self.saver.sync(storage, &mut self.table.history, self.clock, should_pause);
        if !has_paused {
            self.table.history.campaign.open_another_if_gone();
            self.refusal = self.saver.take_updates().refusal.or(self.refusal);
        }
        has_paused
    }

    pub fn sync(&mut self, storage: &Memory) {
        self.sync_until(storage, &|| false);
    }

    /// Takes the storage events that have been waiting.
    pub fn hear(&mut self, storage: &Memory) {
        for name in &storage.events.borrow()[self.events_heard..] {
            self.saver.queue_read(name.clone());
        }
        self.events_heard = storage.events.borrow().len();
    }

    pub fn catch_up(&mut self, storage: &Memory) {
        self.hear(storage);
        self.sync(storage);
    }

    /// Makes a change, and queues it to be written.
    pub fn commit<T>(
        &mut self,
        mut action: impl FnMut(&mut Transaction) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut output = None;
        let context = TransactionContext {
            clock: self.clock,
            rules: self.table.rules,
            on_heroes_scale: false,
            die: &mut |_| 1,
            narrate: text::log_line,
        };
        let mut run = |change: &mut Transaction| action(change).map(|made| output = Some(made));
        let done = self.table.history.act(context, &mut run)?;
        self.saver.queue(&done.keys);
        Ok(output.unwrap())
    }

    pub fn act<T>(
        &mut self,
        storage: &Memory,
        action: impl FnMut(&mut Transaction) -> Result<T, Refusal>,
    ) -> T {
        let output = self.commit(action).unwrap();
        self.sync(storage);
        output
    }

    /// Undoes or redoes, and queues that to be written.
    pub fn reverse(&mut self, reversal: Reversal) {
        match self.table.history.reverse(reversal) {
            Some(Ok(done)) => self.saver.queue(&done.keys),
            Some(Err(refusal)) => self.refusal = Some(refusal),
            None => {}
        }
    }

    pub fn add_knight(&mut self, storage: &Memory) -> Id {
        self.act(storage, |change| change.add_units(&[unit(KNIGHT)]))
    }

    pub fn rename(&mut self, storage: &Memory, id: Id, name: &str) {
        let renamed = Unit { name: name.into(), ..Unit::clone(self.campaign().unit(id).unwrap()) };
        self.act(storage, |change| change.edit_unit(id, UnitPart::Stats, renamed.clone()));
    }
}
