//! The worker that reads stat blocks and CSV, so that the page neither waits for them nor carries
//! their libraries.

mod replies;

use std::hint::black_box;

use tall_order::formats::import::{self, Reply};
use tall_order::formats::sheet::Choices;
use wasm_bindgen::prelude::*;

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
pub fn run(choices: &str, file: &[u8]) {
    replies::read_and_reply(import::read_text, choices, file);
}

/// A browser compiles each function when it is first called. Reading a sample has that done while
/// the GM is still finding the file.
fn main() {
    let outcome = import::read_text(SAMPLE.as_bytes(), &Choices::default(), &mut |_, _| {});
    let _ = black_box(serde_json::to_string(&Reply::all(outcome)));
}
