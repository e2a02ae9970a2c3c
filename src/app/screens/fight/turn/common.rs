//! The parts that several kinds of action show.

use leptos::prelude::*;
use tall_order::action::Incomplete;
use tall_order::text::{self, RollNeeded};

use crate::app::screens::fight::model::{FightDialog, FightModel};
use crate::app::ui::{Button, icon};

/// What the action waits for, where that is not plain from the buttons.
#[component]
pub fn Prompt() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let prompt = move || match model.preview.read().result {
        Err(Incomplete::NoTarget) if model.action().is_area(&model.fight.read()) => {
            "Tap each target.".into()
        }
        Err(Incomplete::NoTarget) if model.action().most_targets(&model.fight.read()) > 1 => {
            "Tap a target, or several to spread the volley.".into()
        }
        Err(incomplete) => text::prompt(incomplete),
        Ok(_) => String::new(),
    };
    // Someone may still want to heal, or to finish an attack, before it is ended.
    let ending = move || {
        let fight = model.fight.read();
        match model.preview.read().result {
            Err(Incomplete::NoTarget) if model.action().heals(&fight) => None,
            Err(Incomplete::NoTarget | Incomplete::NoActor | Incomplete::ActorDown) => {
                text::endings::decided(&fight)
            }
            _ => None,
        }
    };
    view! {
        <Show when=move || ending().is_some() fallback=move || view! { <p class="prompt">{prompt}</p> }>
            <div class="prompt row">
                <p class="grow">{ending}</p>
                <Button label="End the fight" icon=icon::CHECK on_press=move || model.end_fight() />
            </div>
        </Show>
    }
}

/// The roll that a check needs, with some lines about it.
#[component]
pub fn Needed(needs: RollNeeded) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let RollNeeded { caption, roll, suffix, lines } = needs;
    view! {
        <div class="needed">
            <p class="needed-caption">
                <bdi>{caption}</bdi>
            </p>
            <p class="needed-roll">
                <span class="big">{roll}</span>
                " "
                <span>{suffix}</span>
            </p>
            <div class="needed-lines">
                {lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
            </div>
            <Button label="Why?" on_press=move || model.show(FightDialog::Why) />
        </div>
    }
}
