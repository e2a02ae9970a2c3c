//! What an action comes to, and the last choices before it is applied.

use leptos::prelude::*;
use tall_order::text;

use super::blows::blows;
use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::model::{FightModel, Open};
use crate::app::ui::{Binding, Button, TextField, icon};

#[component]
pub fn Total() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let figures = LastingMemo::new(move || {
        let result = model.resolution.read().result.clone().ok()?;
        text::dealt(&blows(model), &result)
    });
    let (damage, caption) =
        (move || figures.get().map(|it| it.0), move || figures.get().map(|it| it.1));
    let is_holding_back = RwSignal::new(false);
    let limit = Binding::optional(
        "limit",
        move || model.action().limit,
        move |limit| model.actions.edit(|it| it.limit = limit),
    );
    let hold_back = move || view! { <Button label="Hold back" class="plain" on_press=move || is_holding_back.set(true) /> };

    view! {
        <Show when=move || figures.read().is_some()>
            <div class="dealt">
                <p class="big harm" style:--letters=move || damage().map_or(1, |it| it.len()).to_string()>{damage}</p>
                <div class="dealt-text"><p class="dealt-caption">{caption}</p><Changes /></div>
                <div class="dealt-tools">
                    <Show when=move || is_holding_back.get() || model.action().limit.is_some() fallback=hold_back>
                        <TextField label="Hold back to" binding=limit unsigned=true />
                    </Show>
                    <ConditionButton />
                </div>
            </div>
        </Show>
    }
}

/// What applying would do to each fighter.
#[component]
pub fn Changes() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let changes = LastingMemo::new(move || {
        let resolution = model.resolution.read();
        let effects = resolution.result.iter().flat_map(|it| it.changes());
        Vec::from_iter(effects.map(|it| (it.name.clone(), text::change(it, model.game()))))
    });
    // A longer list scrolls, so a keyboard must be able to reach it.
    let tabindex = move || (changes.read().len() > 3).then_some("0");
    view! {
        <ul class="changes" tabindex=tabindex>
            <For
                each=move || changes.get().into_iter().enumerate()
                key=Clone::clone
                let((_, (name, change)))
            >
                <li>
                    <bdi>{name}</bdi>
                    " "
                    <strong>{change}</strong>
                </li>
            </For>
        </ul>
    }
}

/// A condition to give along with the action.
#[component]
pub fn ConditionButton() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let label = move || {
        let chosen = model
            .action()
            .condition
            .and_then(|it| Some(model.active_rules().house.condition(it.condition)?.name.clone()));
        chosen.unwrap_or("Condition".into())
    };
    view! { <Button label icon=icon::PLUS on_press=move || model.show(Open::Condition) /> }
}
