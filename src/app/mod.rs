//! The Leptos app.

mod browser;
mod dialogs;
mod notices;
mod route;
mod screens;
mod shell;
mod state;
mod widgets;

/// What nearly every component needs.
mod prelude {
    pub use std::sync::Arc;

    pub use leptos::prelude::*;
    pub use tall_order::campaign::{Combatant, Figure, Id, Unit, Who};
    pub use tall_order::formats::link::{Link, Param, Params, Role, Screen};
    pub use tall_order::notation::words::*;
    pub use tall_order::notation::{Named, Points};
    pub use tall_order::rules::{Rule, RuleSet};

    pub use super::state::app;
    pub use super::widgets::*;
    pub use tall_order::text::Label;
}

use leptos::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

pub fn start() {
    std::panic::set_hook(Box::new(|panic| browser::page::fail(&panic.to_string())));
    // Mounting starts Leptos's executor, which the app's signals need.
    leptos::mount::mount_to_body(|| {
        state::App::install();
        let loaded = RwSignal::new(false);
        leptos::task::spawn_local(async move {
            browser::store::open().await;
            state::app().follow_address();
            loaded.set(true);
        });
        widgets::when(move || loaded.get(), shell::shell).into_render()
    });
}

/// The chance of each total of some dice, lowest first. The benchmark times this in the page.
#[wasm_bindgen(js_name = diceOdds)]
pub fn dice_odds(dice: &str) -> Vec<f64> {
    let totals = dice.parse().ok().and_then(|dice| tall_order::odds::Totals::of(dice).finish());
    totals.map(|totals| totals.iter().map(|(_, chance)| chance).collect()).unwrap_or_default()
}
