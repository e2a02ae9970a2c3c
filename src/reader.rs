//! The worker that reads files, so that the page neither waits for them nor carries their readers.
//! `static/reader.js` loads it.

use js_sys::Date;
use tall_order::formats::import::{self, Reply};
use wasm_bindgen::prelude::*;

const MS_BETWEEN_REPORTS: f64 = 100.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(text: &str);
}

fn send(reply: &Reply) {
    post_message(&serde_json::to_string(reply).unwrap_throw());
}

/// Sends [`Reply`]s as JSON, which is how it takes the GM's choices too.
#[wasm_bindgen]
pub fn read(choices: &str, file: &[u8]) {
    let mut reported = Date::now();
    let mut report = |done, total| {
        if Date::now() - reported > MS_BETWEEN_REPORTS {
            reported = Date::now();
            send(&Reply::Progress { done, total });
        }
    };
    let outcome = import::read(file, &serde_json::from_str(choices).unwrap_throw(), &mut report);
    Reply::all(outcome).iter().for_each(send);
}

fn main() {}
