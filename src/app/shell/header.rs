use leptos::prelude::*;
use tall_order::campaign::Reversal;
use tall_order::formats::link::Screen;
use tall_order::text::{Label, undo_name};

use super::rules_menu::RulesMenu;
use super::share::ShareButton;
use crate::app::parts::backup;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{CampaignStore, Router, SettingsStore};
use crate::app::ui::{IconButton, icon};

const TABS: [Screen; 6] =
    [Screen::Attack, Screen::Fight, Screen::Size, Screen::Chart, Screen::Units, Screen::Rules];

#[component]
pub fn Header() -> impl IntoView {
    let router = expect_context::<Router>();
    view! {
        <header class="top">
            <h1 class="brand">"Tall Order"</h1>
            <nav class="tabs" aria-label="Screens">
                {TABS.map(|screen| view! { <Tab screen /> }).collect_view()}
            </nav>
            <RulesMenu />
            <Show when=move || !router.is_players_view()>
                <HistoryButton reversal=Reversal::Undo verb="Undo" icon=icon::UNDO />
                <HistoryButton reversal=Reversal::Redo verb="Redo" icon=icon::REDO />
            </Show>
            <ShareButton />
        </header>
    }
}

#[component]
fn Tab(screen: Screen) -> impl IntoView {
    let router = expect_context::<Router>();
    let settings = expect_context::<SettingsStore>();
    // The forecast has no tab, and belongs to Fight.
    let is_current = move || match router.opened.get().0 {
        Screen::Forecast => screen == Screen::Fight,
        open => screen == open,
    };
    view! {
        <a
            href=format!("#/{screen}")
            aria-current=move || is_current().then_some("page")
        >
            {screen.label()}
            <Show when=move || screen == Screen::Units && backup::is_due(settings.get())>
                <span class="nudge" role="img" aria-label="Backup due"></span>
            </Show>
        </a>
    }
}

#[component]
fn HistoryButton(reversal: Reversal, verb: &'static str, icon: &'static str) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let name = LastingMemo::new(move || campaign.peek(reversal).as_ref().map(undo_name));
    view! {
        <IconButton
            icon
            plain=true
            label=move || name.get().map_or(verb.into(), |name| format!("{verb} {name}"))
            disabled=move || name.read().is_none()
            on_press=move || campaign.reverse(reversal)
        />
    }
}
