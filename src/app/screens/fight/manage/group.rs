//! Everything that can be done to a row: to all of its copies, or to one.

use leptos::prelude::*;
use tall_order::campaign::{GroupId, Id, Side};
use tall_order::formats::link::{Param, Params, Screen};
use tall_order::text;

use super::conditions::ConditionsOf;
use super::fighter::OneFighter;
use super::host::HostFold;
use super::party_healing::PartyHealing;
use super::wounds::{HealthField, Wounds};
use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::hiding::HideButton;
use crate::app::screens::fight::model::FightModel;
use crate::app::screens::fight::withdrawing::WithdrawalButtons;
use crate::app::stores::Router;
use crate::app::ui::{Binding, Button, Segmented, Select, choices_of, icon, or_unset};

#[component]
pub fn GroupSheet(group: GroupId) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let members = LastingMemo::new(move || model.members_of(group));
    let which = RwSignal::new(String::new());
    let chosen = move || {
        let one = which.read().parse().ok().filter(|id| members.read().contains(id));
        [one.map_or_else(|| members.get(), |id| vec![id])]
    };
    let copies = move || {
        let copies =
            members.read().iter().map(|id| (id.to_string(), copy_name(model, *id))).collect();
        or_unset("All of them", copies)
    };
    view! {
        <Show when=move || { members.read().len() > 1 }>
            <Select label="Which" binding=Binding::signal("which", which) choices=copies />
        </Show>
        <For each=chosen key=Clone::clone let:fighters>
            <Fighters fighters />
        </For>
    }
}

/// `Goblin 2`, or `Goblin 2, fled`.
fn copy_name(model: FightModel, id: Id) -> String {
    let fight = model.fight.read();
    let withdrawal = fight.index_of(id).and_then(|fighter| fight.withdrawal(fighter));
    text::endings::stage_label(model.name_of(&[id]), withdrawal)
}

#[component]
fn Fighters(fighters: Vec<Id>) -> impl IntoView {
    let (model, router) = (expect_context::<FightModel>(), expect_context::<Router>());
    let campaign = model.campaign;
    let first = *fighters.first()?;
    let only = if fighters.len() == 1 { Some(first) } else { None };
    let ids = StoredValue::new(fighters.clone());

    let side =
        move || campaign.fight(|campaign| Some(campaign.fighter(first)?.side)).unwrap_or_default();
    let sides = Binding::parsed("side", side, move |side: Side| {
        _ = campaign.act(|change| change.change_side(&ids.get_value(), side))
    });
    let remove = move || {
        let ids = ids.get_value();
        let fight = model.fight.read();
        let message = text::endings::removed(&fight.indexes_of(&ids), &fight);
        model.close();
        campaign.act_and_say(message, |change| change.remove_fighters(&ids));
    };
    let edit_unit = move || {
        if let Some(unit) = campaign.untracked(|campaign| Some(campaign.fighter(first)?.unit)) {
            router.go(Screen::Units, Params::default().with(Param::Unit, &unit));
        }
    };
    let has_withdrawn = Signal::derive(move || {
        let fight = model.fight.read();
        fight.indexes_of(&ids.read_value()).iter().all(|each| fight.withdrawal(*each).is_some())
    });
    let each_left = |&id: &Id| {
        let label =
            Signal::derive(move || text::field_on_scale(&copy_name(model, id), model.scale_of(id)));
        view! { <HealthField id label /> }
    };
    let notes = untrack(|| model.fighter(first, text::notes_in_play));
    let health = match only {
        Some(id) => view! {
            <Wounds id />
            <Show when=move || !model.is_fighting.get()>
                <PartyHealing patient=id />
            </Show>
        }
        .into_any(),
        None => view! {
            <div class="fields" role="group" aria-label="What each has left">
                {fighters.iter().map(each_left).collect_view()}
            </div>
        }
        .into_any(),
    };

    Some(view! {
        {health}
        <div class="buttons withdrawals">
            <WithdrawalButtons fighters=ids />
        </div>
        <ConditionsOf fighters=fighters.clone() />
        {only.map(|id| view! { <OneFighter id /> })}
        <HostFold fighters />
        <p class="card-notes" dir="auto">
            {notes}
        </p>
        <div class="buttons divided">
            <Show when=move || model.is_fighting.get()>
                <Button
                    label="Act now"
                    disabled=has_withdrawn
                    icon=icon::SWORD
                    on_press=move || model.let_act(ids.get_value())
                />
                <HideButton fighters=ids />
                <Segmented label="Side" binding=sides choices={choices_of::<Side>()} />
            </Show>
            <Button label="Edit the unit" icon=icon::PENCIL on_press=edit_unit />
            <Button label="Remove" icon=icon::TRASH on_press=remove />
        </div>
    })
}
