//! The ready-made encounters.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::campaign::{Encounter, Side, library};
use tall_order::formats::link::{Param, Params, Screen};

use super::list::{Verdict, cast_of};
use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::hiding::ArriveHidden;
use crate::app::screens::fight::model::FightModel;
use crate::app::screens::forecast::BadgeFor;
use crate::app::stores::Router;
use crate::app::ui::{Button, IconButton, icon};

#[component]
pub fn ReadyEncounters() -> impl IntoView {
    expect_context::<FightModel>().campaign.want_library();
    let row = |(place, encounter)| view! { <ReadyRow place encounter=Arc::new(encounter) /> };
    let rows = library::ready_encounters().into_iter().enumerate().map(row).collect_view();
    view! {
        <div>
            <h3 class="caption ready-head">"Ready to play"</h3>
            {rows}
        </div>
    }
}

/// The first is the sample, whose units come with the app. The others wait for the library.
#[component]
fn ReadyRow(place: usize, encounter: Arc<Encounter>) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let router = expect_context::<Router>();
    let campaign = model.campaign;
    let is_sample = place == 0;
    let name = encounter.name.clone();
    let encounter = LastingMemo::new(move || encounter.clone());
    let is_waiting = Signal::derive(move || !is_sample && !campaign.has_library());
    let members = move || {
        if is_waiting.get() {
            return "Waiting for the library".to_owned();
        }
        let mut encounter = Encounter::clone(&encounter.read());
        if model.fight.read().entrants().is_empty() {
            return campaign.units(|campaign| cast_of(&encounter, campaign));
        }
        encounter.members.retain(|member| member.side != Side::Party);
        format!("{}, against your party", campaign.units(|campaign| cast_of(&encounter, campaign)))
    };
    let title = if is_sample { format!("{name} (sample)") } else { name.clone() };
    let try_it = format!("Try it: {}", if is_sample { "the sample fight" } else { &name });
    let arrive_hidden = expect_context::<ArriveHidden>();
    let start = move || {
        campaign.act(|change| {
            change.start_ready(&encounter.read())?;
            arrive_hidden.apply(change)
        });
    };
    let open =
        move || router.go(Screen::Forecast, Params::default().with(Param::Ready, &(place + 1)));
    view! {
        <div class="encounter">
            <div class="grow">
                <h3>{title}</h3>
                <p class="detail">{members}</p>
                <Verdict subject=BadgeFor::Ready(encounter) />
            </div>
            <IconButton label=format!("Open {name}") icon=icon::EYE on_press=open />
            <Button
                label="Try it"
                spoken=try_it
                class="strong"
                disabled=is_waiting
                on_press=start
            />
        </div>
    }
}
