//! localStorage, under the app's own prefix, and the tab's own sessionStorage.

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use leptos::ev;
use leptos::prelude::{window, window_event_listener};
use tall_order::saving::Storage;

/// Other apps may share this origin, so no key outside this prefix is touched.
const PREFIX: &str = "tall-order:";
const PROBE: &str = "tall-order-probe";

/// It holds gloo-storage's raw handle, since the typed one cannot give back text that will not parse.
pub struct BrowserStorage(web_sys::Storage);

/// Stands in where the browser blocks storage.
pub struct NoStorage;

/// In characters. Safari keeps a text at two bytes a character if any of it is past Latin-1.
#[derive(Clone, Copy, Default)]
pub struct StorageGrowth {
    narrow: isize,
    wide: isize,
}

/// What another tab did to storage.
pub enum OtherTab {
    Wrote(String),
    /// Something on this origin wiped all of it.
    Cleared,
}

impl BrowserStorage {
    /// `None` where the browser blocks it. That is asked first, since gloo-storage would throw.
    pub fn local() -> Option<Self> {
        window().local_storage().ok()??;
        Some(Self(LocalStorage::raw()))
    }

    /// It survives a reload, and no other tab sees it.
    pub fn of_this_tab() -> Option<Self> {
        window().session_storage().ok()??;
        Some(Self(SessionStorage::raw()))
    }

    /// Adds what storing `text` under `name` would take, or takes off what it would free.
    pub fn weigh(&self, growth: &mut StorageGrowth, name: &str, text: Option<String>) {
        for (text, sign) in [(text, 1), (self.get(name), -1)] {
            let Some(text) = text else { continue };
            let length = text.encode_utf16().count() as isize;
            if text.chars().any(|character| character > '\u{ff}') {
                growth.wide += sign * length;
            } else {
                growth.narrow += sign * length;
            }
            growth.narrow += sign * (PREFIX.len() + name.len()) as isize;
        }
    }

    /// Tries it with text of each kind, since browsers differ in what they allow and how they count.
    pub fn has_room_for(&self, StorageGrowth { narrow, wide }: StorageGrowth) -> bool {
        let probes = [("x", narrow + wide.min(0)), ("’", wide + narrow.min(0))];
        let key = |character| format!("{PROBE}{character}");
        let fits = probes.iter().all(|(character, count)| {
            *count <= 0
                || self.0.set_item(&key(character), &character.repeat(*count as usize)).is_ok()
        });
        for (character, _) in &probes {
            let _ = self.0.remove_item(&key(character));
        }
        fits
    }
}

impl Storage for BrowserStorage {
    fn names(&self) -> Vec<String> {
        let keys = js_sys::Object::keys(&self.0).into_iter();
        keys.filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.into())).collect()
    }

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

impl Storage for NoStorage {
    fn names(&self) -> Vec<String> {
        Vec::new()
    }

    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn set(&self, _: &str, _: &str) -> bool {
        false
    }

    fn remove(&self, _: &str) {}
}

pub fn watch_other_tabs(follow: impl Fn(OtherTab) + 'static) {
    let Some(BrowserStorage(local)) = BrowserStorage::local() else { return };
    window_event_listener(ev::storage, move |event| {
        if event.storage_area().as_ref() != Some(&local) {
            return;
        }
        let Some(key) = event.key() else { return follow(OtherTab::Cleared) };
        if let Some(name) = key.strip_prefix(PREFIX) {
            follow(OtherTab::Wrote(name.into()));
        }
    });
}
