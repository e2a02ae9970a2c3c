//! The turn: who acts, what it does, and the panel for that.

mod attack;
mod bar;
mod bids;
mod common;
mod dice;
mod healing;
mod maneuvers;
mod other_actions;
mod own_actions;
mod rolled;
mod total;

use leptos::prelude::*;
use tall_order::action::{ActionKind, Maneuver};
use tall_order::campaign::WeaponKind;
use tall_order::notation::words::signed;
use tall_order::rules::{Game, Modifier};
use tall_order::text::{self, Label};

use self::attack::AttackPanel;
use self::bar::ActionBar;
pub use self::bids::BidOptions;
use self::bids::BidPanel;
use self::common::Ending;
use self::healing::{HealPanel, OwnHealingPanel};
use self::maneuvers::{Falls, ManeuverPanel, Offers};
use self::other_actions::{CheckPanel, Checks, OtherPanel, Purposes};
use self::own_actions::{AboutAction, ActionRow};
use super::model::{FightDialog, FightModel};
use super::stage::{GmStage, Spot};
use crate::app::platform::lasting::LastingMemo;
use crate::app::ui::{Button, Icon, icon};

/// Which panel an action needs.
#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Attack,
    Maneuver(Maneuver),
    Skill,
    OwnHealing,
    Check,
    Heal,
    Other,
}

fn panel_for(model: FightModel) -> Panel {
    let action = model.action();
    if let Some(maneuver) = action.maneuver {
        return Panel::Maneuver(maneuver);
    }
    match (action.kind, action.own_kind(&model.fight.read())) {
        (ActionKind::Own, Some(WeaponKind::Skill)) => Panel::Skill,
        (ActionKind::Own, Some(WeaponKind::Healing)) => Panel::OwnHealing,
        (ActionKind::Own, _) => Panel::Attack,
        (ActionKind::Check, _) => Panel::Check,
        (ActionKind::Heal, _) => Panel::Heal,
        (ActionKind::Other, _) => Panel::Other,
    }
}

#[component]
pub fn Turn() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let panel = LastingMemo::new(move || panel_for(model));
    let is_falling = move || panel.get() == Panel::Maneuver(Maneuver::Fall);
    let is_check = move || matches!(panel.get(), Panel::Check | Panel::Skill);
    let panel_view = move || match (panel.get(), model.game()) {
        (Panel::Attack, Game::D00Lite) => view! { <AttackPanel /> }.into_any(),
        (Panel::Skill, Game::D00Lite) => view! { <Checks /> }.into_any(),
        (Panel::Check, Game::D00Lite) => view! { <CheckPanel /> }.into_any(),
        (Panel::Attack | Panel::Skill | Panel::Check, Game::Covenant) => {
            view! { <BidPanel /> }.into_any()
        }
        (Panel::Maneuver(maneuver), _) => view! { <ManeuverPanel maneuver /> }.into_any(),
        (Panel::OwnHealing, _) => view! { <OwnHealingPanel /> }.into_any(),
        (Panel::Heal, _) => view! { <HealPanel /> }.into_any(),
        (Panel::Other, _) => view! { <OtherPanel /> }.into_any(),
    };
    view! {
        <section class="turn" aria-label="The turn">
            <Falls />
            <div class="turn-head">
                <Actor />
                <Show when=move || model.action().starts_with_d00(&model.fight.read())>
                    <ModifierSteps />
                </Show>
                <About />
                <SuspendedAction />
            </div>
            <Show when=move || !is_falling()>
                <div class="turn-tools">
                    <ActionRow />
                    <Offers />
                    <Show when=is_check>
                        <Purposes />
                    </Show>
                    <AboutAction />
                </div>
            </Show>
            <GmStage spot=Spot::InTheTurn />
            <Ending />
            {panel_view}
        </section>
        <ActionBar />
    }
}

/// Whose turn it is. Tapping it lets someone else act.
#[component]
fn Actor() -> impl IntoView {
    let model = expect_context::<FightModel>();
    // Where copies act one at a time, this is the one whose go it is.
    let name = LastingMemo::new(move || match &model.preview.read().actors[..] {
        [] => model.name_of(&model.action().actors),
        taking_part => model.name_of(taking_part),
    });
    let is_in_turn = LastingMemo::new(move || {
        let fight = model.fight.read();
        let Some(group) = fight.turn() else { return false };
        let members = fight.ids_of(&fight.groups()[group].members);
        model.action().actors.iter().all(|id| members.contains(id))
    });
    let whose = move || {
        if name.read().is_empty() {
            view! { <span>"End of the round"</span> }.into_any()
        } else if model.action().maneuver == Some(Maneuver::Fall) {
            view! { <span>" falls"</span> }.into_any()
        } else if is_in_turn.get() {
            view! { <span>"’s turn"</span> }.into_any()
        } else {
            view! { <span class="detail">" out of turn"</span> }.into_any()
        }
    };
    view! {
        <h2 class="turn-title">
            <Button class="chooser" on_press=move || model.show(FightDialog::Actor)>
                <span class="turn-name">
                    <bdi>{move || name.get()}</bdi>
                    {whose}
                </span>
                <Icon path=icon::DOWN />
            </Button>
        </h2>
    }
}

/// The actor's abilities and notes.
#[component]
fn About() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let stats = move || Some(text::stats_in_turn(model.actor_index()?, &model.fight.read()));
    let notes = LastingMemo::new(move || model.actor(text::notes_in_brief).unwrap_or_default());
    view! {
        <p class="detail turn-about">{stats}</p>
        <Show when=move || !notes.read().is_empty()>
            <Button class="plain turn-notes" on_press=move || model.show(FightDialog::Notes)>
                <span class="caption">"Notes"</span>
                <bdi>{move || notes.get()}</bdi>
            </Button>
        </Show>
    }
}

#[component]
fn SuspendedAction() -> impl IntoView {
    let model = expect_context::<FightModel>();
    move || {
        let rules = model.action_store.rules_of_suspended_action()?.label();
        let note = format!(
            "An action was under way in {rules}. Switch back to finish it, or go on here to drop it."
        );
        Some(view! { <p class="note turn-about">{note}</p> })
    }
}

#[component]
fn ModifierSteps() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let step = move |by: i32| {
        model
            .action_store
            .edit(|action| action.modifier = Modifier::clamped(action.modifier.get() + by))
    };
    view! {
        <div class="modifier" role="group" aria-label="Modifier">
            <Button label="−10" repeats=true on_press=move || step(-10) />
            <output>{move || signed(model.action().modifier.get().into())}</output>
            <Button label="+10" repeats=true on_press=move || step(10) />
        </div>
    }
}
