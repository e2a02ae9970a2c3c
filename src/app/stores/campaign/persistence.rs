//! Keeping the campaign in step with storage, and so with other tabs.

use gloo_timers::future::TimeoutFuture;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::campaign::FullKey;
use tall_order::saving::{Saver, Updates};

use super::CampaignStore;
use crate::app::platform::chance;
use crate::app::platform::storage::{OtherTab, watch_other_tabs};
use crate::app::platform::time_slicer::TimeSlicer;

/// Other tabs' writes are gathered for this long, and then read and drawn together.
const BATCH_MS: u32 = 20;
/// A tab that has written nothing for this long in the middle of a change is taken to have closed.
const SILENCE_MS: u32 = 1000;

impl CampaignStore {
    /// Loads the save, and from then on follows what other tabs write.
    pub async fn open(self) {
        watch_other_tabs(move |event| self.follow(event));
        window_event_listener(ev::pagehide, move |_| _ = self.sync_until(&|| false));
        loop {
            self.wait_for_other_tab().await;
            self.saving.with_saver(Saver::open);
            let time_slicer = TimeSlicer::new();
            if self.sync_until(&|| time_slicer.is_spent()).is_none() {
                self.sync_all().await;
            }
            // Reading stops early if another tab begins a change.
            if self.unread() == 0 {
                break;
            }
        }
        self.history.write_value().note_missing_units();
        self.open_remembered_campaign();
        self.is_loaded.set_value(true);
        self.keep_trying_for_library();
    }

    async fn wait_for_other_tab(self) {
        while self.saving.with_saver(Saver::is_mid_change) {
            let unread = self.unread();
            TimeoutFuture::new(SILENCE_MS).await;
            if self.unread() == unread {
                return;
            }
        }
    }

    fn unread(self) -> usize {
        self.saving.saver.read_value().unread()
    }

    fn follow(self, event: OtherTab) {
        let mut saver = self.saving.saver.write_value();
        match event {
            OtherTab::Wrote(name) => saver.queue_read(name),
            OtherTab::Cleared => self.untracked(|campaign| saver.queue_everything(campaign)),
        }
        drop(saver);
        self.sync_soon();
    }

    /// An ordinary edit is written before this returns, and what takes longer follows. Gives the
    /// records that had to be changed back, or that another tab had changed.
    pub(super) fn save(self) -> Vec<FullKey> {
        let time_slicer = TimeSlicer::new();
        self.sync_until(&|| time_slicer.is_spent()).unwrap_or_else(|| {
            self.sync_soon();
            Vec::new()
        })
    }

    fn sync_soon(self) {
        if self.is_sync_planned.get_value() {
            return;
        }
        self.is_sync_planned.set_value(true);
        spawn_local(async move {
            TimeoutFuture::new(BATCH_MS).await;
            self.sync_all().await;
            self.is_sync_planned.set_value(false);
        });
    }

    /// It starts in a later task, since redrawing a large change is work enough for this one.
    pub(super) async fn sync_all(self) {
        let mut time_slicer = TimeSlicer::new();
        time_slicer.rest().await;
        while self.sync_until(&|| time_slicer.is_spent()).is_none() {
            time_slicer.rest().await;
        }
    }

    /// Gives `None` if it paused, and otherwise the records that it changed. Their readers hear of
    /// them only then, all at once.
    fn sync_until(self, should_pause: &dyn Fn() -> bool) -> Option<Vec<FullKey>> {
        let Updates { keys, refusal } = self.saving.with_saver(|saver, storage| {
            let mut history = self.history.write_value();
            let has_paused =
                saver.sync(storage, &mut history, chance::time_based_id(), should_pause);
            if has_paused { None } else { Some(saver.take_updates()) }
        })?;
        if self.is_loaded.get_value() {
            self.leave_deleted_campaign();
        }
        self.notify(&keys);
        if let Some(refusal) = refusal {
            self.steps_changed.set(());
            self.messages.say(refusal.to_string());
        }
        Some(keys)
    }
}
