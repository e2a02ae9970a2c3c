//! Keeping the campaign in step with storage, and so with other tabs.

use leptos::ev;
use leptos::prelude::*;
use tall_order::campaign::{Campaign, Key};
use tall_order::saving::Loaded;

use super::CampaignStore;
use crate::app::platform::chance;
use crate::app::platform::storage::{BrowserStorage, Elsewhere, watch_other_tabs};
use crate::app::platform::time_slicer::{TimeSlicer, soon};

impl CampaignStore {
    /// An ordinary edit is written before this returns. What takes longer follows.
    pub(super) fn write_in_slices(self) {
        let time_slicer = TimeSlicer::new();
        if self.write_until(&|| time_slicer.is_spent()) {
            soon(Box::new(move || self.write_in_slices()));
        }
    }

    /// Gives whether there was room for `keys`. It starts in a later task, since redrawing a large
    /// change is work enough for this one.
    pub(super) async fn write_all(self, keys: &[Key]) -> bool {
        let mut time_slicer = TimeSlicer::new();
        time_slicer.rest().await;
        while self.write_until(&|| time_slicer.is_spent()) {
            time_slicer.rest().await;
        }
        self.saving.with_saver(|saver, _| saver.has_refused(keys)) != Some(true)
    }

    /// Gives whether any records are still waiting.
    fn write_until(self, should_pause: &dyn Fn() -> bool) -> bool {
        let (history, clock) = (self.history.read_value(), chance::clock());
        let paused = self.saving.with_saver(|saver, storage| {
            while saver.write_next(storage, &history.campaign, clock) {
                if should_pause() {
                    return true;
                }
            }
            false
        });
        paused == Some(true)
    }

    /// Loads the save, and from then on follows what other tabs write.
    pub async fn open(self) {
        let Some(storage) = BrowserStorage::local() else {
            // This records that storage is blocked.
            self.saving.with_saver(|_, _| ());
            return;
        };
        watch_other_tabs(move |event| match event {
            Elsewhere::Cleared => {
                self.saving.with_saver(|saver, _| saver.queue(&self.untracked(Campaign::keys)));
                self.write_in_slices();
            }
            Elsewhere::Wrote(name) => self.follow(&name),
        });
        window_event_listener(ev::pagehide, move |_| _ = self.write_until(&|| false));
        let mut names = storage.names();
        TimeSlicer::new().repeat(&mut || names.pop().map(|name| self.load(&name)).is_some()).await;
        if self.untracked(Campaign::lacks_units) {
            self.load_library().await;
        }
    }

    fn load(self, name: &str) {
        match self.saving.with_saver(|saver, storage| saver.load(storage, name)) {
            Some(Loaded::Record(record)) => {
                self.notify(&[record.key()]);
                self.history.write_value().campaign.put(record);
            }
            Some(Loaded::Settings(settings)) => self.settings.all.set(settings),
            Some(Loaded::Nothing) | None => {}
        }
    }

    fn follow(self, name: &str) {
        self.load(name);
        if self.untracked(Campaign::lacks_units) {
            self.want_library();
        }
    }
}
