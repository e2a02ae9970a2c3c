//! The panels for a check, for healing, and for anything else.

use leptos::prelude::*;
use tall_order::campaign::Purpose;
use tall_order::fight::ActionPreview;
use tall_order::notation::read_name;
use tall_order::notation::words::percent;
use tall_order::rules::d00::Ability;
use tall_order::text::Label;

use super::dice::{D00Field, DiceFields};
use super::strike::{Needed, Pair, Prompt};
use super::total::{Changes, ConditionButton};
use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::model::FightModel;
use crate::app::ui::{Binding, Segmented, TextField, choices_of};

#[component]
pub fn Purposes() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let binding = Binding::parsed(
        "purpose",
        move || model.action().purpose,
        move |it| model.actions.edit(|action| action.choose_purpose(it)),
    );
    view! { <Segmented label="What for" binding choices={choices_of::<Purpose>()} /> }
}

#[component]
pub fn CheckPanel() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let ability = Binding::parsed(
        "ability",
        move || model.action().ability,
        move |it| model.actions.edit(|action| action.ability = it),
    );
    let test = LastingMemo::new(move || match &model.resolution.read().preview {
        ActionPreview::Check(test) => Some(test.clone()),
        _ => None,
    });
    let actor =
        Signal::derive(move || model.resolution.read().actors.first().copied().unwrap_or_default());
    let passed = move || Some(test.get()?.check.succeeds(model.action().throw(actor.get()).d00?));
    let needed = move || {
        let (Some(test), action) = (test.get(), model.action()) else {
            return view! { <Prompt /> }.into_any();
        };
        let caption = match action.purpose {
            Purpose::Plain => format!("Passes {} on", action.ability.label()),
            purpose => format!("{} against {} on", purpose.label(), model.name_of(&action.targets)),
        };
        let lines = vec![format!("{} chance", percent(test.check.chance()))];
        view! { <Needed rolls=vec![test.check.highest] caption lines /> }.into_any()
    };
    view! {
        <Segmented label="Ability" binding=ability choices={choices_of::<Ability>()} />
        <Show when=move || passed().is_some() fallback=Pair>
            <div class="rolled plate">
                <div class="throw-step">
                    <D00Field label="The check’s d00" actor />
                    <strong class="throw-verdict">
                        {move || if passed() == Some(true) { "Success" } else { "Failure" }}
                    </strong>
                </div>
            </div>
        </Show>
        {needed}
    }
}

#[component]
pub fn HealPanel() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let dice = Signal::derive(move || model.action().healing.clone());
    let amount = Binding::optional(
        "healing",
        move || dice.get(),
        move |dice| model.actions.edit(|it| it.healing = dice),
    );
    let healers = move || model.resolution.read().actors.clone();
    view! {
        <div class="row">
            <TextField label="Heals by" binding=amount placeholder="5, or 2D" />
            <For each=healers key=|id| *id let:actor>
                <DiceFields label="Healing" actor dice />
            </For>
        </div>
        <Pair />
        <Prompt />
        <Changes />
    }
}

#[component]
pub fn OtherPanel() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let set = move |text: &str| {
        read_name(text).map(|note| model.actions.edit(|action| action.note = note))
    };
    let note = Binding::checked("note", move || model.action().note.clone(), set);
    let bearer = move || {
        let action = model.action();
        let bearer = action.targets.first().or(action.actors.first()).copied();
        format!(
            "It counts as an action. A condition goes to {}, unless you tap someone else.",
            model.name_of(bearer.as_slice())
        )
    };
    view! {
        <div class="row">
            <TextField label="What it does, for the log" binding=note placeholder="Reloads" />
            <ConditionButton />
        </div>
        <Pair />
        <p class="note">{bearer}</p>
        <Prompt />
    }
}
