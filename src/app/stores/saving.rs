//! The browser's storage behind the engine's [`Saver`], and how saving is going.

use leptos::prelude::*;
use tall_order::campaign::FullRecord;
use tall_order::formats::save::{self, Settings};
use tall_order::saving::{Saver, Status, Storage};

use crate::app::platform::lasting::Lasting;
use crate::app::platform::storage::{BrowserStorage, NoStorage, StorageGrowth};
use crate::app::platform::time_slicer::TimeSlicer;

#[derive(Clone, Copy, Default)]
pub struct Saving {
    pub(super) saver: StoredValue<Saver>,
    pub status: Lasting<Status>,
    pub(super) settings: Lasting<Settings>,
}

impl Saving {
    /// What to say of anything in the campaign.
    pub fn label(self) -> &'static str {
        if self.status.with(Status::can_save) { "Saved" } else { "Not saved" }
    }

    pub fn dismiss_notices(self) {
        self.with_saver(Saver::dismiss_notices);
    }

    /// Runs `work`, and then publishes the status and the settings.
    pub(super) fn with_saver<T>(self, work: impl FnOnce(&mut Saver, &dyn Storage) -> T) -> T {
        let mut saver = self.saver.write_value();
        let local = BrowserStorage::local();
        saver.status.blocked = local.is_none();
        let storage: &dyn Storage = match &local {
            Some(local) => local,
            None => &NoStorage,
        };
        let output = work(&mut saver, storage);
        self.publish(&saver);
        output
    }

    fn publish(self, saver: &Saver) {
        if self.status.with_untracked(|status| *status != saver.status) {
            self.status.set(saver.status.clone());
        }
        if self.settings.with_untracked(|settings| *settings != saver.settings()) {
            self.settings.set(saver.settings());
        }
    }
}

/// Where storage is blocked, nothing is stored and so anything fits.
pub async fn will_fit(records: Vec<FullRecord>) -> bool {
    let Some(storage) = BrowserStorage::local() else { return true };
    let mut growth = StorageGrowth::default();
    let mut time_slicer = TimeSlicer::new();
    for full in &records {
        storage.weigh(&mut growth, &save::name_of(full.key()), save::text_of(&full.record));
        if time_slicer.is_spent() {
            time_slicer.rest().await;
        }
    }
    let fits = storage.has_room_for(growth);
    time_slicer.rest().await;
    fits
}
