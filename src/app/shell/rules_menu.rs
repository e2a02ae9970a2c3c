//! The menu that names the games, and holds this device's settings.

use leptos::prelude::*;
use tall_order::formats::save::Theme;
use tall_order::notation::{Named, System};
use tall_order::rules::RuleSet;
use tall_order::text::{self, Label};

use crate::app::stores::{Router, SettingsStore};
use crate::app::ui::{Binding, Button, Checkbox, Dialog, Icon, Segmented, choices_of, icon};

#[component]
pub fn RulesMenu() -> impl IntoView {
    let (router, settings) = (expect_context::<Router>(), expect_context::<SettingsStore>());
    let is_open = RwSignal::new(false);
    let in_menu = move || text::rule_set(router.rules.get()).in_menu;
    let choice = move |rules: &'static RuleSet| {
        let words = text::rule_set(*rules);
        let choose = move || {
            is_open.set(false);
            router.choose_rules(*rules);
        };
        view! {
            <Button pressed=move || router.rules.get().key() == rules.key() on_press=choose>
                <span>{words.in_menu}</span>
                <span class="example">{words.about}</span>
            </Button>
        }
    };
    let system = Binding::parsed(
        "system",
        move || settings.system.get(),
        move |system| settings.update(|it| it.system = system),
    );
    let theme = Binding::parsed(
        "theme",
        move || settings.get().theme,
        move |theme| settings.update(|it| it.theme = theme),
    );
    let awake = Binding::flag(
        "awake",
        move || settings.get().stay_awake,
        move |on| settings.update(|it| it.stay_awake = on),
    );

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
        <Dialog title="Game and settings" open=is_open on_close=move || is_open.set(false)>
            <div class="readings stacked" role="group" aria-label="Rule set">
                {RuleSet::ALL.iter().map(choice).collect_view()}
            </div>
            <h3 class="caption">"Measures"</h3>
            <Segmented label="Measures" binding=system choices={choices_of::<System>()} />
            <h3 class="caption">"Colors"</h3>
            <Segmented label="Colors" binding=theme choices={choices_of::<Theme>()} />
            <Checkbox label="Keep the screen awake" binding=awake />
        </Dialog>
    }
}
