//! The panels for healing: with one of the healer's own actions, or by an amount that is typed.

use leptos::prelude::*;
use tall_order::action::{Event, Incomplete};
use tall_order::text;

use super::common::Prompt;
use super::dice::DiceFields;
use super::other_actions::Checks;
use super::total::{Changes, ConditionsGiven};
use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::model::FightModel;
use crate::app::ui::{Binding, TextField};

#[component]
pub fn OwnHealingPanel() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let is_rolled_for = move || model.action().starts_with_d00(&model.fight.read());
    let with_no_roll = || {
        view! {
            <AmountHealed />
            <Prompt />
        }
    };
    view! {
        <Show when=is_rolled_for fallback=with_no_roll>
            <Checks outcome=AmountHealed />
        </Show>
    }
}

/// The dice and what they restore, once the healing has worked.
#[component]
fn AmountHealed() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let has_worked = LastingMemo::new(move || match &model.preview.read().result {
        Ok(result) => matches!(&result.event, Event::Healing { healed, .. } if !healed.is_empty()),
        Err(incomplete) => *incomplete == Incomplete::NoDice,
    });
    let dice = Signal::derive(move || model.action().healing_dice(&model.fight.read()));
    let healers = move || model.preview.read().actors.clone();
    view! {
        <Show when=move || has_worked.get()>
            <div class="throw-step">
                <For each=healers key=|id| *id let:actor>
                    <DiceFields label="Healing" actor dice />
                </For>
                <Changes />
            </div>
            <ConditionsGiven />
        </Show>
    }
}

#[component]
pub fn HealPanel() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let dice = Signal::derive(move || model.action().healing.clone());
    let amount = Binding::optional(
        "healing",
        move || dice.get(),
        move |dice| model.action_store.edit(|action| action.healing = dice),
    );
    let healers = move || model.preview.read().actors.clone();
    view! {
        <div class="row">
            <TextField label=move || text::field_on_scale("Heals by", model.target_scale()) binding=amount placeholder="5, or 2D" />
            <For each=healers key=|id| *id let:actor>
                <DiceFields label="Healing" actor dice />
            </For>
        </div>
        <Prompt />
        <Changes />
    }
}
