//! What to do with an encounter: share it, keep or delete it, and start it.

use leptos::prelude::*;
use tall_order::campaign::{Campaign, Encounter, Refusal, Transaction};
use tall_order::formats::link::share::SharePayload;
use tall_order::formats::link::{self, Params, Screen};

use super::folds::has_odds;
use super::model::{ForecastModel, Source};
use crate::app::parts::{LinkToSend, SharedUnitsLink};
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{Messages, Router};
use crate::app::ui::{Binding, Button, Dialog, IconButton, Segmented, icon};

type Start<'a> = &'a dyn Fn(&mut Transaction, &Encounter) -> Result<(), Refusal>;

#[component]
pub fn Actions() -> impl IntoView {
    let model = expect_context::<ForecastModel>();
    let router = expect_context::<Router>();
    let messages = expect_context::<Messages>();
    let campaign = model.campaign;
    let is_fighting = LastingMemo::new(move || campaign.fight(Campaign::is_fighting));
    let is_empty = Signal::derive(move || model.kept.read().encounter.members.is_empty());

    // A setting that is being tried goes into the fight.
    let take_to_fight = move |start: Start, message: Option<String>| {
        let scenario = model.named();
        let started = campaign.act(|change| {
            let encounter = scenario.adopt_units(change)?;
            start(change, &encounter)
        });
        if started.is_some() {
            router.go(Screen::Fight, Params::default());
            if let Some(message) = message {
                messages.offer_undo(message);
            }
        }
    };
    let start = move || {
        let ended = format!("Ended that fight, and started {}.", model.name.get());
        let source = model.source.get();
        let is_trying = model.is_trying();
        let start: Start = &|change, encounter| match source {
            Source::Saved(id) if is_trying => change.start_saved_as_tried(id, encounter),
            Source::Saved(id) => change.start_saved(id),
            Source::Ready(_) => change.start_ready(encounter),
            Source::New | Source::Link => change.start_fight(encounter),
        };
        take_to_fight(start, is_fighting.get().then_some(ended));
    };
    let send_in = move || {
        let message = format!("Sent in {}.", model.name.get());
        let source = model.source.get();
        let is_trying = model.is_trying();
        let send_in: Start = &|change, encounter| match source {
            Source::Saved(id) if is_trying => change.send_in_saved_as_tried(id, encounter),
            Source::Saved(id) => change.send_in_saved(id),
            Source::New | Source::Ready(_) | Source::Link => change.reinforce(encounter),
        };
        take_to_fight(send_in, Some(message));
    };
    let keep = move || {
        let mut scenario = model.named();
        if model.source.get() == Source::Link {
            campaign.untracked(|campaign| scenario.give_way_to_party_of(campaign));
        }
        if model.save_as_encounter(&scenario) {
            messages.offer_undo("It is among your encounters.");
        }
    };
    let delete = move || {
        let Source::Saved(id) = model.source.get() else { return };
        let message = format!("Deleted {}.", model.name.get());
        router.go(Screen::Fight, Params::default());
        campaign.act_and_say(message, |change| change.delete_encounter(id));
    };
    let start_label = move || {
        String::from(if is_fighting.get() { "End this fight and start" } else { "Start the fight" })
    };

    let is_sharing = RwSignal::new(false);
    let is_link = move || model.source.get() == Source::Link;
    let keep_link = move || {
        view! { <Button label="Keep as an encounter" class="large primary" disabled=is_empty on_press=keep /> }
    };
    view! {
        <div class="forecast-actions">
            <Show when=move || matches!(model.source.get(), Source::Saved(_))>
                <IconButton label="Delete the encounter" icon=icon::TRASH on_press=delete />
            </Show>
            <Button
                label="Share"
                spoken="Share this encounter"
                class="large"
                disabled=is_empty
                on_press=move || is_sharing.set(true)
            />
            <Show when=move || matches!(model.source.get(), Source::Ready(_))>
                <Button label="Keep" spoken="Keep among your encounters" class="large" on_press=keep />
            </Show>
            <Show when=move || !is_link() fallback=keep_link>
                <Show when=move || is_fighting.get()>
                    <Button label="Send in" class="large" disabled=is_empty on_press=send_in />
                </Show>
                <Button label=start_label class="large primary" disabled=is_empty on_press=start />
            </Show>
        </div>
        <Dialog title="Share" open=is_sharing on_close=move || is_sharing.set(false)>
            <Sharing />
        </Dialog>
    }
}

#[component]
fn Sharing() -> impl IntoView {
    let model = expect_context::<ForecastModel>();
    let shares_forecast = RwSignal::new(untrack(|| model.source.get()) == Source::Link);
    let subject =
        Binding::flag("subject", move || shares_forecast.get(), move |on| shares_forecast.set(on));
    let subjects = vec![
        ("0".to_owned(), "The encounter".to_owned()),
        ("1".to_owned(), "The forecast".to_owned()),
    ];
    let sendable = move || {
        let scenario = model.named();
        if !shares_forecast.get() {
            let payload = SharePayload::of_encounter(&scenario.encounter, &scenario.campaign());
            return view! { <SharedUnitsLink payload /> }.into_any();
        }
        let link = model.campaign.units(|campaign| link::forecast::shared(&scenario, campaign));
        view! {
            <p class="note">"Whoever opens this link sees the same two sides, unhurt and on foot."</p>
            <LinkToSend link />
        }
        .into_any()
    };
    view! {
        <Show when=move || has_odds(&model.kept.read())>
            <Segmented label="What to share" binding=subject choices=subjects.clone() />
        </Show>
        {sendable}
    }
}
