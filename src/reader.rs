//! The worker that reads files, so that the page neither waits for them nor carries their readers.
//! `static/reader.js` loads it.

use std::hint::black_box;

use js_sys::Date;
use tall_order::formats::import::{self, Reply};
use tall_order::formats::sheet::Choices;
use wasm_bindgen::prelude::*;

const MS_BETWEEN_REPORTS: f64 = 100.0;
const SAMPLE: &str = "\
> ## Wolf
> *Medium beast, unaligned*
> - **Armor Class** 12
> - **Hit Points** 9 (2d8)
> - **Speed** 40 ft.
>
> |STR|DEX|CON|INT|WIS|CHA|
> |12 (+1)|14 (+2)|10 (+0)|3 (-4)|12 (+1)|6 (-2)|
> ### Actions
> ***Bite.*** *Melee Weapon Attack:* +4 to hit, reach 5 ft. *Hit:* 5 (1d6 + 2) piercing damage.";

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

/// A browser compiles each function when it is first called. Reading a sample has that done while
/// the GM is still finding the file.
fn main() {
    let outcome = import::read(SAMPLE.as_bytes(), &Choices::default(), &mut |_, _| {});
    let _ = black_box(serde_json::to_string(&Reply::all(outcome)));
}
