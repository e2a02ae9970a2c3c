//! The order of turns, and acting out of it.

use leptos::prelude::*;
use tall_order::campaign::{GroupId, Id};
use tall_order::notation::{optional, text_of};
use tall_order::rules::{Game, Rule};

use crate::app::parts::OriginTag;
use crate::app::screens::fight::model::FightModel;
use crate::app::ui::{Binding, Button, IconButton, TextField, icon};

#[component]
pub fn Order() -> impl IntoView {
    let model = expect_context::<FightModel>();
    // Rows hold still while numbers are typed down the list, and move only when asked to.
    let listed = RwSignal::new(Vec::new());
    let follow_order = move || listed.set(untrack(|| model.groups()));
    follow_order();
    let roll = move || {
        model.campaign.act(|change| change.roll_initiative());
        follow_order();
    };
    let shift = Callback::new(move |(group, by): (GroupId, isize)| {
        model.campaign.act(|change| change.move_group(group, by));
        follow_order();
    });
    let heading = move || match model.game() {
        Game::D00Lite => view! {
            <p class="note">"Type what real dice showed, or move anyone."</p>
            <OriginTag rule=Rule::Initiative />
            <Button label="Roll for everyone" icon=icon::DICE on_press=roll />
        }
        .into_any(),
        Game::Covenant => view! {
            <p class="note">"The GM sets the order."</p>
            <OriginTag rule=Rule::Turns />
        }
        .into_any(),
    };
    view! {
        <div class="row">{heading}</div>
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
    let name = move || model.name_of(&model.members_of(group));
    let get = move || {
        let fight = model.fight.read();
        let slot = fight.order().iter().find(|slot| fight.groups()[slot.group].id == group);
        text_of(slot.and_then(|slot| slot.initiative))
    };
    let set = move |text: &str| {
        let typed = optional(text)?;
        model.campaign.act(|change| change.set_initiative(group, typed));
        Ok(())
    };
    let binding = Binding::checked("initiative", get, set);
    view! {
        <li class="row">
            <Show when=move || model.game() == Game::D00Lite>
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

#[component]
pub fn ChooseActor() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let choice = move |fighters: Vec<Id>| {
        let (label, is_acting) = (model.name_of(&fighters), model.action().actors == fighters);
        view! { <Button label pressed=is_acting on_press=move || model.let_act(fighters.clone()) /> }
    };
    // Each copy that stands, after those of its group that can act together.
    let choices = move || {
        let fight = model.fight.read();
        let mut choices = Vec::new();
        for slot in fight.order() {
            let mut standing = fight.groups()[slot.group].members.clone();
            standing.retain(|member| fight.is_standing(*member));
            for together in fight.split_by_weapons(&standing) {
                if together.len() > 1 && fight.game() == Game::D00Lite {
                    choices.push(fight.ids_of(&together));
                }
            }
            choices.extend(standing.iter().map(|member| fight.ids_of(&[*member])));
        }
        choices.into_iter().map(choice).collect_view()
    };
    view! {
        <p class="note">"Anyone can act out of turn. The turn stays where it is."</p>
        <div class="buttons">{choices}</div>
    }
}
