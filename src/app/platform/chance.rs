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

const IDS_IN_A_MILLISECOND: u64 = 2048;
const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// Rises with time and differs between tabs. It stays under 2^53, which JavaScript reads exactly.
pub fn time_based_id() -> u64 {
    Date::now() as u64 * IDS_IN_A_MILLISECOND
        + (Math::random() * IDS_IN_A_MILLISECOND as f64) as u64
}

/// The day that an id was made, as `Apr 5, 2031`. `None` for one that no clock can have given.
pub fn date_of(id: u64) -> Option<String> {
    let date = Date::new(&((id / IDS_IN_A_MILLISECOND) as f64).into());
    let year = date.get_full_year();
    if !(2000..2200).contains(&year) {
        return None;
    }
    Some(format!("{} {}, {year}", MONTHS.get(date.get_month() as usize)?, date.get_date()))
}

pub fn minutes_since_1970() -> u32 {
    (Date::now() / 60_000.0) as u32
}
