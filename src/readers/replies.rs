//! How both readers answer the page.

use js_sys::Date;
use tall_order::formats::import::{ReadError, Reply};
use tall_order::formats::review::{Progress, Review};
use tall_order::formats::sheet::Choices;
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

/// Reads the file, and sends its progress and its outcome. `choices` and each [`Reply`] are JSON.
pub fn read_and_reply(
    read: fn(&[u8], &Choices, Progress) -> Result<Review, ReadError>,
    choices: &str,
    file: &[u8],
) {
    let choices = serde_json::from_str(choices).unwrap_throw();
    let mut last_report = Date::now();
    let mut report = |done, total| {
        if Date::now() - last_report > MS_BETWEEN_REPORTS {
            last_report = Date::now();
            send(&Reply::Progress { done, total });
        }
    };
    for reply in Reply::all(read(file, &choices, &mut report)) {
        send(&reply);
    }
}
