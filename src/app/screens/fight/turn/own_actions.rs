//! The actor's own weapons, spells, healing and skills in one row, and the rest under More.

use leptos::prelude::*;
use tall_order::action::ActionKind;
use tall_order::text::{self, Label};

use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::model::FightModel;
use crate::app::ui::{Button, Icon, icon};

const UNDER_MORE: [ActionKind; 3] = [ActionKind::Check, ActionKind::Heal, ActionKind::Other];

#[derive(Clone, PartialEq)]
struct OwnAction {
    place: usize,
    name: String,
    details: String,
}

fn own_actions(model: FightModel) -> Vec<OwnAction> {
    let mut actions = Vec::new();
    let Some(actor) = model.actor_index() else { return actions };
    let fight = model.fight.read();
    let own = fight.weapons(actor).len();
    // A crew mostly uses its vessel's weapons, so those come first.
    for place in (own..fight.weapon_count(actor)).chain(0..own) {
        let name = fight.weapon(actor, place).name.clone();
        actions.push(OwnAction {
            place,
            name,
            details: text::actions::in_turn(actor, place, &fight),
        });
    }
    actions
}

/// Choosing anything but another attack starts over, so a d00 on the table holds that back.
#[component]
pub fn ActionRow() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let actions = LastingMemo::new(move || own_actions(model));
    let kind = LastingMemo::new(move || model.action().kind);
    let has_d00 = move || model.action().has_d00();
    let is_opened = RwSignal::new(false);
    let shows_more = move || is_opened.get() || kind.get() != ActionKind::Own;
    let choose_kind = move |kind| {
        is_opened.set(false);
        model.action_store.edit(|action| action.change_kind(kind));
    };
    let toggle_more = move || {
        if shows_more() { choose_kind(ActionKind::Own) } else { is_opened.set(true) }
    };

    let own_button = move |OwnAction { place, name, details }| {
        let is_chosen = move || {
            model.action().weapon == place && model.action().own(&model.fight.read()).is_some()
        };
        let would_lose_d00 = move || {
            let action = model.action();
            has_d00()
                && action.maneuver.is_none()
                && !action.keeps_dice_with(place, &model.fight.read())
        };
        let choose = move || {
            is_opened.set(false);
            model.edit_action(|action, fight| action.choose_weapon(place, fight));
        };
        view! {
            <Button class="weapon-choice" pressed=is_chosen disabled=would_lose_d00 on_press=choose>
                <bdi>{name}</bdi>
                " "
                <span class="detail">{details}</span>
            </Button>
        }
    };
    let more_button = move |each: ActionKind| {
        view! { <Button label=each.label() pressed=move || kind.get() == each on_press=move || choose_kind(each) /> }
    };
    view! {
        <div class="action-row">
            <div class="weapons" role="group" aria-label="Action">
                {move || actions.get().into_iter().map(own_button).collect_view()}
            </div>
            <Button label="More" class="more-actions" pressed=shows_more disabled=has_d00 on_press=toggle_more>
                <Icon path=icon::DOWN />
            </Button>
        </div>
        <Show when=move || shows_more() && !has_d00()>
            <div class="segmented" role="group" aria-label="More actions">
                {UNDER_MORE.map(more_button)}
            </div>
        </Show>
    }
}

/// What the chosen action does beyond its score and dice, if anything.
#[component]
pub fn AboutAction() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let about = LastingMemo::new(move || {
        let fight = model.fight.read();
        let Some(own) = model.action().own(&fight) else { return String::new() };
        text::actions::about(own, &fight.active_rules().house, fight.game())
    });
    view! {
        <Show when=move || !about.read().is_empty()>
            <p class="detail action-about" dir="auto">{move || about.get()}</p>
        </Show>
    }
}
