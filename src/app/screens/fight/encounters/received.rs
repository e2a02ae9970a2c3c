//! An encounter that arrived in a link. Nothing is saved until the receiver says so.

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::formats::link::Param;
use tall_order::formats::link::share::{ShareError, SharePayload};
use tall_order::notation::Named;
use tall_order::text::roll_call;

use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::page;
use crate::app::stores::{CampaignStore, Messages, Router};
use crate::app::ui::{Button, ErrorText, Notice};

#[component]
pub fn ReceivedEncounter() -> impl IntoView {
    let (router, campaign) = (expect_context::<Router>(), expect_context::<CampaignStore>());
    let messages = expect_context::<Messages>();
    let payload = LastingMemo::new(move || router.param(Param::Add));
    let dismiss = move || router.set_param(Param::Add, "");

    move || {
        match Some(payload.get())
            .filter(|text| !text.is_empty())
            .map(|text| SharePayload::read(&text))
        {
            None => ().into_any(),
            Some(Err(error)) => view! {
                <div class="notice">
                    <ErrorText name=Param::Add.key() message=Some(error.to_string()) />
                    {(error == ShareError::Newer)
                        .then(|| view! { <Button label="Update the app" on_press=page::update /> })}
                    <Button label="Dismiss" on_press=dismiss />
                </div>
            }
            .into_any(),
            Some(Ok(payload)) => {
                // Units that the library has are then not saved a second time.
                campaign.want_library();
                let name_of = |id| {
                    payload.units.iter().find(|(each, _)| *each == id).map(|(_, unit)| unit.title())
                };
                let described = payload
                    .encounters
                    .iter()
                    .map(|it| format!("{} ({})", it.name, roll_call(&it.members, name_of)));
                let mut message =
                    format!("Shared with you: {}.", described.collect::<Vec<_>>().join("; "));
                let namesakes = campaign.units(|campaign| payload.namesakes(campaign));
                if !namesakes.is_empty() {
                    message +=
                        &format!(" You will have two versions of: {}.", namesakes.join(", "));
                }
                let save = move || {
                    let payload = payload.clone();
                    spawn_local(async move {
                        if campaign.act_whole(|it| payload.save_encounters(it)).await.is_some() {
                            dismiss();
                            messages.offer_undo("It is among your encounters.");
                        }
                    });
                };
                view! {
                    <Notice message>
                        <Button label="Save the encounter" class="primary" on_press=save />
                        <Button label="Don’t save" on_press=dismiss />
                    </Notice>
                }
                .into_any()
            }
        }
    }
}
