//! Units that arrived in a link. Nothing is saved until the receiver says so.

use std::collections::BTreeMap;

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::formats::import::{ImportStatus, Proposal, Tally};
use tall_order::formats::link::Param;
use tall_order::formats::link::share::SharePayload;
use tall_order::notation::Named;
use tall_order::notation::words::counted;
use tall_order::rules::house;
use tall_order::text::stat_block;

use super::model::RosterModel;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{CampaignStore, Messages, Router, SettingsStore};
use crate::app::ui::{Binding, Button, Checkbox, ErrorText, FigureIcon};

#[component]
pub fn Received() -> impl IntoView {
    let router = expect_context::<Router>();
    let sent = LastingMemo::new(move || router.param(Param::Add));
    let dismiss = move || router.set_param(Param::Add, "");
    move || {
        let sent = sent.read();
        if sent.is_empty() {
            return None;
        }
        let body = match SharePayload::read(&sent) {
            Ok(payload) => view! { <Offer payload on_done=dismiss /> }.into_any(),
            Err(error) => view! {
                <ErrorText name=Param::Add.key() message=Some(error.to_string()) />
                <div class="buttons">
                    <Button label="Dismiss" on_press=dismiss />
                </div>
            }
            .into_any(),
        };
        Some(view! {
            <section class="received plate" aria-label="Shared with you">
                {body}
            </section>
        })
    }
}

#[component]
fn Offer(payload: SharePayload, #[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let messages = expect_context::<Messages>();
    let model = expect_context::<RosterModel>();
    let count = payload.units.len();
    // By a unit's place in the link, whether the GM wants it to update its namesake.
    let choices = RwSignal::new(BTreeMap::<usize, bool>::new());
    // These follow the saved units, so what is on show is what saving would do now.
    let proposals = LastingMemo::new(move || {
        let mut proposals = campaign.units(|campaign| payload.proposals(campaign));
        for (place, replaces) in choices.get() {
            proposals[place].set_replaces(replaces);
        }
        proposals
    });
    let to_save = LastingMemo::new(move || Tally::of(&proposals.read()).to_import());
    let row = move |place| {
        let proposal = LastingMemo::new(move || Proposal::clone(&proposals.read()[place]));
        let choose = move |replaces| _ = choices.write().insert(place, replaces);
        view! { <OfferedUnit proposal on_choose=choose /> }
    };
    let save = move || {
        let proposals = proposals.read();
        let wanted = proposals.iter().filter(|proposal| proposal.status() != ImportStatus::Same);
        let units: Vec<_> = wanted.filter_map(Proposal::to_save).collect();
        spawn_local(async move {
            if let Some(first) = campaign.act_whole(|change| change.import_units(&units)).await {
                messages.offer_undo(format!("Saved {}.", counted(units.len(), "unit")));
                if on_done.try_run(()).is_some() {
                    model.show(first);
                }
            }
        });
    };

    view! {
        <h2 class="caption">"Shared with you"</h2>
        <ul class="received-units" tabindex="0" aria-label="Units to add">
            {(0..count).map(row).collect_view()}
        </ul>
        <div class="buttons">
            <Button
                label=move || format!("Save {}", counted(to_save.get(), "unit"))
                class="primary"
                disabled=move || to_save.get() == 0
                on_press=save
            />
            <Button label="Don’t save" on_press=on_done />
        </div>
    }
}

#[component]
fn OfferedUnit(
    proposal: LastingMemo<Proposal>,
    #[prop(into)] on_choose: Callback<bool>,
) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let settings = expect_context::<SettingsStore>();
    let unit = untrack(|| proposal.read().entry.unit.clone());
    let figure = unit.figure();
    let name = unit.title();
    let stats = move || {
        let mut line = stat_block::stat_line(&unit, settings.rules.get(), settings.system.get());
        if !unit.drive.is_empty() && house::row(&campaign.house().drives, &unit.drive).is_none() {
            line += &format!(
                ". Your house table has no drive “{}”, so it has no top speed.",
                unit.drive
            );
        }
        line
    };
    let has_namesake = move || proposal.read().saved.is_some() && !proposal.read().is_left_out;
    let status = move || match proposal.read().status() {
        _ if proposal.read().is_left_out => "You have it",
        ImportStatus::Same => "You have it",
        ImportStatus::Changed => "Changed",
        ImportStatus::New if has_namesake() => "New, beside yours",
        ImportStatus::New => "New",
    };
    let replaces = Binding::flag(
        "replaces",
        move || proposal.read().replaced().is_some(),
        move |replaces| on_choose.run(replaces),
    );

    view! {
        <li class="unit-row">
            <FigureIcon figure />
            <div class="unit-row-text">
                <bdi class="unit-row-name">{name}</bdi>
                <span class="detail">{stats}</span>
                <Show when=has_namesake>
                    <strong class="detail">{move || stat_block::changes(&proposal.read(), settings.rules.get())}</strong>
                    <Checkbox label="Update mine of this name" binding=replaces />
                </Show>
            </div>
            <span class="status">{status}</span>
        </li>
    }
}
