//! The changes that have been made in this tab and are not stored yet.

use super::Saver;
use crate::campaign::{Campaign, FullKey, FullRecord, History, Refusal};
use crate::formats::save;

impl Saver {
    /// Notes the records of one change. Any change that is waiting for room is tried again with it.
    pub fn queue(&mut self, keys: &[FullKey]) {
        self.changes.push(keys.to_vec());
        self.to_encode.extend(keys);
        self.should_write = true;
    }

    /// For when storage has been wiped.
    pub fn queue_everything(&mut self, campaign: &Campaign) {
        self.stored.clear();
        self.stored_settings = Default::default();
        self.queue(&campaign.full_keys());
    }

    pub fn has_unsaved(&self, keys: &[FullKey]) -> bool {
        keys.iter().any(|key| self.unsaved.contains_key(key))
    }

    /// Everything that is saved passes through here, and only if it can be read back.
    pub(super) fn encode_or_reject(&mut self, history: &mut History, key: FullKey) {
        // Another tab changed this record before the screen showed it, so the change began from an old
        // copy. After a refusal, though, the updates are this tab's own rollback.
        if self.updates.refusal.is_none() && self.updates.keys.contains(&key) {
            self.drop_changes_to(history, key);
        }
        let text = save::text_of(&history.campaign.get_full(key).record);
        if text.as_ref().is_none_or(|text| save::read(key.key, text).is_some()) {
            self.unsaved.insert(key, text);
            return;
        }
        match history.retract_change_to(key) {
            Some(retracted) => {
                self.to_encode.extend(&retracted.keys);
                self.updates.keys.extend(&retracted.keys);
            }
            None => self.drop_changes_to(history, key),
        }
        self.updates.refusal = Some(Refusal::Unreadable);
    }

    /// Drops the unsaved changes to a record, and with them any other that shares a record.
    pub(super) fn drop_changes_to(&mut self, history: &mut History, key: FullKey) {
        let mut to_drop = vec![key];
        while let Some(key) = to_drop.pop() {
            while let Some(place) = self.changes.iter().position(|keys| keys.contains(&key)) {
                to_drop.append(&mut self.changes.remove(place));
                history.forget_changes_to(key);
            }
            self.unsaved.remove(&key);
            history.campaign.put_full(self.stored_record(key));
            self.updates.keys.push(key);
        }
        self.updates.refusal = Some(Refusal::Conflict);
        self.status.dropped |= self.lacks_room;
    }

    /// Another tab may have deleted a unit that an unsaved change uses, or the other way round.
    pub(super) fn drop_orphaning_changes(&mut self, history: &mut History) {
        loop {
            let mut earlier = self.unsaved.keys().map(|key| self.stored_record(*key));
            let Some(key) = history.find_orphaning(&mut earlier) else { return };
            self.drop_changes_to(history, key);
        }
    }

    /// Takes off the queue whatever is now stored as it should be.
    pub(super) fn forget_saved(&mut self) {
        for (key, text) in std::mem::take(&mut self.unsaved) {
            if text.as_deref() != self.stored_text(key) {
                self.unsaved.insert(key, text);
            }
        }
        self.changes.retain(|keys| keys.iter().any(|key| self.unsaved.contains_key(key)));
        self.lacks_room &= !self.unsaved.is_empty();
    }

    fn stored_record(&self, key: FullKey) -> FullRecord {
        let record = self.stored_text(key).and_then(|text| save::read(key.key, text));
        record.map_or_else(|| FullRecord::absent(key), |record| record.in_campaign(key.campaign))
    }
}
