//! The header's menu: the campaigns, the open one's game, and this device's settings.

use leptos::prelude::*;
use tall_order::campaign::Campaign;
use tall_order::formats::save::Theme;
use tall_order::notation::System;
use tall_order::rules::RuleSet;
use tall_order::text::{self, Label};
use wasm_split_helpers::wasm_split;

use super::campaigns::{
    CampaignActions, CampaignList, CampaignName, NewCampaign, NewCampaignButton,
};
use super::rule_set_choices::RuleSetChoices;
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::page;
use crate::app::stores::{CampaignStore, Router, SettingsStore};
use crate::app::ui::{
    Binding, Button, Checkbox, Dialog, Fetched, FetchedView, Fold, Icon, Segmented, choices_of,
    icon,
};

#[component]
pub fn RulesMenu() -> impl IntoView {
    let router = expect_context::<Router>();
    let campaign = expect_context::<CampaignStore>();
    let is_open = RwSignal::new(false);
    let close = Callback::new(move |()| is_open.set(false));
    let in_menu = move || text::rule_set(router.rules.get()).in_menu;
    // A GM with one campaign never has to know.
    let name = LastingMemo::new(move || {
        campaign
            .all_campaigns(|campaign| campaign.has_several().then(|| campaign.details().title()))
    });
    let spoken = move || match name.get() {
        Some(name) => format!("Game and settings: {name} {}", in_menu()),
        None => format!("Game and settings: {}", in_menu()),
    };

    view! {
        <Button class="rules-menu" spoken on_press=move || is_open.set(true)>
            <span class="menu-words">
                {move || name.get().map(|name| view! { <bdi class="campaign-name">{name}</bdi> " " })}
                <span class="when-wide">{in_menu}</span>
                <span class="when-narrow">{move || router.rules.get().label()}</span>
            </span>
            <Icon path=icon::DOWN />
        </Button>
        <Dialog title="Game and settings" open=is_open on_close=close>
            <Fetched fetch=move || fetch_menu(close) />
        </Dialog>
    }
}

#[wasm_split(dialogs, fallible)]
fn fetch_menu(on_done: Callback<()>) -> FetchedView {
    Ok(ViewFn::from(move || view! { <Menu on_done /> }))
}

#[component]
fn Menu(on_done: Callback<()>) -> impl IntoView {
    let router = expect_context::<Router>();
    let campaign = expect_context::<CampaignStore>();
    let is_adding = RwSignal::new(false);
    let has_several = LastingMemo::new(move || campaign.all_campaigns(Campaign::has_several));
    let is_gm = move || !router.is_players_view();
    let add = Callback::new(move |()| is_adding.set(true));
    let game = move || text::rule_set(router.rules.get()).in_menu.to_owned();
    let only_campaign = move || {
        view! {
            <GameAndMeasures on_done />
            <Show when=is_gm>
                <NewCampaignButton on_press=add />
            </Show>
        }
    };

    view! {
        <Show when=move || has_several.get() fallback=only_campaign>
            <CampaignList on_done />
            <Show when=is_gm>
                <NewCampaignButton on_press=add />
                // Folded, so that a game is not tapped in mistake for a campaign.
                <Fold title="This campaign" summary=game>
                    <div class="stack">
                        <CampaignName />
                        <GameAndMeasures on_done />
                        <CampaignActions on_done />
                    </div>
                </Fold>
            </Show>
        </Show>
        <DeviceSettings />
        <Dialog title="New campaign" open=is_adding on_close=move || is_adding.set(false)>
            <NewCampaign on_done />
        </Dialog>
    }
}

#[component]
fn GameAndMeasures(on_done: Callback<()>) -> impl IntoView {
    let router = expect_context::<Router>();
    let campaign = expect_context::<CampaignStore>();
    let settings = expect_context::<SettingsStore>();
    let choose_rules = Callback::new(move |rules: RuleSet| {
        on_done.run(());
        router.choose_rules(rules);
    });
    let system = Binding::parsed(
        "system",
        move || settings.system.get(),
        move |system| _ = campaign.act(|change| change.set_measures(system)),
    );
    let heroes_scale = Binding::flag(
        "heroes-scale",
        move || settings.on_heroes_scale.get(),
        move |on| settings.update(|settings| settings.on_heroes_scale = on),
    );
    view! {
        <RuleSetChoices chosen=move || router.rules.get() on_choose=choose_rules />
        <h3 class="caption">"Measures"</h3>
        <Segmented label="Measures" binding=system choices={choices_of::<System>()} />
        <Show when=move || router.rules.get().has_magnitudes()>
            <Checkbox label="Show everything on the heroes’ scale" binding=heroes_scale />
        </Show>
    }
}

#[component]
fn DeviceSettings() -> impl IntoView {
    let settings = expect_context::<SettingsStore>();
    let theme = Binding::parsed(
        "theme",
        move || settings.get().theme,
        move |theme| settings.update(|settings| settings.theme = theme),
    );
    let awake = Binding::flag(
        "awake",
        move || settings.get().stay_awake,
        move |on| settings.update(|settings| settings.stay_awake = on),
    );
    let awake_note = if !page::has_wake_lock() {
        Some("This browser cannot keep the screen awake. Use the device’s own settings.")
    } else if page::is_on_home_screen() {
        Some("On the Home Screen, this needs iOS 18.4 or later.")
    } else {
        None
    };

    view! {
        <h3 class="caption">"Colors"</h3>
        <Segmented label="Colors" binding=theme choices={choices_of::<Theme>()} />
        <Checkbox label="Keep the screen awake" binding=awake />
        {awake_note.map(|note| view! { <p class="note">{note}</p> })}
    }
}
