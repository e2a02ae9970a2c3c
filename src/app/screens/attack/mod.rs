//! The Attack screen: any two things, and what happens when one hits the other. It changes nothing.

mod actions;
mod answer;
mod covenant;
mod d00;
mod inputs;
mod model;
mod option_inputs;
mod options;
mod picker;
mod sides;
mod view;
mod who_wins;
mod why;

use leptos::prelude::*;

use self::answer::Answer;
use self::model::AttackModel;
use self::options::Options;
use self::sides::Sides;
use crate::app::stores::SettingsStore;
use crate::app::ui::{IconButton, icon};

#[component]
pub fn AttackScreen() -> impl IntoView {
    provide_context(AttackModel::new());
    view! {
        <Introduction />
        <div class="screen attack one-page">
            <div class="attack-question">
                <Sides />
                <Options />
            </div>
            <Answer />
        </div>
    }
}

#[component]
fn Introduction() -> impl IntoView {
    let settings = expect_context::<SettingsStore>();
    view! {
        <Show when=move || !settings.get().introduced>
            <div class="introduction">
                <p>
                    "What happens when something big hits something small? Tap the names to pick any two things. For d00Lite games and Covenant."
                </p>
                <IconButton
                    label="Dismiss"
                    icon=icon::CLOSE
                    plain=true
                    on_press=move || settings.update(|settings| settings.introduced = true)
                />
            </div>
        </Show>
    }
}
