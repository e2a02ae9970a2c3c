//! One module for each screen. Attack comes with the app, and the others are fetched just after.

mod attack;
mod chart;
mod fight;
mod print;
mod rules;
mod size;
mod units;

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::formats::link::Screen;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::platform::lasting::Lasting;
use super::stores::Router;
use super::ui::{Button, Notice};

type Screens = Result<fn(Screen) -> Option<AnyView>, SplitLoaderError>;

/// Any screen but Attack.
fn view_of(screen: Screen) -> Option<AnyView> {
    Some(match screen {
        Screen::Attack => return None,
        Screen::Fight => view! { <fight::FightScreen /> }.into_any(),
        Screen::Size => view! { <size::SizeScreen /> }.into_any(),
        Screen::Chart => view! { <chart::ChartScreen /> }.into_any(),
        Screen::Units => view! { <units::UnitsScreen /> }.into_any(),
        Screen::Rules => view! { <rules::RulesScreen /> }.into_any(),
        Screen::Print => view! { <print::PrintScreen /> }.into_any(),
    })
}

/// Code that is reached only through this goes into a second wasm file, which calling it fetches.
/// It is what Leptos's `#[lazy]` expands to, but a failed fetch is an error and not a panic.
#[wasm_split(screens, fallible)]
fn fetch_screens() -> Screens {
    Ok(view_of)
}

#[derive(Clone, Copy)]
enum Fetch {
    UnderWay,
    Failed,
    Done(fn(Screen) -> Option<AnyView>),
}

#[component]
pub fn CurrentScreen() -> impl IntoView {
    let router = expect_context::<Router>();
    let fetched = Lasting::new(Fetch::UnderWay);
    let fetch = move || {
        fetched.set(Fetch::UnderWay);
        spawn_local(async move {
            fetched.set(fetch_screens().await.map_or(Fetch::Failed, Fetch::Done))
        });
    };
    fetch();
    let screen = move |(screen, count): (Screen, u32)| {
        // The first screen is at the top already, and scrolling would lay the page out early.
        if count > 1 {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        move || match screen {
            Screen::Attack => view! { <attack::AttackScreen /> }.into_any(),
            _ => match fetched.get() {
                Fetch::Done(view_of) => untrack(|| view_of(screen)).into_any(),
                Fetch::Failed => view! { <NotFetched on_retry=fetch /> }.into_any(),
                Fetch::UnderWay => view! { <Fetching /> }.into_any(),
            },
        }
    };
    // Keyed on the address's count, so that each address gets a fresh screen.
    view! { <For each=move || [router.opened.get()] key=|(_, count)| *count children=screen /> }
}

#[component]
fn Fetching() -> impl IntoView {
    view! {
        <p class="curtain" role="status">
            "Fetching this screen…"
        </p>
    }
}

#[component]
fn NotFetched(#[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    view! {
        <Notice
            urgent=true
            message="This screen could not be fetched. Your units are untouched. Check the connection."
        >
            <Button label="Try again" class="primary" on_press=on_retry />
        </Notice>
    }
}
