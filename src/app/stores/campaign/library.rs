//! Fetching the library, on first use. Nothing waits for it: readers hear when it arrives.

use gloo_timers::future::TimeoutFuture;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::campaign::{Campaign, library};

use super::CampaignStore;
use crate::app::platform::lasting::Lasting;
use crate::app::platform::page;

/// After this long a fetch counts as failed, though it is still taken if it arrives.
const TIMEOUT_MS: u32 = 10_000;
const RETRY_MS: u32 = 15_000;

#[derive(Clone, Copy, Default, PartialEq)]
enum LibraryFetch {
    #[default]
    Unwanted,
    Running,
    Failed,
    Done,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Library {
    /// It is apart from `fetch`, so that a reader who asks for the library is not rerun by a failure.
    is_here: Lasting<bool>,
    fetch: Lasting<LibraryFetch>,
    tries: StoredValue<u32>,
}

impl CampaignStore {
    /// Fetches the library, unless it is here or on its way.
    pub fn want_library(self) {
        if matches!(self.library_fetch(), LibraryFetch::Unwanted | LibraryFetch::Failed) {
            spawn_local(self.fetch_library());
        }
    }

    pub fn has_library(self) -> bool {
        self.library.is_here.get()
    }

    /// Whether the last try failed or timed out. [`Self::want_library`] tries again.
    pub fn has_library_failed(self) -> bool {
        self.library.fetch.get() == LibraryFetch::Failed
    }

    fn library_fetch(self) -> LibraryFetch {
        self.library.fetch.with_untracked(|fetch| *fetch)
    }

    /// Starts the first fetch, if a fighter or an encounter is waiting for it.
    pub(super) fn want_library_if_lacking(self) {
        if self.library_fetch() == LibraryFetch::Unwanted && self.untracked(Campaign::lacks_units) {
            self.want_library();
        }
    }

    /// Tries again when the connection returns, and now and then while anything is waiting.
    pub(super) fn keep_trying_for_library(self) {
        window_event_listener(ev::online, move |_| {
            if self.library_fetch() == LibraryFetch::Failed {
                self.want_library();
            }
        });
        spawn_local(async move {
            while self.library_fetch() != LibraryFetch::Done {
                if self.untracked(Campaign::lacks_units) {
                    self.want_library();
                }
                TimeoutFuture::new(RETRY_MS).await;
            }
        });
    }

    async fn fetch_library(self) {
        if matches!(self.library_fetch(), LibraryFetch::Running | LibraryFetch::Done) {
            return;
        }
        self.library.fetch.set(LibraryFetch::Running);
        let this_try = self.library.tries.get_value() + 1;
        self.library.tries.set_value(this_try);
        spawn_local(async move {
            TimeoutFuture::new(TIMEOUT_MS).await;
            self.give_up_on_library(this_try);
        });

        let file = page::fetch_text("library.jsonl").await;
        let Some(units) = file.and_then(|file| library::read(&file).ok()) else {
            return self.give_up_on_library(this_try);
        };
        self.history.write_value().campaign.add_to_library(units);
        self.library.fetch.set(LibraryFetch::Done);
        self.library.is_here.set(true);
        self.units_changed.set(());
    }

    fn give_up_on_library(self, this_try: u32) {
        if self.library_fetch() != LibraryFetch::Running
            || self.library.tries.get_value() != this_try
        {
            return;
        }
        self.library.fetch.set(LibraryFetch::Failed);
        // Where something is waiting for it, a lasting notice says so.
        if !self.untracked(Campaign::lacks_units) {
            self.messages.say("The library could not be fetched. Try again when you are online.");
        }
    }
}
