//! The dice and the clock that the engine is handed.

use std::cell::RefCell;

use js_sys::{Date, Math};

thread_local! {
    // Unseeded, fastrand would roll the same dice on every page load.
    static DICE: RefCell<fastrand::Rng> = fastrand::Rng::with_seed((Math::random() * 2f64.powi(53)) as u64).into();
}

pub fn die(sides: i64) -> i64 {
    DICE.with_borrow_mut(|dice| dice.i64(1..=sides))
}

/// Rises with time and differs between tabs. It stays under 2^53, which JavaScript reads exactly.
pub fn time_based_id() -> u64 {
    Date::now() as u64 * 2048 + (Math::random() * 2048.0) as u64
}

pub fn minutes_since_1970() -> u32 {
    (Date::now() / 60_000.0) as u32
}
