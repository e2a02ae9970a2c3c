//! The turn: who acts, what kind of action it is, and that kind's own panel.

mod attack;
mod bar;
mod bids;
mod common;
mod dice;
mod maneuvers;
mod other_actions;
mod rolled;
mod total;
mod weapons;

use leptos::prelude::*;
use tall_order::action::{ActionKind, Maneuver};
use tall_order::notation::words::signed;
use tall_order::rules::{Game, Modifier};
use tall_order::text::{self, Label};

use self::attack::AttackPanel;
use self::bar::ActionBar;
pub use self::bids::BidOptions;
use self::bids::BidPanel;
use self::maneuvers::{Falls, ManeuverPanel, Offers};
use self::other_actions::{CheckPanel, HealPanel, OtherPanel, Purposes};
use self::weapons::Weapons;
use super::model::{FightDialog, FightModel};
use super::stage::{GmStage, Spot};
use crate::app::platform::lasting::LastingMemo;
use crate::app::ui::{Binding, Button, Icon, Segmented, choices_of, icon};

#[component]
pub fn Turn() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let kind = LastingMemo::new(move || model.action().kind);
    let kinds = Binding::parsed(
        "kind",
        move || kind.get(),
        move |kind| model.action_store.edit(|action| action.change_kind(kind)),
    );
    let panel = move || match (kind.get(), model.game()) {
        (ActionKind::Attack, game) => view! { <AttackOrManeuver game /> }.into_any(),
        (ActionKind::Check, Game::D00Lite) => view! {
            <div class="turn-tools">
                <Purposes />
                <ModifierSteps />
            </div>
            <CheckPanel />
        }
        .into_any(),
        (ActionKind::Check, Game::Covenant) => view! {
            <div class="turn-tools">
                <Purposes />
            </div>
            <BidPanel />
        }
        .into_any(),
        (ActionKind::Heal, _) => view! { <HealPanel /> }.into_any(),
        (ActionKind::Other, _) => view! { <OtherPanel /> }.into_any(),
    };
    // Choosing another kind starts over on purpose, so only a rolled d00 holds it back.
    view! {
        <section class="turn" aria-label="The turn">
            <Falls />
            <div class="turn-head">
                <Actor />
                <Show when=move || !model.action().has_d00()>
                    <Segmented
                        class="segmented kinds"
                        label="Kind of action"
                        binding=kinds
                        choices={choices_of::<ActionKind>()}
                    />
                </Show>
                <About />
                <SuspendedAction />
            </div>
            <GmStage spot=Spot::InTheTurn />
            {panel}
        </section>
        <ActionBar />
    }
}

#[component]
fn AttackOrManeuver(game: Game) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let maneuver = LastingMemo::new(move || model.action().maneuver);
    let panel = move || match (maneuver.get(), game) {
        (Some(maneuver), Game::D00Lite | Game::Covenant) => {
            view! { <ManeuverPanel maneuver /> }.into_any()
        }
        (None, Game::D00Lite) => view! { <AttackPanel /> }.into_any(),
        (None, Game::Covenant) => view! { <BidPanel /> }.into_any(),
    };
    view! {
        <Show when=move || maneuver.get() != Some(Maneuver::Fall)>
            <div class="turn-tools">
                <Weapons />
                <Offers />
                <Show when=move || model.action().starts_with_d00(game)>
                    <ModifierSteps />
                </Show>
            </div>
        </Show>
        {panel}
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
