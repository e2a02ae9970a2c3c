//! The order of turns, and acting out of it.

use leptos::prelude::*;
use tall_order::campaign::{Group, GroupId, Id};
use tall_order::fight::Action;
use tall_order::notation::{optional, text_of};
use tall_order::rules::Rule;

use crate::app::parts::OriginTag;
use crate::app::screens::fight::model::FightModel;
use crate::app::ui::{Binding, Button, IconButton, TextField, icon};

#[component]
pub fn Order() -> impl IntoView {
    let model = expect_context::<FightModel>();
    // Rows hold still while numbers are typed down the list, and move only when asked to.
    let listed = RwSignal::new(Vec::new());
    let follow_order = move || {
        listed.set(untrack(|| model.rows.get()).iter().map(|row| row.place.group).collect())
    };
    follow_order();
    let roll = move || {
        model.campaign.act(|change| change.roll_initiative());
        follow_order();
    };
    let shift = Callback::new(move |(group, by): (GroupId, isize)| {
        model.campaign.act(|change| change.move_row(group, by));
        follow_order();
    });
    let gm_sets_it = || {
        view! {
            <p class="note">"The GM sets the order."</p>
            <OriginTag rule=Rule::Turns />
        }
    };
    view! {
        <div class="row">
            <Show when=move || model.game().has_dice() fallback=gm_sets_it>
                <p class="note">"Type what real dice showed, or move anyone."</p>
                <OriginTag rule=Rule::Initiative />
                <Button label="Roll for everyone" icon=icon::DICE on_press=roll />
            </Show>
        </div>
        <ol class="order">
            <For each=move || listed.get() key=|group| *group let:group>
                <OrderRow group shift />
            </For>
        </ol>
        <Button label="Done" class="primary" on_press=move || model.close() />
    }
}

#[component]
fn OrderRow(group: GroupId, shift: Callback<(GroupId, isize)>) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let name = move || model.row(group).map(|row| model.name_of(&row.members)).unwrap_or_default();
    let set = move |text: &str| {
        optional(text).map(|typed| _ = model.campaign.act(|it| it.set_initiative(group, typed)))
    };
    let binding = Binding::checked(
        "initiative",
        move || text_of(model.row(group).and_then(|row| row.place.initiative)),
        set,
    );
    view! {
        <li class="row">
            <Show when=move || model.game().has_dice()>
                <TextField
                    label=move || format!("{}’s initiative", name())
                    binding
                    class="unlabeled die-field"
                    unsigned=true
                    is_complete=|_| false
                />
            </Show>
            <bdi class="grow">{name}</bdi>
            <IconButton
                label=move || format!("Move {} up", name())
                icon=icon::UP
                on_press=move || shift.run((group, -1))
            />
            <IconButton
                label=move || format!("Move {} down", name())
                icon=icon::DOWN
                on_press=move || shift.run((group, 1))
            />
        </li>
    }
}

/// Starts a fresh action for these fighters, whoever's turn it is.
pub fn let_act(model: FightModel, fighters: Vec<Id>) {
    model.edit(|action, campaign| *action = Action::new(fighters, campaign, model.game()));
    model.close();
}

#[component]
pub fn ChooseActor() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let choice = move |fighters: Vec<Id>| {
        let (label, is_acting) = (model.name_of(&fighters), model.action().actors == fighters);
        view! { <Button label pressed=is_acting on_press=move || let_act(model, fighters.clone()) /> }
    };
    let row = move |Group { mut members, .. }: Group| {
        members.retain(|id| model.campaign.fight(|it| it.is_standing(*id, model.game())));
        let volley = (members.len() > 1 && model.game().has_dice()).then(|| members.clone());
        volley.into_iter().chain(members.into_iter().map(|id| vec![id])).map(choice).collect_view()
    };
    view! {
        <p class="note">"Anyone can act out of turn. The turn stays where it is."</p>
        <div class="buttons">{move || model.rows.get().into_iter().map(row).collect_view()}</div>
    }
}
