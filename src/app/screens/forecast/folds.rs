//! What is a tap away under a forecast: who can hurt whom, and how the fights are played.

use leptos::prelude::*;
use tall_order::action::Action;
use tall_order::fight::FightState;
use tall_order::forecast::{Aim, Aims, Scenario};
use tall_order::formats::link::Param;
use tall_order::notation::Named;
use tall_order::rules::{Game, Origin};
use tall_order::text::forecast as words;

use super::Replies;
use crate::app::parts::{FightGrid, OriginBadge};
use crate::app::platform::lasting::LastingMemo;
use crate::app::ui::{Binding, Fold, Segmented};

pub fn has_odds(scenario: &Scenario) -> bool {
    match scenario.rules.game() {
        Game::D00Lite => true,
        Game::Covenant => false,
    }
}

#[component]
pub fn Folds(
    scenario: LastingMemo<Scenario>,
    replies: Replies,
    /// Lets the GM say how each side picks its targets.
    #[prop(optional)]
    set_aims: Option<Callback<Aims>>,
    #[prop(optional)] on_pick: Option<Callback<Action>>,
) -> impl IntoView {
    let fight = LastingMemo::new(move || {
        let scenario = scenario.read();
        let empty = |_| FightState::new(scenario.active_rules(), Vec::new());
        scenario.fight_state().unwrap_or_else(empty)
    });
    let is_played = move || has_odds(&scenario.read());
    let precision = move || {
        replies.summary().map(|summary| words::precision(&summary.tally)).unwrap_or_default()
    };
    let caveats = move || {
        let note = |caveat| view! { <p class="note">{caveat}</p> };
        words::caveats(&fight.read()).into_iter().map(note).collect_view()
    };
    let aims = move || match set_aims {
        Some(set_aims) => view! { <AimChoices scenario set_aims /> }.into_any(),
        None => view! { <p>{words::USUAL_AIMS}</p> }.into_any(),
    };
    view! {
        <Show when=is_played>{caveats}</Show>
        <Fold title="Who can hurt whom" summary="Party and foes" open=move || !is_played()>
            <FightGrid fight on_pick />
        </Fold>
        <Show when=is_played>
            <Fold title="How this is played" summary=precision>
                <p>
                    <OriginBadge origin=Origin::Ruling />
                    " "
                    {words::SIMULATED}
                </p>
                {aims}
                <ul class="tactics">{words::TACTICS.map(|line| view! { <li>{line}</li> })}</ul>
            </Fold>
        </Show>
    }
}

#[component]
fn AimChoices(scenario: LastingMemo<Scenario>, set_aims: Callback<Aims>) -> impl IntoView {
    let aims = move || scenario.read().aims;
    let party = Binding::parsed(
        Param::PartyAim.key(),
        move || aims().party,
        move |party| set_aims.run(Aims { party, ..aims() }),
    );
    let foes = Binding::parsed(
        Param::FoesAim.key(),
        move || aims().foes,
        move |foes| set_aims.run(Aims { foes, ..aims() }),
    );
    let choices = || {
        vec![
            (Aim::Focus.key().to_owned(), "The best target".to_owned()),
            (Aim::Spread.key().to_owned(), "Anyone".to_owned()),
        ]
    };
    view! {
        <div class="aim-choice">
            <strong>"The party attacks"</strong>
            <Segmented label="The party attacks" binding=party choices=choices() />
        </div>
        <div class="aim-choice">
            <strong>"The foes attack"</strong>
            <Segmented label="The foes attack" binding=foes choices=choices() />
        </div>
    }
}
