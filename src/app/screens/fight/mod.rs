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
use crate::app::stores::Router;
use crate::app::ui::Button;

#[component]
pub fn FightScreen() -> impl IntoView {
    let router = expect_context::<Router>();
    let model = FightModel::new();
    provide_context(model);
    provide_context(ArriveHidden::default());
    let is_waiting =
        move || model.is_fighting.get() && model.campaign.fight(Campaign::is_fight_waiting);

    view! {
        <Show when=move || !is_waiting() fallback=WaitingForLibrary>
            <Show when=move || !router.is_players_view() fallback=PlayersView>
                <ReceivedEncounter />
                <SurvivorsAreBack />
                <Show when=move || model.is_fighting.get() fallback=BetweenFights>
                    <div class="screen fight always-one-page">
                        <FightHead />
                        <GmStage spot=Spot::AtTheTop />
                        <FighterList />
                        <LastLine />
                        <Turn />
                        <NextButton />
                    </div>
                </Show>
                <Dialogs />
            </Show>
        </Show>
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
