//! The parts that several kinds of action show.

use leptos::prelude::*;
use tall_order::action::Incomplete;
use tall_order::text::{self, RollNeeded};

use crate::app::platform::lasting::LastingMemo;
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
    let is_needed = move || !has_nothing_chosen(model) || ending(model).is_none();
    view! {
        <Show when=is_needed>
            <p class="prompt">{prompt}</p>
        </Show>
    }
}

/// Says that the fight is decided, and offers to end it.
#[component]
pub fn Ending() -> impl IntoView {
    let model = expect_context::<FightModel>();
    view! {
        <Show when=move || ending(model).is_some()>
            <div class="prompt row ending">
                <p class="grow">{move || ending(model)}</p>
                <Button label="End the fight" icon=icon::CHECK on_press=move || model.end_fight() />
            </div>
        </Show>
    }
}

/// Someone may still want to heal, or to finish with dice that are on the table, before it is ended.
fn ending(model: FightModel) -> Option<&'static str> {
    let fight = model.fight.read();
    let action = model.action();
    let is_busy = action.is_under_way() || action.heals(&fight) || fight.has_fall_on_offer();
    let can_act =
        !matches!(model.preview.read().result, Err(Incomplete::NoActor | Incomplete::ActorDown));
    if is_busy && can_act { None } else { text::endings::decided(&fight) }
}

fn has_nothing_chosen(model: FightModel) -> bool {
    matches!(
        model.preview.read().result,
        Err(Incomplete::NoTarget | Incomplete::NoActor | Incomplete::ActorDown)
    )
}

/// The roll that a check needs, with some lines about it. Until that is known, the prompt.
#[component]
pub fn Needed(needs: LastingMemo<Option<RollNeeded>>) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let shown = move || needs.get().unwrap_or_default();
    view! {
        <Show when=move || needs.read().is_some() fallback=Prompt>
            <div class="needed">
                <p class="needed-caption">
                    <bdi>{move || shown().caption}</bdi>
                </p>
                <p class="needed-roll">
                    <span class="big">{move || shown().roll}</span>
                    " "
                    <span>{move || shown().suffix}</span>
                </p>
                <div class="needed-lines">
                    {move || shown().lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
                </div>
                <Button label="Why?" on_press=move || model.show(FightDialog::Why) />
            </div>
        </Show>
    }
}
