//! Choosing conditions: for some fighters now, or to go with the action in hand.

use leptos::prelude::*;
use tall_order::campaign::{FighterPart, Id};
use tall_order::notation::words::counted;
use tall_order::rules::Rule;
use tall_order::rules::conditions::{ActiveCondition, Condition, ConditionId};
use tall_order::rules::unit::State;

use crate::app::parts::OriginTag;
use crate::app::screens::fight::model::FightModel;
use crate::app::ui::{Binding, Button, Choices, Select, or_unset};

fn durations() -> Choices {
    let counts = (1..=10).map(|count| (count.to_string(), counted(count, "turn")));
    or_unset("Until removed", counts.collect())
}

#[component]
fn ConditionChoices(
    #[prop(into)] is_chosen: Callback<ConditionId, bool>,
    #[prop(into)] on_toggle: Callback<ConditionId>,
) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let button = move |Condition { id, name, .. }: Condition| {
        view! { <Button label=name pressed=move || is_chosen.run(id) on_press=move || on_toggle.run(id) /> }
    };
    view! {
        <div class="section-head">
            <h3 class="caption">"Conditions"</h3>
            <OriginTag rule=Rule::Conditions />
        </div>
        <div class="buttons" role="group" aria-label="Conditions">
            <For
                each=move || model.active_rules().house.conditions.clone()
                key=|row| row.id
                children=button
            />
        </div>
    }
}

/// Each condition that they all bear has a menu of how long it lasts.
#[component]
pub fn ConditionsOf(fighters: Vec<Id>) -> impl IntoView {
    let (model, fighters) = (expect_context::<FightModel>(), StoredValue::new(fighters));
    let borne = move |condition: ConditionId| {
        let of = |id: &Id| model.fighter(*id, |it| it.state.active_condition(condition)).flatten();
        fighters.read_value().iter().map(of).collect::<Option<Vec<_>>>()?.first().copied()
    };
    let toggle = move |condition| {
        let (fighters, is_borne) = (fighters.get_value(), borne(condition).is_some());
        model.campaign.act(|it| match is_borne {
            true => it.remove_condition(&fighters, condition),
            false => it.add_condition(&fighters, ActiveCondition { condition, turns: None }),
        });
    };
    let set_turns = move |condition, turns| {
        let set = |state: &mut State| state.add_condition(ActiveCondition { condition, turns });
        model.campaign.act(|it| {
            fighters
                .get_value()
                .iter()
                .try_for_each(|id| it.edit_fighter(*id, FighterPart::Duration, &set))
        });
    };
    let all_borne = move || {
        let all = model.active_rules().house.conditions.clone();
        all.into_iter().filter(move |row| borne(row.id).is_some())
    };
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
        <Show when=move || all_borne().any(|row| borne(row.id).is_some_and(|it| it.turns.is_some()))>
            <p class="note">"These are its bearer’s turns, and one under way counts."</p>
        </Show>
    }
}

#[component]
pub fn ConditionForAction() -> impl IntoView {
    let (model, turns) = (expect_context::<FightModel>(), RwSignal::new(String::new()));
    let is_chosen =
        move |id: ConditionId| model.action().condition.is_some_and(|it| it.condition == id);
    let toggle = move |condition| {
        let active_condition = ActiveCondition { condition, turns: turns.read().parse().ok() };
        let chosen = (!is_chosen(condition)).then_some(active_condition);
        model.actions.edit(|action| action.condition = chosen);
        model.close();
    };
    view! {
        <Select label="It lasts" binding=Binding::signal("turns", turns) choices=durations() />
        <ConditionChoices is_chosen on_toggle=toggle />
    }
}
