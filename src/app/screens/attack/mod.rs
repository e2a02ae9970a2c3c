//! The Attack screen: any two things, and what happens when one hits the other. It changes nothing.

mod answer;
mod covenant;
mod d00;
mod inputs;
mod model;
mod options;
mod picker;
mod sides;

use leptos::prelude::*;

use self::answer::Answer;
use self::model::AttackModel;
use self::options::Options;
use self::sides::Sides;
use crate::app::stores::{Messages, SettingsStore};
use crate::app::ui::{IconButton, icon};

#[component]
pub fn AttackScreen() -> impl IntoView {
    let model = AttackModel::new(expect_context(), expect_context());
    provide_context(model);
    let announcement = expect_context::<Messages>().announcement;
    Effect::new(move || announcement.set(model.spoken()));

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
                    on_press=move || settings.update(|it| it.introduced = true)
                />
            </div>
        </Show>
    }
}
