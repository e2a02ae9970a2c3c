//! The panels for a check, and for anything else.

use leptos::prelude::*;
use tall_order::action::{PreviewDetails, Purpose};
use tall_order::campaign::Id;
use tall_order::notation::read_name;
use tall_order::rules::d00::{Ability, ExplainedCheck};
use tall_order::text;

use super::common::{Needed, Prompt};
use super::dice::D00Field;
use super::maneuvers::HostChanges;
use super::total::ConditionButton;
use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::model::FightModel;
use crate::app::ui::{Binding, Segmented, TextField, choices_of};

#[component]
pub fn Purposes() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let binding = Binding::parsed(
        "purpose",
        move || model.action().purpose,
        move |purpose| model.action_store.edit(|action| action.choose_purpose(purpose)),
    );
    view! { <Segmented label="What for" binding choices={choices_of::<Purpose>()} /> }
}

/// One for each who rolls.
fn checks(model: FightModel) -> Vec<ExplainedCheck> {
    match &model.preview.read().details {
        PreviewDetails::Checks(checks) => checks.clone(),
        _ => Vec::new(),
    }
}

#[component]
pub fn CheckPanel() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let ability = Binding::parsed(
        "ability",
        move || model.action().ability,
        move |ability| model.action_store.edit(|action| action.ability = ability),
    );
    view! {
        <Segmented label="Ability" binding=ability choices={choices_of::<Ability>()} />
        <Checks />
    }
}

/// What a check needs, and then its rolls.
#[component]
pub fn Checks(
    /// What follows from the rolls, shown under them.
    #[prop(optional, into)]
    outcome: ViewFn,
) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let is_rolled = move || model.action().has_d00() && !checks(model).is_empty();
    let rollers = move || model.preview.read().rollers.clone();
    let needs = LastingMemo::new(move || {
        let checks = checks(model);
        if checks.is_empty() {
            return None;
        }
        Some(text::check_needs(&model.action(), &model.fight.read(), &checks))
    });
    view! {
        <Show when=is_rolled>
            <div class="rolled plate">
                <div class="throws">
                    <For each=rollers key=|id| *id let:actor>
                        <CheckRoll actor />
                    </For>
                    <HostChanges />
                    {outcome.run()}
                </div>
            </div>
        </Show>
        <Needed needs />
    }
}

#[component]
fn CheckRoll(actor: Id) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let name = move || {
        let is_the_only_actor = model.preview.read().actors == [actor];
        if is_the_only_actor { None } else { Some(model.name_of(&[actor])) }
    };
    let label = move || format!("{}’s d00", name().unwrap_or("The check".into()));
    let verdict = move || {
        let place = model.preview.read().rollers.iter().position(|id| *id == actor)?;
        let roll = model.action().rolls_of(actor).d00?;
        Some(if checks(model).get(place)?.check.succeeds(roll) { "Success" } else { "Failure" })
    };
    view! {
        <div class="throw-step">
            <D00Field label actor />
            <strong class="throw-verdict">{verdict}</strong>
            <bdi class="detail">{name}</bdi>
        </div>
    }
}

#[component]
pub fn OtherPanel() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let set = move |text: &str| {
        read_name(text).map(|note| model.action_store.edit(|action| action.note = note))
    };
    let note = Binding::checked("note", move || model.action().note.clone(), set);
    let bearer = move || {
        let action = model.action();
        let bearers = if action.targets.is_empty() { &action.actors } else { &action.targets };
        let names: Vec<String> = bearers.iter().map(|id| model.name_of(&[*id])).collect();
        format!(
            "It counts as an action. A condition goes to {}. Tap in the list to change that.",
            names.join(", ")
        )
    };
    view! {
        <div class="row">
            <TextField label="What it does, for the log" binding=note placeholder="Reloads" />
            <ConditionButton />
        </div>
        <p class="note">{bearer}</p>
        <Prompt />
    }
}
