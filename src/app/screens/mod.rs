//! One module for each screen. Attack comes with the app, and the others are fetched.

mod attack;
mod chart;
mod fight;
mod forecast;
mod print;
mod rules;
mod size;
mod units;

use leptos::prelude::*;
use tall_order::campaign::Campaign;
use tall_order::formats::link::Screen;
use wasm_split_helpers::wasm_split;

pub use self::fight::fetch_fight_sharing;
use super::platform::page;
use super::stores::{CampaignStore, Router};
use super::ui::{Fetched, FetchedView};

#[wasm_split(fight, fallible)]
fn fetch_fight() -> FetchedView {
    Ok(ViewFn::from(fight::FightScreen))
}

#[wasm_split(forecast_and_fight_dialogs, fallible)]
fn fetch_forecast() -> FetchedView {
    Ok(ViewFn::from(forecast::ForecastScreen))
}

#[wasm_split(size_chart_rules, fallible)]
fn fetch_size() -> FetchedView {
    Ok(ViewFn::from(size::SizeScreen))
}

#[wasm_split(size_chart_rules, fallible)]
fn fetch_chart() -> FetchedView {
    Ok(ViewFn::from(chart::ChartScreen))
}

#[wasm_split(units, fallible)]
fn fetch_units() -> FetchedView {
    Ok(ViewFn::from(units::UnitsScreen))
}

#[wasm_split(size_chart_rules, fallible)]
fn fetch_rules() -> FetchedView {
    Ok(ViewFn::from(rules::RulesScreen))
}

#[wasm_split(size_chart_rules, fallible)]
fn fetch_print() -> FetchedView {
    Ok(ViewFn::from(print::PrintScreen))
}

async fn fetch_screen(screen: Screen, is_fighting: bool) -> FetchedView {
    let view = match screen {
        Screen::Attack => Ok(ViewFn::from(attack::AttackScreen)),
        Screen::Fight => fetch_fight().await,
        Screen::Forecast => fetch_forecast().await,
        Screen::Size => fetch_size().await,
        Screen::Chart => fetch_chart().await,
        Screen::Units => fetch_units().await,
        Screen::Rules => fetch_rules().await,
        Screen::Print => fetch_print().await,
    };
    if screen == Screen::Fight && is_fighting && view.is_ok() {
        // The screen needs its turns at once. If they do not come, it asks again and says so.
        let _ = fight::fetch_fight_under_way().await;
    }
    // Not before now, so that the screen that was asked for has the connection to itself.
    page::fetch_the_rest();
    view
}

#[component]
pub fn CurrentScreen() -> impl IntoView {
    let router = expect_context::<Router>();
    let campaign = expect_context::<CampaignStore>();
    let screen = move |(screen, count): (Screen, u32)| {
        // The first screen is at the top already, and scrolling would lay the page out early.
        if count > 1 {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        let fetch = move || fetch_screen(screen, campaign.untracked(Campaign::is_fighting));
        view! { <Fetched fetch fallback=FetchingScreen /> }
    };
    // Keyed on the address's count, so that each address gets a fresh screen.
    view! { <For each=move || [router.opened.get()] key=|(_, count)| *count children=screen /> }
}

#[component]
fn FetchingScreen() -> impl IntoView {
    view! {
        <p class="curtain" role="status">
            "Fetching this screen…"
        </p>
    }
}
