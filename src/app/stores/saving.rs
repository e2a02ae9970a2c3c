//! The browser's storage behind the engine's [`Saver`], and how saving is going.

use leptos::prelude::*;
use tall_order::campaign::Record;
use tall_order::formats::save;
use tall_order::saving::{Saver, Status, Storage};

use crate::app::platform::lasting::Lasting;
use crate::app::platform::storage::{BrowserStorage, Growth};
use crate::app::platform::time_slicer::TimeSlicer;

#[derive(Clone, Copy, Default)]
pub struct Saving {
    saver: StoredValue<Saver>,
    pub status: Lasting<Status>,
}

impl Saving {
    /// What to say of anything in the campaign.
    pub fn label(self) -> &'static str {
        if self.status.with(Status::is_saving) { "Saved" } else { "Not saved" }
    }

    /// Runs `work` unless storage is blocked, and then publishes the status.
    pub(super) fn with_saver<T>(
        self,
        work: impl FnOnce(&mut Saver, &dyn Storage) -> T,
    ) -> Option<T> {
        let mut saver = self.saver.write_value();
        let output = BrowserStorage::local().map(|storage| work(&mut saver, &storage));
        saver.status.blocked = output.is_none();
        if self.status.with_untracked(|status| *status != saver.status) {
            self.status.set(saver.status.clone());
        }
        output
    }
}

/// Where storage is blocked, nothing is stored and so anything fits.
pub async fn will_fit(records: Vec<Record>) -> bool {
    let Some(storage) = BrowserStorage::local() else { return true };
    let (mut records, mut growth) = (records.iter(), Growth::default());
    let mut weigh = |record: &Record| {
        storage.weigh(&mut growth, &save::name_of(record.key()), save::text_of(record))
    };
    let mut time_slicer = TimeSlicer::new();
    time_slicer.repeat(&mut || records.next().map(&mut weigh).is_some()).await;
    let fits = storage.has_room_for(growth);
    time_slicer.rest().await;
    fits
}
