//! An encounter that arrived in a link. Nothing is saved until the receiver says so.

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::campaign::Campaign;
use tall_order::formats::link::Param;
use tall_order::formats::link::share::{ShareError, SharePayload};
use tall_order::notation::Named;
use tall_order::text::roll_call;
use wasm_split_helpers::wasm_split;

use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::page;
use crate::app::stores::{CampaignStore, Messages, Router};
use crate::app::ui::{Button, ErrorText, Fetched, FetchedView, Notice};

#[component]
pub fn ReceivedEncounter() -> impl IntoView {
    let router = expect_context::<Router>();
    let text = LastingMemo::new(move || router.param(Param::Add));
    let dismiss = Callback::new(move |()| router.set_param(Param::Add, ""));
    move || {
        let text = text.get();
        if text.is_empty() {
            return None;
        }
        Some(view! { <Fetched fetch=move || fetch_offer(text.clone(), dismiss) /> })
    }
}

/// Reading a link and matching its units takes much of the importer, which few visits need.
#[wasm_split(forecast_and_fight_dialogs, fallible)]
fn fetch_offer(text: String, dismiss: Callback<()>) -> FetchedView {
    Ok(ViewFn::from(move || match SharePayload::read(&text) {
        Ok(payload) => view! { <Offer payload dismiss /> }.into_any(),
        Err(error) => view! { <UnreadableLink error dismiss /> }.into_any(),
    }))
}

#[component]
fn UnreadableLink(error: ShareError, dismiss: Callback<()>) -> impl IntoView {
    let is_newer = error == ShareError::Newer;
    view! {
        <div class="notice">
            <ErrorText name=Param::Add.key() message=Some(error.to_string()) />
            <Show when=move || is_newer>
                <Button label="Update the app" on_press=page::update />
            </Show>
            <Button label="Dismiss" on_press=dismiss />
        </div>
    }
}

#[component]
fn Offer(payload: SharePayload, dismiss: Callback<()>) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let messages = expect_context::<Messages>();
    // Units that the library has are then not saved a second time.
    campaign.want_library();
    let payload = StoredValue::new(payload);
    let message = move || campaign.units(|campaign| describe(&payload.read_value(), campaign));
    let save = move || {
        let payload = payload.get_value();
        spawn_local(async move {
            if campaign.act_whole(|change| payload.save_encounters(change)).await.is_some() {
                dismiss.try_run(());
                messages.offer_undo("It is among your encounters.");
            }
        });
    };
    move || {
        view! {
            <Notice message=message()>
                <Button label="Save the encounter" class="primary" on_press=save />
                <Button label="Don’t save" on_press=dismiss />
            </Notice>
        }
    }
}

fn describe(payload: &SharePayload, campaign: &Campaign) -> String {
    let name_of =
        |id| payload.units.iter().find(|(each, _)| *each == id).map(|(_, unit)| unit.title());
    let mut encounters = Vec::new();
    for encounter in &payload.encounters {
        encounters.push(format!("{} ({})", encounter.name, roll_call(&encounter.members, name_of)));
    }
    let mut message = format!("Shared with you: {}.", encounters.join("; "));
    let namesakes = payload.namesakes(campaign);
    if !namesakes.is_empty() {
        message += &format!(" You will have two versions of: {}.", namesakes.join(", "));
    }
    message
}
