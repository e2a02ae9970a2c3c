//! Riding, boarding, climbing, holding and falling. None of it shows until the fight calls for it.

use leptos::prelude::*;
use tall_order::action::{Action, Maneuver, Offer, PreviewDetails};
use tall_order::campaign::Id;
use tall_order::rules::Game;
use tall_order::text;

use super::bids::BidPanel;
use super::common::Prompt;
use super::dice::DiceFields;
use super::other_actions::Checks;
use super::total::Changes;
use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::model::FightModel;
use crate::app::ui::Button;

/// What the actor could do in place of an attack, with the odds.
#[component]
pub fn Offers() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let offers = LastingMemo::new(move || model.action().offers(&model.fight.read()));
    let button = move |Offer { maneuver, .. }| {
        let name = move || {
            let host = model.actor(|actor| actor.state.host).flatten();
            text::maneuver_name(maneuver, host.map(|host| host.relation))
        };
        let odds = move || {
            offers.read().iter().find(|offer| offer.maneuver == maneuver).map(text::offer_odds)
        };
        view! {
            <Button
                class="weapon-choice"
                pressed=move || model.action().maneuver == Some(maneuver)
                on_press=move || model.action_store.edit(|action| action.choose_maneuver(maneuver))
            >
                <span>{name}</span>
                " "
                <span class="detail">{odds}</span>
            </Button>
        }
    };
    view! {
        <Show when=move || !offers.read().is_empty()>
            <div class="weapons offers" role="group" aria-label="In place of an attack">
                <For each=move || offers.get() key=|offer| offer.maneuver children=button />
            </div>
        </Show>
    }
}

#[component]
pub fn ManeuverPanel(maneuver: Maneuver) -> impl IntoView {
    let model = expect_context::<FightModel>();
    match (maneuver.ability(), untrack(|| model.game())) {
        (Some(_), Game::D00Lite) => view! { <Checks /> }.into_any(),
        (Some(_), Game::Covenant) => view! { <BidPanel /> }.into_any(),
        (None, Game::D00Lite | Game::Covenant) if maneuver == Maneuver::Fall => {
            view! { <FallPanel /> }.into_any()
        }
        (None, Game::D00Lite | Game::Covenant) => view! {
            <HostChanges />
            <Prompt />
        }
        .into_any(),
    }
}

/// The relations that applying the action would begin or end.
#[component]
pub fn HostChanges() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let sentences = LastingMemo::new(move || match &model.preview.read().result {
        Ok(result) => text::host_changes(&result.host_changes),
        Err(_) => String::new(),
    });
    view! {
        <Show when=move || !sentences.read().is_empty()>
            <p class="host-changes" dir="auto">{move || sentences.get()}</p>
        </Show>
    }
}

#[component]
pub fn GrabButton() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let grabs = move || model.action().grabs;
    view! {
        <Show when=move || grabs() || model.action().offers_grab(&model.fight.read())>
            <Button
                label="Grab instead"
                class="grab"
                pressed=grabs
                on_press=move || model.action_store.edit(|action| action.grabs = !action.grabs)
            />
        </Show>
    }
}

/// Each fall waits here until the GM takes it up or waives it.
#[component]
pub fn Falls() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let falls = LastingMemo::new(move || {
        let fight = model.fight.read();
        let mut falls = Vec::new();
        for (index, entrant) in fight.entrants().iter().enumerate() {
            if let Some(fall) = fight.fall_of(index) {
                falls.push((
                    entrant.id,
                    text::fall(&entrant.combatant().name(), fall, fight.game()),
                ));
            }
        }
        falls
    });
    // One at a time, so that a shaken crowd cannot push the turn off the screen.
    move || {
        let (id, sentence) = falls.read().first().cloned()?;
        Some(view! { <FallOffer id sentence /> })
    }
}

#[component]
fn FallOffer(id: Id, sentence: String) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let is_taken_up = move || model.action().maneuver == Some(Maneuver::Fall);
    let take = move || {
        model.start_action(Action::fall(id));
    };
    let waive = move || {
        if is_taken_up() {
            model.action_store.drop_draft();
        }
        model.campaign.act(|change| change.waive_fall(id));
    };
    view! {
        <div class="fall" role="group" aria-label="A fall">
            <p dir="auto">{sentence}</p>
            <Show when=move || !is_taken_up()>
                <Button label="Take the fall" on_press=take />
            </Show>
            <Button label="No harm" on_press=waive />
        </div>
    }
}

#[component]
fn FallPanel() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let dice = Signal::derive(move || match &model.preview.read().details {
        PreviewDetails::Dice(dice) => Some(dice.clone()),
        _ => None,
    });
    let fallers = move || model.preview.read().actors.clone();
    view! {
        <div class="throw-step">
            <For each=fallers key=|id| *id let:actor>
                <DiceFields label="Damage" actor dice />
            </For>
            <Changes />
        </div>
        <Prompt />
    }
}
