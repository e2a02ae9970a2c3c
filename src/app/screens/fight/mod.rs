//! The Fight screen, which runs the evening: the fight under way, or else the party and encounters.

mod action_store;
mod encounters;
mod hiding;
mod list;
mod manage;
mod model;
mod players;
mod share;
mod stage;
mod turn;
mod withdrawing;

use leptos::prelude::*;
use tall_order::campaign::Campaign;
use wasm_split_helpers::wasm_split;

pub use self::encounters::ForecastHasSurvivors;
use self::encounters::{BetweenFights, ReceivedEncounter, SurvivorsAreBack};
use self::hiding::ArriveHidden;
use self::list::{FightHead, FighterList, LastLine, NextButton};
pub use self::manage::AddUnits;
use self::manage::Dialogs;
use self::model::FightModel;
use self::players::PlayersView;
pub use self::share::fetch_fight_sharing;
use self::stage::{GmStage, Spot};
use self::turn::Turn;
use super::FetchingScreen;
use crate::app::stores::Router;
use crate::app::ui::{Button, Fetched, FetchedView};

#[component]
pub fn FightScreen() -> impl IntoView {
    let router = expect_context::<Router>();
    let model = FightModel::new();
    provide_context(model);
    provide_context(ArriveHidden::default());
    let is_waiting =
        move || model.is_fighting.get() && model.campaign.fight(Campaign::is_fight_waiting);
    let players_view = || view! { <Fetched fetch=fetch_players_view fallback=FetchingScreen /> };

    view! {
        <Show when=move || !is_waiting() fallback=WaitingForLibrary>
            <Show when=move || !router.is_players_view() fallback=players_view>
                <ReceivedEncounter />
                <SurvivorsAreBack />
                <Show when=move || model.is_fighting.get() fallback=BetweenFights>
                    <Fetched fetch=fetch_fight_under_way fallback=FetchingScreen />
                </Show>
                <Dialogs />
            </Show>
        </Show>
    }
}

/// A first visit has no fight yet, so it does not wait for the code that runs one.
#[wasm_split(turns, fallible)]
pub fn fetch_fight_under_way() -> FetchedView {
    Ok(ViewFn::from(FightUnderWay))
}

#[wasm_split(turns, fallible)]
fn fetch_players_view() -> FetchedView {
    Ok(ViewFn::from(PlayersView))
}

#[component]
fn FightUnderWay() -> impl IntoView {
    view! {
        <div class="screen fight always-one-page">
            <FightHead />
            <GmStage spot=Spot::AtTheTop />
            <FighterList />
            <LastLine />
            <Turn />
            <NextButton />
        </div>
    }
}

/// Stands in for a fight that has library units in it, until they arrive.
#[component]
fn WaitingForLibrary() -> impl IntoView {
    let model = expect_context::<FightModel>();
    view! {
        <div class="curtain">
            <p role="status">
                "Some of this fight’s units are in the library, which is on its way. Everyone keeps their place."
            </p>
            <Show when=move || model.campaign.has_library_failed()>
                <Button label="End the fight" on_press=move || model.end_fight() />
            </Show>
        </div>
    }
}
