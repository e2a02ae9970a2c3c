//! The menu that names the games, and holds this device's settings.

use leptos::prelude::*;
use tall_order::formats::save::Theme;
use tall_order::notation::{Named, System};
use tall_order::rules::RuleSet;
use tall_order::text::{self, Label};
use wasm_split_helpers::wasm_split;

use crate::app::platform::page;
use crate::app::stores::{Router, SettingsStore};
use crate::app::ui::{
    Binding, Button, Checkbox, Dialog, Fetched, FetchedView, Icon, Segmented, choices_of, icon,
};

#[component]
pub fn RulesMenu() -> impl IntoView {
    let router = expect_context::<Router>();
    let is_open = RwSignal::new(false);
    let close = Callback::new(move |()| is_open.set(false));
    let in_menu = move || text::rule_set(router.rules.get()).in_menu;

    view! {
        <Button
            class="rules-menu"
            spoken=move || format!("Game and settings: {}", in_menu())
            on_press=move || is_open.set(true)
        >
            <span class="when-wide">{in_menu}</span>
            <span class="when-narrow">{move || router.rules.get().label()}</span>
            <Icon path=icon::DOWN />
        </Button>
        <Dialog title="Game and settings" open=is_open on_close=close>
            <Fetched fetch=move || fetch_menu(close) />
        </Dialog>
    }
}

#[wasm_split(dialogs, fallible)]
fn fetch_menu(on_choose: Callback<()>) -> FetchedView {
    Ok(ViewFn::from(move || {
        view! {
            <RuleSetChoices on_choose />
            <DeviceSettings />
        }
    }))
}

#[component]
fn RuleSetChoices(on_choose: Callback<()>) -> impl IntoView {
    let router = expect_context::<Router>();
    let choice = move |rules: RuleSet| {
        let words = text::rule_set(rules);
        let choose = move || {
            on_choose.run(());
            router.choose_rules(rules);
        };
        view! {
            <Button pressed=move || router.rules.get() == rules on_press=choose>
                <span>{words.in_menu}</span>
                <span class="example">{words.about}</span>
            </Button>
        }
    };
    view! {
        <div class="readings stacked" role="group" aria-label="Rule set">
            {RuleSet::ALL.iter().copied().map(choice).collect_view()}
        </div>
    }
}

#[component]
fn DeviceSettings() -> impl IntoView {
    let settings = expect_context::<SettingsStore>();
    let system = Binding::parsed(
        "system",
        move || settings.system.get(),
        move |system| settings.update(|settings| settings.system = system),
    );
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
    let heroes_scale = Binding::flag(
        "heroes-scale",
        move || settings.on_heroes_scale.get(),
        move |on| settings.update(|settings| settings.on_heroes_scale = on),
    );
    let router = expect_context::<Router>();
    let awake_note = if !page::has_wake_lock() {
        Some("This browser cannot keep the screen awake. Use the device’s own settings.")
    } else if page::is_on_home_screen() {
        Some("On the Home Screen, this needs iOS 18.4 or later.")
    } else {
        None
    };

    view! {
        <h3 class="caption">"Measures"</h3>
        <Segmented label="Measures" binding=system choices={choices_of::<System>()} />
        <Show when=move || router.rules.get().has_magnitudes()>
            <Checkbox label="Show everything on the heroes’ scale" binding=heroes_scale />
        </Show>
        <h3 class="caption">"Colors"</h3>
        <Segmented label="Colors" binding=theme choices={choices_of::<Theme>()} />
        <Checkbox label="Keep the screen awake" binding=awake />
        {awake_note.map(|note| view! { <p class="note">{note}</p> })}
    }
}
