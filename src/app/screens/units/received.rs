//! Units that arrived in a link. Nothing is saved until the receiver says so.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::campaign::Unit;
use tall_order::formats::link::Param;
use tall_order::formats::link::share::SharePayload;
use tall_order::notation::Named;
use tall_order::notation::words::counted;
use tall_order::rules::house;
use tall_order::text::stat_block::stat_line;

use super::model::RosterModel;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{CampaignStore, Messages, Router, SettingsStore};
use crate::app::ui::{Button, ErrorText, FigureIcon};

fn read(payload: &str) -> Result<Vec<Arc<Unit>>, String> {
    let payload = SharePayload::read(payload).map_err(|error| error.to_string())?;
    Ok(payload.units.into_iter().map(|(_, unit)| unit).collect())
}

#[component]
pub fn Received() -> impl IntoView {
    let router = expect_context::<Router>();
    let payload = LastingMemo::new(move || router.param(Param::Add));
    let dismiss = move || router.set_param(Param::Add, "");
    move || {
        let body = match read(Some(&*payload.read()).filter(|text| !text.is_empty())?) {
            Ok(units) => view! { <Offer units on_done=dismiss /> }.into_any(),
            Err(message) => view! {
                <ErrorText name=Param::Add.key() message=Some(message) />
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
fn Offer(units: Vec<Arc<Unit>>, #[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let (campaign, messages) = (expect_context::<CampaignStore>(), expect_context::<Messages>());
    let (model, settings) = (expect_context::<RosterModel>(), expect_context::<SettingsStore>());
    let is_new = move |unit: &Unit| campaign.units(|campaign| !campaign.has_twin(unit));
    let row = move |unit: Arc<Unit>| {
        let (figure, name, sent) = (unit.figure(), unit.title(), unit.clone());
        let stats = move || {
            let lacks_drive = !unit.drive.is_empty()
                && house::row(&campaign.house().drives, &unit.drive).is_none();
            let drive = lacks_drive.then(|| {
                format!(". Your house table has no drive “{}”, so it has no top speed.", unit.drive)
            });
            stat_line(&unit, settings.rules.get(), settings.system.get())
                + &drive.unwrap_or_default()
        };
        view! {
            <li class="unit-row">
                <FigureIcon figure />
                <span class="unit-row-text">
                    <bdi class="unit-row-name">{name}</bdi>
                    <span class="detail">{stats}</span>
                </span>
                <span class="status">
                    {move || if is_new(&sent) { "New" } else { "You have it" }}
                </span>
            </li>
        }
    };
    let rows = units.iter().cloned().map(row).collect_view();
    let new = LastingMemo::new(move || {
        units.iter().filter(|unit| is_new(unit)).cloned().collect::<Vec<_>>()
    });
    let save = move || {
        let new = new.get();
        spawn_local(async move {
            if let Some(id) = campaign.act_whole(|change| change.add_units(&new)).await {
                messages.offer_undo(format!("Added {}.", counted(new.len(), "unit")));
                if on_done.try_run(()).is_some() {
                    model.show(Some(id));
                }
            }
        });
    };
    view! {
        <h2 class="caption">"Shared with you"</h2>
        <ul class="received-units" tabindex="0" aria-label="Units to add">
            {rows}
        </ul>
        <div class="buttons">
            <Button
                label=move || format!("Save {}", counted(new.read().len(), "unit"))
                class="primary"
                disabled=move || new.read().is_empty()
                on_press=save
            />
            <Button label="Don’t save" on_press=on_done />
        </div>
    }
}
