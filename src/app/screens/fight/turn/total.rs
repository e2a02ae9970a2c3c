//! What an action comes to, and the last choices before it is applied.

use leptos::prelude::*;
use tall_order::text;

use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::model::{FightDialog, FightModel};
use crate::app::ui::{Binding, Button, TextField, icon};

#[component]
pub fn Total() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let dealt = LastingMemo::new(move || {
        let result = model.preview.read().result.clone().ok()?;
        text::dealt(&result)
    });
    let damage = move || dealt.get().map(|dealt| dealt.figure).unwrap_or_default();
    let caption = move || dealt.get().map(|dealt| dealt.caption);
    let is_holding_back = RwSignal::new(false);
    let limit = Binding::amount(
        "limit",
        move || model.target_scale(),
        move || model.action().limit,
        move |limit| model.action_store.edit(|action| action.limit = limit),
    );
    let hold_back = move || view! { <Button label="Hold back" class="plain" on_press=move || is_holding_back.set(true) /> };

    view! {
        <Show when=move || dealt.read().is_some()>
            <div class="dealt">
                <p class="big harm" style:--letters=move || damage().len().max(1).to_string()>{damage}</p>
                <div class="dealt-text"><p class="dealt-caption">{caption}</p><Changes /></div>
                <div class="dealt-tools">
                    <Show when=move || is_holding_back.get() || model.action().limit.is_some() fallback=hold_back>
                        <TextField label=move || text::field_on_scale("Hold back to", model.target_scale()) binding=limit unsigned=true />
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
        let mut changes = Vec::new();
        if let Ok(result) = &model.preview.read().result {
            for effect in result.changes() {
                changes.push((effect.name.clone(), text::change(effect, model.game())));
            }
        }
        changes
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

/// The conditions that applying would give.
#[component]
pub fn ConditionsGiven() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let sentences = LastingMemo::new(move || match &model.preview.read().result {
        Ok(result) => text::actions::conditions_to_give(result),
        Err(_) => String::new(),
    });
    view! {
        <Show when=move || !sentences.read().is_empty()>
            <p class="conditions-given" dir="auto">{move || sentences.get()}</p>
        </Show>
    }
}

/// A condition to give along with the action.
#[component]
pub fn ConditionButton() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let label = move || {
        let house = model.campaign.house();
        let Some(chosen) = model.action().condition else { return "Condition".into() };
        let name = house.condition(chosen.condition).map_or("Condition", |row| &row.name);
        text::condition_label(name, chosen.turns)
    };
    view! { <Button label icon=icon::PLUS on_press=move || model.show(FightDialog::Condition) /> }
}
