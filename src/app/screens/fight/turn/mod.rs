//! The turn: who acts, what kind of action it is, and that kind's own panel.

mod bar;
mod bids;
mod blows;
mod dice;
mod other_actions;
mod strike;
mod total;
mod weapons;

use leptos::prelude::*;
use tall_order::fight::Kind;
use tall_order::notation::words::signed;
use tall_order::rules::Modifier;
use tall_order::text;

use self::bar::ActionBar;
use self::bids::BidPanel;
pub use self::bids::Circumstances;
use self::other_actions::{CheckPanel, HealPanel, OtherPanel, Purposes};
use self::strike::StrikePanel;
use self::weapons::Weapons;
use super::model::{FightModel, Open};
use crate::app::platform::lasting::LastingMemo;
use crate::app::ui::{Binding, Button, Icon, Segmented, choices_of, icon};

#[component]
pub fn Turn() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let kind = LastingMemo::new(move || model.action().kind);
    let kinds = Binding::parsed(
        "kind",
        move || kind.get(),
        move |kind| model.actions.edit(|it| it.change_kind(kind)),
    );
    let panel = move || match (kind.get(), model.game().has_dice()) {
        (Kind::Attack, true) => view! {
            <div class="turn-tools">
                <Weapons />
                <ModifierSteps />
            </div>
            <StrikePanel />
        }
        .into_any(),
        (Kind::Attack, false) => view! {
            <div class="turn-tools">
                <Weapons />
            </div>
            <BidPanel />
        }
        .into_any(),
        (Kind::Check, true) => view! {
            <div class="turn-tools">
                <Purposes />
                <ModifierSteps />
            </div>
            <CheckPanel />
        }
        .into_any(),
        (Kind::Check, false) => view! {
            <div class="turn-tools">
                <Purposes />
            </div>
            <BidPanel />
        }
        .into_any(),
        (Kind::Heal, _) => view! { <HealPanel /> }.into_any(),
        (Kind::Other, _) => view! { <OtherPanel /> }.into_any(),
    };
    // Choosing another kind starts over on purpose, so only a rolled d00 holds it back.
    view! {
        <section class="turn" aria-label="The turn">
            <div class="turn-head">
                <Actor />
                <Show when=move || !model.action().has_dice()>
                    <Segmented
                        class="segmented kinds"
                        label="Kind of action"
                        binding=kinds
                        choices={choices_of::<Kind>()}
                    />
                </Show>
                <About />
            </div>
            {panel}
        </section>
        <ActionBar />
    }
}

/// Whose turn it is. Tapping it lets someone else act.
#[component]
fn Actor() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let name = LastingMemo::new(move || model.name_of(&model.action().actors));
    let is_in_turn = move || {
        let row = model.turn.get().and_then(|group| model.row(group));
        row.is_some_and(|row| model.action().actors.iter().all(|id| row.members.contains(id)))
    };
    let whose = move || match is_in_turn() {
        _ if name.read().is_empty() => view! { <span>"End of the round"</span> }.into_any(),
        true => view! { <span>"’s turn"</span> }.into_any(),
        false => view! { <span class="detail">" out of turn"</span> }.into_any(),
    };
    view! {
        <h2 class="turn-title">
            <Button class="chooser" on_press=move || model.show(Open::Actor)>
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
    let stats = move || model.actor(|actor| text::stats_in_turn(actor, &model.active_rules()));
    let notes = LastingMemo::new(move || model.actor(text::notes_in_brief).unwrap_or_default());
    view! {
        <p class="detail turn-about">{stats}</p>
        <Show when=move || !notes.read().is_empty()>
            <Button class="plain turn-notes" on_press=move || model.show(Open::Notes)>
                <span class="caption">"Notes"</span>
                <bdi>{move || notes.get()}</bdi>
            </Button>
        </Show>
    }
}

#[component]
fn ModifierSteps() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let step = move |by: i32| {
        model.actions.edit(|it| it.modifier = Modifier::clamped(it.modifier.get() + by))
    };
    view! {
        <div class="modifier" role="group" aria-label="Modifier">
            <Button label="−10" repeats=true on_press=move || step(-10) />
            <output>{move || signed(model.action().modifier.get().into())}</output>
            <Button label="+10" repeats=true on_press=move || step(10) />
        </div>
    }
}
