//! Choosing conditions: for some fighters now, or to go with the action in hand.

use leptos::prelude::*;
use tall_order::campaign::{FighterPart, Id};
use tall_order::rules::Rule;
use tall_order::rules::conditions::{ActiveCondition, Condition, ConditionId};
use tall_order::rules::unit::State;
use tall_order::text;

use crate::app::parts::OriginTag;
use crate::app::screens::fight::model::FightModel;
use crate::app::ui::{Binding, Button, Select, durations};

#[component]
fn ConditionChoices(
    #[prop(into)] is_chosen: Callback<ConditionId, bool>,
    #[prop(into)] on_toggle: Callback<ConditionId>,
) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let button = move |row: Condition| {
        let (id, name) = (row.id, row.name.clone());
        let effects = move || text::actions::condition_effects(&row, model.game());
        view! {
            <Button pressed=move || is_chosen.run(id) on_press=move || on_toggle.run(id)>
                <bdi>{name}</bdi>
                " "
                <span class="detail">{effects}</span>
            </Button>
        }
    };
    view! {
        <div class="section-head">
            <h3 class="caption">"Conditions"</h3>
            <OriginTag rule=Rule::Conditions />
        </div>
        <div class="condition-choices" role="group" aria-label="Conditions">
            <For
                each=move || model.campaign.house().conditions.clone()
                key=|row| row.id
                children=button
            />
        </div>
    }
}

/// Each condition that they all bear has a menu of how long it lasts.
#[component]
pub fn ConditionsOf(fighters: Vec<Id>) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let fighters = StoredValue::new(fighters);
    // As the first of them bears it, if they all do.
    let borne = move |condition: ConditionId| {
        let mut first = None;
        for id in fighters.get_value() {
            let active =
                model.fighter(id, |fighter| fighter.state.active_condition(condition))??;
            first.get_or_insert(active);
        }
        first
    };
    let toggle = move |condition| {
        let fighters = fighters.get_value();
        if borne(condition).is_some() {
            model.campaign.act(|change| change.remove_condition(&fighters, condition));
        } else {
            let active = ActiveCondition { condition, turns: None };
            model.campaign.act(|change| change.add_condition(&fighters, active));
        }
    };
    let set_turns = move |condition, turns| {
        let set = |state: &mut State| state.add_condition(ActiveCondition { condition, turns });
        model.campaign.act(|change| {
            for id in fighters.get_value() {
                change.edit_fighter(id, FighterPart::Duration, &set)?;
            }
            Ok(())
        });
    };
    let all_borne = move || {
        let all = model.campaign.house().conditions.clone();
        all.into_iter().filter(move |row| borne(row.id).is_some())
    };
    let has_timed =
        move || all_borne().any(|row| borne(row.id).is_some_and(|active| active.turns.is_some()));
    let duration = move |Condition { id, name, .. }: Condition| {
        let binding =
            Binding::optional("turns", move || borne(id)?.turns, move |turns| set_turns(id, turns));
        view! { <Select label=format!("{name} lasts") binding choices=durations() /> }
    };
    view! {
        <ConditionChoices is_chosen=move |id| borne(id).is_some() on_toggle=toggle />
        <div class="fields">
            <For each=all_borne key=|row| row.id children=duration />
        </div>
        <Show when=has_timed>
            <p class="note">"These are its bearer’s turns, and one under way counts."</p>
        </Show>
    }
}

/// The condition and how long it lasts can be chosen in either order.
#[component]
pub fn ConditionForAction() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let chosen = move || model.action().condition;
    let turns = RwSignal::new(untrack(chosen).and_then(|active| active.turns));
    let choose = move |condition: Option<ConditionId>| {
        let active = condition.map(|condition| ActiveCondition { condition, turns: turns.get() });
        model.action_store.edit(|action| action.condition = active);
    };
    let is_chosen = move |id: ConditionId| chosen().is_some_and(|active| active.condition == id);
    let toggle = move |id| choose(if is_chosen(id) { None } else { Some(id) });
    let set_turns = move |new| {
        turns.set(new);
        choose(chosen().map(|active| active.condition));
    };
    let duration = Binding::optional("turns", move || turns.get(), set_turns);
    view! {
        <ConditionChoices is_chosen on_toggle=toggle />
        <div class="row">
            <Select label="It lasts" binding=duration choices=durations() />
            <Button label="Done" class="primary" on_press=move || model.close() />
        </div>
    }
}
