//! One try at storing a change: the journal, then each record, and then the journal's removal.

use super::Storage;
use crate::campaign::{FullKey, Id};
use crate::formats::save;
use crate::formats::save::journal::{JOURNAL, Journal, Recovery};

/// A record's text before and after.
#[derive(Debug)]
pub(super) struct RecordEdit {
    pub key: FullKey,
    pub old: Option<String>,
    pub new: Option<String>,
}

impl RecordEdit {
    fn growth(&self) -> isize {
        let name = save::name_of(self.key).len();
        let length =
            |text: &Option<String>| text.as_ref().map_or(0, |text| name + text.len()) as isize;
        length(&self.new) - length(&self.old)
    }
}

pub(super) enum WriteProgress {
    More,
    Done,
    NoRoom,
}

#[derive(Debug)]
pub(super) struct JournaledWrite {
    pub id: Id,
    pub edits: Vec<RecordEdit>,
    written: usize,
    /// The journal's text, once it is stored.
    journal: Option<String>,
    /// The journal holds records, and is not only a marker.
    pub has_full_journal: bool,
}

impl JournaledWrite {
    /// `edits` are in the order of their keys, which has units before whatever names them.
    pub fn begin(storage: &dyn Storage, edits: Vec<RecordEdit>, id: Id) -> Self {
        // What makes room goes first. A unit is added before its copies, and removed after them.
        let (mut edits, growing): (Vec<RecordEdit>, Vec<RecordEdit>) =
            edits.into_iter().partition(|edit| edit.growth() < 0);
        edits.reverse();
        edits.extend(growing);
        let mut write = Self { id, edits, written: 0, journal: None, has_full_journal: false };
        if write.needs_journal() {
            write.has_full_journal = write.store_journal(storage, &write.full_journal());
        }
        write
    }

    /// Starts over, with only a marker for a journal.
    pub fn begin_again(self) -> Self {
        Self { written: 0, journal: None, has_full_journal: false, ..self }
    }

    /// A single record is stored whole or not at all.
    fn needs_journal(&self) -> bool {
        self.edits.len() > 1 && self.journal.is_none()
    }

    fn store_journal(&mut self, storage: &dyn Storage, journal: &Journal) -> bool {
        let text = journal.text();
        if storage.set(JOURNAL, &text) {
            self.journal = Some(text);
        }
        self.journal.is_some()
    }

    fn shrinks(&self) -> bool {
        self.edits.iter().map(RecordEdit::growth).sum::<isize>() < 0
    }

    /// Recovery finishes a change that shrinks the save and undoes any other, so it always fits.
    fn full_journal(&self) -> Journal {
        if !self.shrinks() {
            return self.undo_journal(self.edits.len());
        }
        let writes = self.edits.iter().map(|edit| (save::name_of(edit.key), edit.new.clone()));
        Journal { id: self.id, recovery: Recovery::Finished, writes: writes.collect() }
    }

    fn undo_journal(&self, count: usize) -> Journal {
        let edits = self.edits[..count].iter().rev();
        let writes = edits.map(|edit| (save::name_of(edit.key), edit.old.clone()));
        Journal { id: self.id, recovery: Recovery::TakenBack, writes: writes.collect() }
    }

    /// What would take back the records that have been written so far.
    pub fn undo_journal_so_far(&self) -> Journal {
        self.undo_journal(self.written)
    }

    /// Only a journal keeps other tabs from writing in between.
    pub fn may_pause(&self) -> bool {
        self.journal.is_some()
    }

    pub fn owns_journal(&self, storage: &dyn Storage) -> bool {
        storage.get(JOURNAL) == self.journal
    }

    pub fn write_next(&mut self, storage: &dyn Storage) -> WriteProgress {
        if self.written == self.edits.len() {
            if self.journal.is_some() {
                storage.remove(JOURNAL);
            }
            return WriteProgress::Done;
        }
        // Deleting is how room is made, so it goes ahead even before there is room for the marker.
        if self.needs_journal()
            && !self.store_journal(storage, &Journal::marker(self.id))
            && !self.shrinks()
        {
            return WriteProgress::NoRoom;
        }
        let edit = &self.edits[self.written];
        if !storage.put(&save::name_of(edit.key), edit.new.as_deref()) {
            return WriteProgress::NoRoom;
        }
        self.written += 1;
        WriteProgress::More
    }
}
