//! What a played encounter keeps: its date, its recap, its last stage and its survivors.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::campaign::{Campaign, Encounter, Id, Recap};
use tall_order::notation::words::in_reading_order;
use tall_order::stage::last_stage;
use tall_order::text::endings;

use crate::app::parts::stage::Stage;
use crate::app::platform::chance::date_of;
use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::hiding::ArriveHidden;
use crate::app::screens::fight::model::{FightDialog, FightModel};
use crate::app::stores::{CampaignStore, Router};
use crate::app::ui::{Button, Notice, icon};

/// Empty once it has been deleted.
pub fn saved_encounter(id: Id) -> LastingMemo<Arc<Encounter>> {
    let campaign = expect_context::<CampaignStore>();
    LastingMemo::new(move || {
        campaign.fight(|campaign| campaign.encounter(id).cloned()).unwrap_or_default()
    })
}

pub fn date_played(encounter: &Encounter) -> Option<String> {
    date_of(encounter.played.as_ref()?.ended_at)
}

/// Who would come back, unless it would start as it was prepared.
pub fn survivors_of(encounter: LastingMemo<Arc<Encounter>>) -> LastingMemo<Option<String>> {
    let campaign = expect_context::<CampaignStore>();
    let router = expect_context::<Router>();
    LastingMemo::new(move || {
        let rules = router.rules.get();
        let survivors =
            campaign.units(|campaign| endings::survivors(&encounter.read(), campaign, rules))?;
        Some(in_reading_order(&survivors))
    })
}

#[component]
pub fn ResetButton(id: Id, encounter: LastingMemo<Arc<Encounter>>) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let reset = move || {
        let message = format!("{} is as you prepared it again.", encounter.read().name);
        campaign.act_and_say(message, |change| change.reset_encounter(id));
    };
    view! { <Button label="Reset" spoken=move || format!("Reset {}", encounter.read().name) on_press=reset /> }
}

#[component]
fn RecapLines(encounter: LastingMemo<Arc<Encounter>>) -> impl IntoView {
    move || {
        let lines = endings::recap(&encounter.read().played.as_ref()?.recap);
        let lines = lines.map(|line| view! { <p>{in_reading_order(&line)}</p> });
        Some(view! { <div class="recap">{lines}</div> })
    }
}

/// Between fights.
#[component]
pub fn LastFight(id: Id) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let encounter = saved_encounter(id);
    view! {
        <section class="plate between-part last-fight" aria-label="The last fight">
            <div class="section-head">
                <div>
                    <p class="caption">"Last fight"</p>
                    <h2>
                        <bdi>{move || encounter.read().name.clone()}</bdi>
                        " "
                        <span class="detail">{move || date_played(&encounter.read())}</span>
                    </h2>
                </div>
                <Button
                    label="Last stage"
                    icon=icon::PICTURE
                    on_press=move || model.show(FightDialog::Recap(id))
                />
            </div>
            <RecapLines encounter />
        </section>
    }
}

/// The body of a played encounter's dialog.
#[component]
pub fn RecapAndStage(id: Id) -> impl IntoView {
    let encounter = saved_encounter(id);
    let survivors = survivors_of(encounter);
    let figures = LastingMemo::new(move || {
        let of_recap = |recap: &Recap| last_stage(recap, endings::cast_label);
        encounter.read().played.as_ref().map(|played| of_recap(&played.recap)).unwrap_or_default()
    });
    view! {
        <p class="caption">{move || date_played(&encounter.read())}</p>
        <div class="plate stage-spot last-stage">
            <Stage figures />
        </div>
        <RecapLines encounter />
        {move || {
            survivors
                .get()
                .map(|names| view! { <p class="note">"Starting it again brings back " {names} "."</p> })
        }}
    }
}

/// Over a fight that has brought back an encounter's survivors, until something happens in it.
#[component]
pub fn SurvivorsAreBack() -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let arrive_hidden = expect_context::<ArriveHidden>();
    let message = LastingMemo::new(move || {
        let encounter = campaign.fight(Campaign::resumed_encounter)?;
        Some(match date_played(&encounter) {
            Some(date) => format!("The survivors are back as they were on {date}."),
            None => "The survivors are back as they were.".to_owned(),
        })
    });
    let reset = move || {
        campaign.act_and_say("Started again, with everyone as you prepared them.", |change| {
            change.reset_and_restart()?;
            arrive_hidden.apply(change)
        });
    };
    move || {
        let message = message.get()?;
        Some(view! {
            <Notice message>
                <Button label="Reset" spoken="Reset the encounter" on_press=reset />
            </Notice>
        })
    }
}

/// Beside a saved encounter's forecast.
#[component]
pub fn ForecastHasSurvivors(id: Id) -> impl IntoView {
    let encounter = saved_encounter(id);
    let survivors = survivors_of(encounter);
    move || {
        let names = survivors.get()?;
        let message = format!("Already played, so the forecast is for its survivors: {names}.");
        Some(view! {
            <Notice message>
                <ResetButton id encounter />
            </Notice>
        })
    }
}
