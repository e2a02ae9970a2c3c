//! The lists of encounters: the GM's own, and the ready-made ones. Each says how it would go.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::campaign::{Campaign, Encounter, Id, Side, library};
use tall_order::formats::link::{Param, Params, Screen};
use tall_order::text::roll_call;

use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::time_slicer::in_batches;
use crate::app::screens::fight::hiding::{ArriveHidden, ArriveHiddenCheckbox};
use crate::app::screens::fight::model::FightModel;
use crate::app::screens::forecast::{BadgeFor, ChanceBadge, NEW_ENCOUNTER, encounter_params};
use crate::app::stores::{Messages, Router};
use crate::app::ui::{Button, IconButton, icon};

const ROWS_AT_ONCE: usize = 12;

#[component]
pub fn EncounterList() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let router = expect_context::<Router>();
    let ids = move || -> Vec<Id> {
        model.campaign.fight(|campaign| campaign.encounters().map(|(id, _)| id).collect())
    };
    let prepare = move || {
        router.go(Screen::Forecast, Params::default().with(Param::Encounter, &NEW_ENCOUNTER));
    };
    let drawn = in_batches(ROWS_AT_ONCE, move || ids().len());
    view! {
        <Show when=move || !ids().is_empty()>
            <ArriveHiddenCheckbox />
        </Show>
        <div>
            <For each=move || ids().into_iter().take(drawn.get()) key=|id| *id let:id>
                <EncounterRow id />
            </For>
        </div>
        <Button label="Prepare an encounter" icon=icon::PLUS class="dashed" on_press=prepare />
    }
}

#[component]
fn EncounterRow(id: Id) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let router = expect_context::<Router>();
    let messages = expect_context::<Messages>();
    let campaign = model.campaign;
    let encounter = LastingMemo::new(move || {
        campaign.fight(|campaign| campaign.encounter(id).cloned()).unwrap_or_default()
    });
    let name = move || encounter.read().name.clone();
    let members = move || campaign.units(|campaign| cast_of(&encounter.read(), campaign));
    let is_empty = Signal::derive(move || encounter.read().members.is_empty());
    let arrive_hidden = expect_context::<ArriveHidden>();
    let start = move || {
        let encounter = encounter.get();
        let was_fighting = campaign.untracked(Campaign::is_fighting);
        model.close();
        let started = campaign.act(|change| {
            change.start_fight(&encounter)?;
            arrive_hidden.apply(change)
        });
        if started.is_some() && was_fighting {
            messages.offer_undo(format!("Ended that fight, and started {}.", encounter.name));
        }
    };
    let send_in = move || {
        let encounter = encounter.get();
        model.close();
        campaign.act_and_say(format!("Sent in {}.", encounter.name), |change| {
            change.reinforce(&encounter)?;
            arrive_hidden.apply(change)
        });
    };
    let start_button = move || {
        view! {
            <Button
                label="Start"
                class="primary"
                spoken=move || format!("Start {}", name())
                disabled=is_empty
                on_press=start
            />
        }
    };
    view! {
        <div class="encounter">
            <div class="grow">
                <h3>
                    <bdi>{name}</bdi>
                </h3>
                <p class="detail">{members}</p>
                <p class="detail encounter-verdict">
                    <ChanceBadge subject=BadgeFor::Saved(encounter) />
                </p>
            </div>
            <IconButton
                label=move || format!("Edit {}", name())
                icon=icon::PENCIL
                on_press=move || router.go(Screen::Forecast, encounter_params(id))
            />
            <Show when=move || campaign.fight(Campaign::is_fighting) fallback=start_button>
                <div class="buttons">
                    <Button
                        label="End this fight and start"
                        spoken=move || format!("End this fight and start {}", name())
                        disabled=is_empty
                        on_press=start
                    />
                    <Button
                        label="Send in"
                        class="primary"
                        spoken=move || format!("Send in {}", name())
                        disabled=is_empty
                        on_press=send_in
                    />
                </div>
            </Show>
        </div>
    }
}

fn cast_of(encounter: &Encounter, campaign: &Campaign) -> String {
    roll_call(&encounter.members, |id| Some(campaign.unit(id)?.title()))
}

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
                <p class="detail encounter-verdict">
                    <ChanceBadge subject=BadgeFor::Ready(encounter) />
                </p>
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
