//! localStorage, under the app's own prefix, and the tab's own sessionStorage.

use leptos::ev;
use leptos::prelude::{window, window_event_listener};
use tall_order::saving::Storage;

/// Other apps may share this origin, so no key outside this prefix is touched.
const PREFIX: &str = "tall-order:";
const PROBE: &str = "tall-order-probe";

pub struct BrowserStorage(web_sys::Storage);

/// What another tab did to storage.
pub enum Elsewhere {
    Wrote(String),
    /// Something on this origin wiped all of it.
    Cleared,
}

impl BrowserStorage {
    /// `None` where the browser blocks it.
    pub fn local() -> Option<Self> {
        window().local_storage().ok().flatten().map(Self)
    }

    /// It survives a reload, and no other tab sees it.
    pub fn of_this_tab() -> Option<Self> {
        window().session_storage().ok().flatten().map(Self)
    }

    pub fn names(&self) -> Vec<String> {
        let keys = js_sys::Object::keys(&self.0).into_iter();
        keys.filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.into())).collect()
    }

    /// What storing `text` under `name` would add, in characters. It is negative where it shrinks.
    pub fn growth(&self, name: &str, text: Option<String>) -> isize {
        // One character past Latin-1 makes a browser keep the whole text at two bytes a character.
        let weigh = |text: String| {
            let width = if text.chars().any(|c| c > '\u{ff}') { 2 } else { 1 };
            (PREFIX.len() + name.len() + width * text.chars().count()) as isize
        };
        text.map_or(0, weigh) - self.get(name).map_or(0, weigh)
    }

    /// Tries it, since browsers differ in what they allow.
    pub fn has_room_for(&self, characters: isize) -> bool {
        let fits =
            characters <= 0 || self.0.set_item(PROBE, &"x".repeat(characters as usize)).is_ok();
        let _ = self.0.remove_item(PROBE);
        fits
    }
}

impl Storage for BrowserStorage {
    fn get(&self, name: &str) -> Option<String> {
        self.0.get_item(&format!("{PREFIX}{name}")).ok().flatten()
    }

    fn set(&self, name: &str, text: &str) -> bool {
        self.0.set_item(&format!("{PREFIX}{name}"), text).is_ok()
    }

    fn remove(&self, name: &str) {
        let _ = self.0.remove_item(&format!("{PREFIX}{name}"));
    }
}

pub fn watch_other_tabs(follow: impl Fn(Elsewhere) + 'static) {
    window_event_listener(ev::storage, move |event| {
        if event.storage_area() != BrowserStorage::local().map(|local| local.0) {
            return;
        }
        match event.key() {
            None => follow(Elsewhere::Cleared),
            Some(key) => {
                if let Some(name) = key.strip_prefix(PREFIX) {
                    follow(Elsewhere::Wrote(name.into()));
                }
            }
        }
    });
}
