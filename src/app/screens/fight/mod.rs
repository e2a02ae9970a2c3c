//! The Fight screen, which runs the evening: the fight under way, or else the party and encounters.

mod encounters;
mod list;
mod manage;
mod model;
mod players;
mod turn;

use leptos::prelude::*;
use tall_order::campaign::Campaign;
use tall_order::formats::link::Param;

use self::encounters::{BetweenFights, ReceivedEncounter};
use self::list::{FightHead, FighterList, LastLine, NextButton};
use self::manage::Dialogs;
use self::model::FightModel;
use self::players::{PLAYERS_VIEW, PlayersView};
use self::turn::Turn;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{CampaignStore, Router};

#[component]
pub fn FightScreen() -> impl IntoView {
    let (campaign, router) = (expect_context::<CampaignStore>(), expect_context::<Router>());
    provide_context(FightModel::new(campaign, router, expect_context()));
    let is_for_players = LastingMemo::new(move || router.param(Param::View) == PLAYERS_VIEW);
    let is_fighting = LastingMemo::new(move || campaign.fight(Campaign::is_fighting));

    view! {
        <Show when=move || !is_for_players.get() fallback=PlayersView>
            <ReceivedEncounter />
            <Show when=move || is_fighting.get() fallback=BetweenFights>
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
