//! The GM's controls for fleeing, surrendering, sitting out and coming back.

use leptos::prelude::*;
use tall_order::campaign::{ChangeKind, Id, Reversal, Side};
use tall_order::rules::unit::Withdrawal;
use tall_order::text::endings;

use super::model::FightModel;
use crate::app::stores::Messages;
use crate::app::ui::Button;

fn withdraw(model: FightModel, messages: Messages, ids: &[Id], how: Option<Withdrawal>) {
    model.close();
    if model.campaign.act(|change| change.set_withdrawal(ids, how)).is_none() {
        return;
    }
    if let Some(ChangeKind::Withdrew(names, how)) = model.campaign.peek(Reversal::Undo) {
        messages.offer_undo(endings::withdrew(&names, how));
    }
    // Dice that are on the table may be a parting shot, so only a mere choice is dropped.
    let action = model.action();
    let fight = model.fight.read();
    let involved = fight.indexes_of(&[&action.actors[..], &action.targets].concat());
    if !action.is_under_way() && involved.iter().any(|each| fight.withdrawal(*each).is_some()) {
        model.action_store.drop_draft();
    }
}

/// For one row, or one copy in it.
#[component]
pub fn WithdrawalButtons(fighters: StoredValue<Vec<Id>>) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let messages = expect_context::<Messages>();
    move || {
        let fight = model.fight.read();
        let chosen = fight.indexes_of(&fighters.read_value());
        let is_fighting = model.is_fighting.get();
        let mut choices = Vec::new();
        if chosen.iter().any(|each| fight.withdrawal(*each).is_some()) {
            choices.push((if is_fighting { "Come back" } else { "Take part after all" }, None));
        }
        if is_fighting && chosen.iter().any(|each| fight.is_standing(*each)) {
            choices.push(("Flee", Some(Withdrawal::Fled)));
            choices.push(("Surrender", Some(Withdrawal::Surrendered)));
        }
        let can_sit_out = |each: &usize| {
            fight.entrants()[*each].side == Side::Party && fight.withdrawal(*each).is_none()
        };
        if chosen.iter().any(can_sit_out) {
            let label = if is_fighting { "Sit this fight out" } else { "Sit the next fight out" };
            choices.push((label, Some(Withdrawal::SittingOut)));
        }
        let button = |(label, how): (&'static str, Option<Withdrawal>)| {
            view! { <Button label on_press=move || withdraw(model, messages, &fighters.get_value(), how) /> }
        };
        Vec::from_iter(choices.into_iter().map(button))
    }
}

/// For a whole side at once.
#[component]
pub fn SideWithdrawalButtons() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let messages = expect_context::<Messages>();
    let button = move |label: &'static str, side: Side, how: Withdrawal| {
        let standing = move || {
            let fight = model.fight.read();
            fight.ids_of(&fight.standing_on(side))
        };
        view! {
            <Button
                label
                disabled=move || standing().is_empty()
                on_press=move || withdraw(model, messages, &standing(), Some(how))
            />
        }
    };
    view! {
        <div class="side-withdrawals">
            {button("The party retreats", Side::Party, Withdrawal::Fled)}
            {button("The party surrenders", Side::Party, Withdrawal::Surrendered)}
            {button("The foes flee", Side::Foes, Withdrawal::Fled)}
            {button("The foes surrender", Side::Foes, Withdrawal::Surrendered)}
        </div>
    }
}
