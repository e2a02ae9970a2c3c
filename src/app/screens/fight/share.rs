//! What Share offers during a fight.

use leptos::prelude::*;
use tall_order::formats::link::share::SharePayload;
use tall_order::formats::link::{Param, Params, Screen};
use tall_order::formats::log;
use wasm_split_helpers::wasm_split;

use super::manage::log_as_text;
use super::stage::save_picture;
use crate::app::parts::SharedUnitsLink;
use crate::app::stores::{CampaignStore, Messages, PLAYERS_VIEW, Router};
use crate::app::ui::{Button, FetchedView, Fold, Icon, icon};

#[wasm_split(forecast_and_fight_dialogs, fallible)]
pub fn fetch_fight_sharing(on_done: Callback<()>) -> FetchedView {
    Ok(ViewFn::from(move || view! { <FightSharing on_done /> }))
}

#[component]
fn FightSharing(on_done: Callback<()>) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let router = expect_context::<Router>();
    let messages = expect_context::<Messages>();
    let players = || Params::default().with(Param::View, &PLAYERS_VIEW);
    let players_link = move || router.players_link().to_string();
    let show_players = move || {
        on_done.run(());
        router.go(Screen::Fight, players());
    };
    let save_stage = move || {
        on_done.run(());
        save_picture(campaign, messages);
    };
    let copy_log = move || {
        let latest = campaign.untracked(log::fights).pop();
        messages.copy(log_as_text(latest.as_slice()));
    };
    let has_no_log = move || campaign.fight(|campaign| campaign.log().len() == 0);
    let encounter_link = move || {
        let payload = campaign
            .fight(|campaign| SharePayload::of_encounter(&campaign.fight_as_encounter(), campaign));
        if payload.units.is_empty() {
            return view! { <p class="note">"There is no one here but the party."</p> }.into_any();
        }
        view! { <p class="note">"It has everyone but the party, unhurt, and hidden foes too."</p> <SharedUnitsLink payload /> }.into_any()
    };

    view! {
        <div class="menu-list" role="group" aria-label="This fight">
            <Button label="Players’ view" icon=icon::EYE on_press=show_players />
            <a href=players_link target="_blank">
                <Icon path=icon::EYE />
                "Players’ view in a second window"
            </a>
            <Button label="Save the stage as a picture" icon=icon::PICTURE on_press=save_stage />
            <Button label="Copy this fight’s log" icon=icon::COPY disabled=has_no_log on_press=copy_log />
        </div>
        <Fold title="This encounter as a link">
            {encounter_link}
        </Fold>
    }
}
