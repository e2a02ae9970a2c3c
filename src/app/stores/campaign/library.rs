//! Fetching the library, on first use.

use leptos::prelude::*;
use tall_order::campaign::library;

use super::CampaignStore;
use crate::app::platform::page;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Library {
    Absent,
    OnItsWay,
    Here,
}

impl CampaignStore {
    /// Fetches the library, unless it is here. Readers of the units hear when it arrives.
    pub fn want_library(self) {
        leptos::task::spawn_local(self.load_library());
    }

    pub fn has_library(self) -> bool {
        self.library.get() == Library::Here
    }

    pub(super) async fn load_library(self) {
        if self.library.with_untracked(|library| *library != Library::Absent) {
            return;
        }
        self.library.set(Library::OnItsWay);
        match page::fetch_text("library.jsonl").await.and_then(|file| library::read(&file).ok()) {
            Some(units) => {
                self.history.write_value().campaign.add_to_library(units);
                self.library.set(Library::Here);
                self.units_changed.set(());
            }
            None => {
                self.library.set(Library::Absent);
                self.messages
                    .say("The library could not be fetched. Try again when you are online.");
            }
        }
    }
}
