//! The worker that reads xlsx and ods files. Their libraries are large, so it is fetched only when
//! one is opened.

mod replies;

use tall_order::formats::import;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn run(choices: &str, file: &[u8]) {
    replies::read_and_reply(import::read_workbook, choices, file);
}

fn main() {}
