//! localStorage, under the app's own prefix, and the tab's own sessionStorage.

use leptos::ev;
use leptos::prelude::{window, window_event_listener};
use tall_order::saving::Storage;

/// Other apps may share this origin, so no key outside this prefix is touched.
const PREFIX: &str = "tall-order:";
const PROBE: &str = "tall-order-probe";

pub struct BrowserStorage(web_sys::Storage);

/// In characters. Safari keeps a text at two bytes a character if any of it is past Latin-1.
#[derive(Clone, Copy, Default)]
pub struct Growth {
    narrow: isize,
    wide: isize,
}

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

    /// Adds what storing `text` under `name` would take, or takes off what it would free.
    pub fn weigh(&self, growth: &mut Growth, name: &str, text: Option<String>) {
        for (text, sign) in [(text, 1), (self.get(name), -1)] {
            let Some(text) = text else { continue };
            let is_wide = text.chars().any(|c| c > '\u{ff}');
            let kind = if is_wide { &mut growth.wide } else { &mut growth.narrow };
            *kind += sign * text.encode_utf16().count() as isize;
            growth.narrow += sign * (PREFIX.len() + name.len()) as isize;
        }
    }

    /// Tries it with text of each kind, since browsers differ in what they allow and how they count.
    pub fn has_room_for(&self, Growth { narrow, wide }: Growth) -> bool {
        let probes = [("x", narrow + wide.min(0)), ("’", wide + narrow.min(0))];
        let key = |character| format!("{PROBE}{character}");
        let fits = probes.iter().all(|(character, count)| {
            *count <= 0
                || self.0.set_item(&key(character), &character.repeat(*count as usize)).is_ok()
        });
        probes.iter().for_each(|(character, _)| _ = self.0.remove_item(&key(character)));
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
