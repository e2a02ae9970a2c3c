//! One module for each screen.

mod attack;
mod chart;
mod fight;
mod print;
mod rules;
mod size;
mod units;

use leptos::prelude::*;
use tall_order::formats::link::Screen;

use super::stores::Router;

#[component]
pub fn CurrentScreen() -> impl IntoView {
    let router = expect_context::<Router>();
    let screen = |(screen, _): (Screen, u32)| {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        match screen {
            Screen::Attack => view! { <attack::AttackScreen /> }.into_any(),
            Screen::Fight => view! { <fight::FightScreen /> }.into_any(),
            Screen::Size => view! { <size::SizeScreen /> }.into_any(),
            Screen::Chart => view! { <chart::ChartScreen /> }.into_any(),
            Screen::Units => view! { <units::UnitsScreen /> }.into_any(),
            Screen::Rules => view! { <rules::RulesScreen /> }.into_any(),
            Screen::Print => view! { <print::PrintScreen /> }.into_any(),
        }
    };
    // Keyed on the address's count, so that each address gets a fresh screen.
    view! { <For each=move || [router.opened.get()] key=|(_, count)| *count children=screen /> }
}
