//! Saves each record under its own localStorage key, and follows what other tabs save.
//!
//! Text that cannot be read is never overwritten: it stays where it is, or is set aside first.

use std::cell::RefCell;
use std::collections::VecDeque;

use gloo_storage::{LocalStorage, Storage as _};
use leptos::ev;
use leptos::prelude::*;
use tall_order::campaign::{Key, Record, samples};
use tall_order::formats::save::{self, FORMAT, KEPT, SETTINGS, Settings, VERSION};
use web_sys::Storage;

use super::chance;
use super::pace::{Pace, soon};
use crate::app::state::app;

/// Other apps may share this origin, so no key outside this prefix is touched.
const PREFIX: &str = "tall-order:";
/// In records. It is more than an area attack on a full fight changes.
const LARGEST_EDIT: usize = 500;
const PROBE: &str = "tall-order-probe";

#[derive(Clone, Default, PartialEq)]
pub struct Status {
    pub blocked: bool,
    pub full: bool,
    /// The save is from a later version, so nothing is written.
    pub newer: bool,
    /// The name and the text of each record that could not be read.
    pub damaged: Vec<(String, String)>,
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Key>,
    /// Tried again with the next change.
    refused: Vec<Key>,
}

thread_local! {
    static QUEUE: RefCell<Queue> = RefCell::default();
}

/// gloo-storage throws where storage is blocked, so look first.
fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten().map(|_| LocalStorage::raw())
}

fn get(storage: &Storage, name: &str) -> Option<String> {
    storage.get_item(&format!("{PREFIX}{name}")).ok().flatten()
}

fn set_status(change: &dyn Fn(&mut Status)) {
    let mut status = app().storage.get_untracked();
    change(&mut status);
    if status != *app().storage.read_untracked() {
        app().storage.set(status);
    }
}

fn is_newer(storage: &Storage) -> bool {
    let newer = get(storage, FORMAT).and_then(|text| save::read_version(&text)) > Some(VERSION);
    if newer {
        set_status(&|status| status.newer = true);
    }
    newer
}

pub async fn open() {
    let storage = storage();
    let keys = storage.iter().flat_map(|storage| js_sys::Object::keys(storage));
    let mut names: Vec<String> =
        keys.filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.into())).collect();
    if names.is_empty() {
        let records = samples();
        let keys: Vec<Key> = records.iter().map(Record::key).collect();
        records.into_iter().for_each(|record| app().history.write().campaign.put(record));
        save(&keys);
    }
    let Some(storage) = storage else { return set_status(&|status| status.blocked = true) };
    window_event_listener(ev::storage, follow_other_tab);
    window_event_listener(ev::pagehide, |_| drain(&|| false));
    is_newer(&storage);
    let mut load_next = || names.pop().map(|name| load(&name, get(&storage, &name))).is_some();
    Pace::new().repeat(&mut load_next).await;
}

fn load(name: &str, text: Option<String>) {
    let (app, key) = (app(), save::key_of(name));
    let Some(text) = text else {
        return key
            .into_iter()
            .for_each(|key| app.history.write().campaign.put(Record::absent(key)));
    };
    if let Some(record) = key.and_then(|key| save::read(key, &text)) {
        app.history.write().campaign.put(record);
    } else if let Some(settings) = Settings::read(&text).filter(|_| name == SETTINGS) {
        app.settings.set(settings);
    } else if name != FORMAT || save::read_version(&text).is_none() {
        let mut status = app.storage.write();
        if !status.newer {
            status.damaged.retain(|(damaged, _)| damaged != name);
            status.damaged.push((name.into(), text));
        }
    }
}

fn follow_other_tab(event: web_sys::StorageEvent) {
    let Some(storage) = storage().filter(|storage| event.storage_area().as_ref() == Some(storage))
    else {
        return;
    };
    let Some(key) = event.key() else {
        // Something on this origin wiped its storage, so put back what this tab holds.
        return save(&app().history.read_untracked().campaign.keys());
    };
    let Some(name) = key.strip_prefix(PREFIX).filter(|_| !is_newer(&storage)) else { return };
    let rules = app().settings.get_untracked().rules;
    load(name, get(&storage, name));
    // Each tab keeps the rule set that it is showing.
    if name == SETTINGS {
        app().settings.write().rules = rules;
    }
}

