//! The address bar, and the browser's history.
//!
//! Back closes a dialog and stays on the screen. A dialog adds no history entry for that, since
//! adding one would erase Forward. Each entry knows its position, so a step back can be undone.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use js_sys::{Array, Date};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};

/// Safari refuses more than 100 history changes in 30 seconds. A burst is written at once, and
/// after it one change in each interval.
const BURST: f64 = 25.0;
const INTERVAL_MS: f64 = 420.0;

/// What is kept in a history entry.
#[derive(Clone, Default)]
struct BrowserEntry {
    /// How many of the app's entries come before it.
    position: u32,
    /// The app has made no other entry.
    is_alone: bool,
    /// It is there only to catch a Back from a dialog. See [`catch_back`].
    is_spare: bool,
    /// What the router left here.
    state: Option<String>,
}

impl BrowserEntry {
    /// The entry that the browser is on. A link's new entry has nothing in it yet.
    fn read() -> Option<Self> {
        let parts: Array = window().history().ok()?.state().ok()?.dyn_into().ok()?;
        Some(Self {
            position: parts.get(0).as_f64()? as u32,
            is_alone: parts.get(1).is_truthy(),
            is_spare: parts.get(2).is_truthy(),
            state: parts.get(3).as_string(),
        })
    }

    fn to_js(&self) -> JsValue {
        let state = JsValue::from(self.state.as_deref());
        Array::of4(&self.position.into(), &self.is_alone.into(), &self.is_spare.into(), &state)
            .into()
    }

    /// Writes over the entry that the browser is on, which is from now the one on screen.
    fn replace(&self, link: Option<&str>) {
        if let Ok(history) = window().history() {
            let _ = history.replace_state_with_url(&self.to_js(), "", link);
        }
        self.mark_as_shown();
    }

    fn mark_as_shown(&self) {
        SHOWN.with_borrow_mut(|shown| {
            shown.position = self.position;
            shown.fragment = fragment();
        });
    }
}

/// The entry that the screen belongs to.
#[derive(Default)]
struct ShownAddress {
    position: u32,
    fragment: String,
    /// Each write pushes this on by an interval. Writes wait while it is over a burst ahead of now.
    throttled_until: f64,
    waiting_write: Option<Timeout>,
}

thread_local! {
    static SHOWN: RefCell<ShownAddress> = RefCell::default();
}

fn shown_position() -> u32 {
    SHOWN.with_borrow(|shown| shown.position)
}

/// Where the browser has gone, from the entry on screen.
#[derive(Clone, Copy, PartialEq)]
pub enum HistoryMove {
    /// It has returned, after [`forward`].
    Nowhere,
    Back,
    BackToSpare,
    /// Forward, further back, or to a link.
    Elsewhere,
}

pub fn last_step() -> HistoryMove {
    match BrowserEntry::read() {
        Some(entry) if entry.position == shown_position() => HistoryMove::Nowhere,
        Some(entry) if entry.position + 1 != shown_position() => HistoryMove::Elsewhere,
        Some(entry) if entry.is_spare => HistoryMove::BackToSpare,
        Some(_) => HistoryMove::Back,
        None => HistoryMove::Elsewhere,
    }
}

/// Takes the entry that the page was loaded on as the one on screen.
pub fn start() {
    let entry =
        BrowserEntry::read().unwrap_or(BrowserEntry { is_alone: true, ..BrowserEntry::default() });
    BrowserEntry { is_spare: false, ..entry }.replace(None);
}

/// Takes the entry that the browser has gone to as the one on screen.
pub fn accept_step() {
    SHOWN.with_borrow_mut(|shown| shown.waiting_write = None);
    // A link to the very address that is open replaces its entry.
    let is_same_address = SHOWN.with_borrow(|shown| shown.fragment == fragment());
    let position = if is_same_address { shown_position() } else { shown_position() + 1 };
    let entry =
        BrowserEntry::read().unwrap_or(BrowserEntry { position, ..BrowserEntry::default() });
    BrowserEntry { is_alone: false, is_spare: false, ..entry }.replace(None);
}

/// Back from the app's only entry would leave the page, and whatever a dialog holds. So that entry
/// is doubled, which costs nothing where there is no Forward to erase.
pub fn catch_back() {
    if let Some(entry) = BrowserEntry::read()
        && entry.is_alone
    {
        BrowserEntry { is_alone: false, is_spare: true, ..entry.clone() }.replace(None);
        push(&fragment(), entry.state);
    }
}

pub fn back() {
    let _ = window().history().and_then(|history| history.back());
}

pub fn forward() {
    let _ = window().history().and_then(|history| history.forward());
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// What the router left in this entry.
pub fn state() -> Option<String> {
    BrowserEntry::read()?.state
}

/// The page's own address, without its fragment.
pub fn base() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split('#').next().unwrap_or_default().into()
}

pub fn push(link: &str, state: Option<String>) {
    let entry = BrowserEntry { position: shown_position() + 1, state, ..BrowserEntry::default() };
    let pushed = window()
        .history()
        .and_then(|history| history.push_state_with_url(&entry.to_js(), "", Some(link)));
    if pushed.is_ok() {
        entry.mark_as_shown();
    } else {
        let _ = window().location().set_hash(link);
    }
}

/// With no link, only the state changes. Nothing does while the browser is on another entry.
pub fn replace(link: Option<&str>, state: String) {
    if let Some(entry) = BrowserEntry::read()
        && entry.position == shown_position()
    {
        SHOWN.with_borrow_mut(|shown| {
            shown.throttled_until = shown.throttled_until.max(Date::now()) + INTERVAL_MS;
        });
        BrowserEntry { state: Some(state), ..entry }.replace(link);
    }
}

/// Runs `write` when the address may next be replaced, in place of any write that is waiting.
pub fn when_allowed(write: impl FnOnce() + 'static) {
    SHOWN.with_borrow_mut(|shown| {
        let wait = shown.throttled_until - Date::now() - BURST * INTERVAL_MS;
        // Even with no wait, the answer is worked out first.
        shown.waiting_write = Some(Timeout::new(wait as u32, write));
    });
}
