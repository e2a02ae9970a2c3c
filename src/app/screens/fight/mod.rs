//! The Fight screen, which runs the evening: the fight under way, or else the party and encounters.

mod encounters;
mod list;
mod manage;
mod model;
mod players;
mod turn;

use leptos::prelude::*;
use tall_order::formats::link::Param;

use self::encounters::{BetweenFights, ReceivedEncounter};
use self::list::{FightHead, FighterList, LastLine, NextButton};
use self::manage::Dialogs;
use self::model::FightModel;
use self::players::{PLAYERS_VIEW, PlayersView};
use self::turn::Turn;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::Router;

#[component]
pub fn FightScreen() -> impl IntoView {
    let (model, router) = (FightModel::new(), expect_context::<Router>());
    provide_context(model);
    let is_for_players = LastingMemo::new(move || router.param(Param::View) == PLAYERS_VIEW);

    view! {
        <Show when=move || !is_for_players.get() fallback=PlayersView>
            <ReceivedEncounter />
            <Show when=move || model.is_fighting.get() fallback=BetweenFights>
                <div class="screen fight always-one-page">
                    <FightHead />
                    <FighterList />
                    <LastLine />
                    <Turn />
                    <NextButton />
                </div>
            </Show>
            <Dialogs />
        </Show>
    }
}