/// False if the browser had no room.
fn write(storage: &Storage, name: &str, text: Option<&str>) -> bool {
    let put = |name: &str, text: &str| storage.set_item(&format!("{PREFIX}{name}"), text).is_ok();
    let damaged =
        app().storage.read_untracked().damaged.iter().position(|(damaged, _)| damaged == name);
    if let Some(place) = damaged {
        let kept = format!("{KEPT}{name}:{}", chance::clock());
        if !put(&kept, &app().storage.read_untracked().damaged[place].1) {
            return false;
        }
        app().storage.write().damaged[place].0 = kept;
    }
    match text {
        Some(text) => put(name, text),
        None => storage.remove_item(&format!("{PREFIX}{name}")).is_ok(),
    }
}

fn writable() -> Option<Storage> {
    let storage = storage().filter(|storage| !is_newer(storage))?;
    let format = save::format_text();
    if get(&storage, FORMAT).as_ref() != Some(&format) {
        write(&storage, FORMAT, Some(&format));
    }
    Some(storage)
}

/// Saves these records. An edit is written before this returns; only an import takes longer.
pub fn save(keys: &[Key]) {
    let is_import = keys.len() > LARGEST_EDIT;
    QUEUE.with_borrow_mut(|Queue { waiting, refused }| {
        waiting.extend(refused.drain(..).filter(|key| is_import || !keys.contains(key)));
        keys.iter().rev().for_each(|key| waiting.push_front(*key));
    });
    if is_import { soon(Box::new(drain_in_slices)) } else { drain_in_slices() }
}

fn drain_in_slices() {
    let pace = Pace::new();
    drain(&|| pace.is_spent());
    if QUEUE.with_borrow(|queue| !queue.waiting.is_empty()) {
        soon(Box::new(drain_in_slices));
    }
}

fn drain(should_pause: &dyn Fn() -> bool) {
    let Some(storage) = writable() else {
        return QUEUE.with_borrow_mut(|queue| queue.waiting.clear());
    };
    while let Some(key) = QUEUE.with_borrow_mut(|queue| queue.waiting.pop_front()) {
        let text = save::text_of(&app().history.read_untracked().campaign.get(key));
        if !write(&storage, &save::name_of(key), text.as_deref()) {
            QUEUE.with_borrow_mut(|queue| queue.refused.push(key));
        }
        if should_pause() {
            return;
        }
    }
    let full = QUEUE.with_borrow(|queue| !queue.refused.is_empty());
    if full != app().storage.read_untracked().full {
        app().storage.write().full = full;
    }
}

pub fn save_settings() {
    let text = app().settings.get_untracked().text();
    if writable().is_some_and(|storage| !write(&storage, SETTINGS, Some(&text))) {
        set_status(&|status| status.full = true);
    }
}

/// What saving a record would add to storage, in characters. It is negative where it shrinks.
pub fn growth(record: &Record) -> isize {
    let name = save::name_of(record.key());
    // One character past Latin-1 makes a browser keep the whole text at two bytes a character.
    let weigh = |text: String| {
        let width = if text.chars().any(|c| c > '\u{ff}') { 2 } else { 1 };
        (PREFIX.len() + name.len() + width * text.chars().count()) as isize
    };
    let stored = storage().and_then(|storage| get(&storage, &name));
    save::text_of(record).map_or(0, weigh) - stored.map_or(0, weigh)
}

/// Tries it, since browsers differ in what they allow. Blocked storage has its own notice.
pub fn has_room_for(characters: isize) -> bool {
    storage().is_none_or(|storage| {
        let fits =
            characters <= 0 || storage.set_item(PROBE, &"x".repeat(characters as usize)).is_ok();
        let _ = storage.remove_item(PROBE);
        fits
    })
}
