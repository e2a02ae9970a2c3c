//! The address bar, and the state kept in its history entry.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::History;

/// Safari refuses more than 100 history changes in 30 seconds. A burst is written at once, and
/// after it one change in each interval.
const BURST: f64 = 25.0;
const INTERVAL_MS: f64 = 420.0;

#[derive(Default)]
struct Throttle {
    /// Each write pushes this on by an interval. Writes wait while it is over a burst ahead of now.
    clear_at: f64,
    waiting: Option<Timeout>,
}

thread_local! {
    static THROTTLE: RefCell<Throttle> = RefCell::default();
    static IS_ON_SPARE: Cell<bool> = const { Cell::new(false) };
}

/// Doubles the history entry, so that Back can close a dialog and stay on the screen.
pub fn add_spare_entry() {
    if !IS_ON_SPARE.replace(true) {
        let _ = window().history().and_then(|it| it.push_state(&it.state()?, ""));
    }
}

pub fn is_on_spare_entry() -> bool {
    IS_ON_SPARE.get()
}

/// Call this when the entry has changed. It gives whether that was Back from a spare one.
pub fn came_off_spare_entry() -> bool {
    // A link's new entry has no state yet.
    IS_ON_SPARE.replace(false) && read().1.is_some()
}

pub fn back() {
    let _ = window().history().and_then(|history| history.back());
}

/// The fragment, and the entry's state.
pub fn read() -> (String, Option<String>) {
    THROTTLE.with_borrow_mut(|throttle| throttle.waiting = None);
    let state = window().history().and_then(|history| history.state()).ok();
    (window().location().hash().unwrap_or_default(), state.and_then(|state| state.as_string()))
}

/// The page's own address, without its fragment.
pub fn base() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split('#').next().unwrap_or_default().into()
}

/// It takes the place of a spare entry.
pub fn push(link: &str, state: Option<String>) {
    THROTTLE.with_borrow_mut(|throttle| throttle.waiting = None);
    let write = match IS_ON_SPARE.replace(false) {
        true => History::replace_state_with_url,
        false => History::push_state_with_url,
    };
    if window().history().and_then(|it| write(&it, &JsValue::from(state), "", Some(link))).is_err()
    {
        let _ = window().location().set_hash(link);
    }
}

/// With no link, only the state changes.
pub fn replace(link: Option<String>, state: String) {
    let now = js_sys::Date::now();
    THROTTLE
        .with_borrow_mut(|throttle| throttle.clear_at = throttle.clear_at.max(now) + INTERVAL_MS);
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&state.into(), "", link.as_deref()));
}

/// Runs `write` when the address may next be replaced, in place of any write that is waiting.
pub fn when_allowed(write: impl FnOnce() + 'static) {
    let wait = THROTTLE.with_borrow(|it| it.clear_at - js_sys::Date::now() - BURST * INTERVAL_MS);
    // Even with no wait, the answer is drawn first.
    let timer = Timeout::new(wait as u32, write);
    THROTTLE.with_borrow_mut(|throttle| throttle.waiting = Some(timer));
}
