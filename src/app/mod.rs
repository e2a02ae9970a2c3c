//! The Leptos app. Each folder uses only those before it:
//!
//! - `platform`: storage, the address bar, files, time and chance
//! - `ui`: components that take props and touch no store
//! - `stores`: the app's state, given by context
//! - `parts`: components that several screens share, and that use the stores
//! - `screens`, and the `shell` around them

mod parts;
mod platform;
mod screens;
mod shell;
mod stores;
mod ui;

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::wasm_bindgen;

use shell::Shell;

pub fn start() {
    std::panic::set_hook(Box::new(|panic| platform::page::fail(&panic.to_string())));
    leptos::mount::mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    let (campaign, router) = stores::provide();
    let (is_loaded, set_loaded) = signal(false);
    spawn_local(async move {
        campaign.open().await;
        router.follow_address();
        set_loaded.set(true);
    });

    view! {
        <Show when=move || is_loaded.get()>
            <Shell />
        </Show>
    }
}

/// The chance of each total of some dice, lowest first. The benchmark times this in the page.
#[wasm_bindgen(js_name = diceOdds)]
pub fn dice_odds(dice: &str) -> Vec<f64> {
    let totals = dice.parse().ok().and_then(|dice| tall_order::odds::Totals::of(dice).finish());
    totals.map(|totals| totals.iter().map(|(_, chance)| chance).collect()).unwrap_or_default()
}
