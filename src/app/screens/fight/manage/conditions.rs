//! Choosing conditions: for some fighters now, or to go with the action in hand.

use leptos::prelude::*;
use tall_order::campaign::Id;
use tall_order::notation::words::counted;
use tall_order::rules::Rule;
use tall_order::rules::conditions::{Affliction, Condition, ConditionId};

use crate::app::parts::OriginTag;
use crate::app::screens::fight::model::FightModel;
use crate::app::ui::{Binding, Button, Select, or_unset};

#[component]
fn ConditionChoices(
    #[prop(into)] is_chosen: Callback<ConditionId, bool>,
    #[prop(into)] on_toggle: Callback<Affliction>,
) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let turns = RwSignal::new(String::new());
    let counts = (1..=10).map(|count| (count.to_string(), counted(count, "turn")));
    let button = move |Condition { id, name, .. }: Condition| {
        let toggle =
            move || on_toggle.run(Affliction { condition: id, turns: turns.read().parse().ok() });
        view! { <Button label=name pressed=move || is_chosen.run(id) on_press=toggle /> }
    };
    view! {
        <div class="row">
            <Select
                label="A new condition lasts"
                binding=Binding::signal("turns", turns)
                choices=or_unset("Until removed", counts.collect())
            />
            <OriginTag rule=Rule::Conditions />
        </div>
        <div class="buttons" role="group" aria-label="Conditions">
            <For
                each=move || model.terms().house.conditions.clone()
                key=|row| row.id
                children=button
            />
        </div>
    }
}

#[component]
pub fn ConditionsOf(fighters: Vec<Id>) -> impl IntoView {
    let (model, fighters) = (expect_context::<FightModel>(), StoredValue::new(fighters));
    let bears = move |condition: ConditionId| {
        let bears =
            |id: &Id| model.fighter(*id, |it| it.state.affliction(condition)).flatten().is_some();
        fighters.read_value().iter().all(bears)
    };
    let toggle = move |affliction: Affliction| {
        let (fighters, is_borne) = (fighters.get_value(), bears(affliction.condition));
        model.campaign.act(|it| {
            if is_borne {
                it.relieve(&fighters, affliction.condition)
            } else {
                it.afflict(&fighters, affliction)
            }
        });
    };
    view! { <ConditionChoices is_chosen=bears on_toggle=toggle /> }
}

#[component]
pub fn ConditionForAction() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let is_chosen =
        move |id: ConditionId| model.action().condition.is_some_and(|it| it.condition == id);
    let toggle = move |affliction: Affliction| {
        let chosen = (!is_chosen(affliction.condition)).then_some(affliction);
        model.actions.edit(|action| action.condition = chosen);
        model.close();
    };
    view! { <ConditionChoices is_chosen on_toggle=toggle /> }
}
