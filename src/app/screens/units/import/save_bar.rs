//! The button that ends a review, and saves its units.

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::SheetError;
use tall_order::campaign::{FullRecord, Id, MOST_UNITS, Record};
use tall_order::formats::import::{ImportStatus, Proposal, Tally};
use tall_order::notation::words::counted;

use super::model::ImportModel;
use super::names;
use crate::app::platform::page;
use crate::app::platform::time_slicer::TimeSlicer;
use crate::app::stores::{CampaignStore, Messages, NO_ROOM, will_fit};
use crate::app::ui::{Button, ErrorText};

/// Stands in for the ids that new units will get, when their room is measured.
const LONG_ID: Id = 1 << 52;

#[component]
pub fn SaveBar(
    model: ImportModel,
    /// It is given the unit's id, if there was only one.
    on_saved: Callback<Option<Id>>,
    #[prop(into)] count: Signal<usize>,
    /// The question of scale has yet to be answered.
    #[prop(into)]
    is_asking: Signal<bool>,
) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let messages = expect_context::<Messages>();
    let can_save = RwSignal::new(false);
    let refusal = RwSignal::new(None);

    // The dialog may be closed during any of these waits.
    let save = move || async move {
        let fits = will_fit(records_to_weigh(model).await).await;
        if can_save.is_disposed() {
            return Ok(());
        }
        // Nothing waits between this check and the change, so no other tab's work comes between.
        let changed_elsewhere = model.catch_up();
        if !changed_elsewhere.is_empty() {
            return Err(format!(
                "Another tab has changed {}. Nothing was imported, and the list above is now up to date.",
                names::listed(&changed_elsewhere),
            ));
        }
        let proposals = model.proposals.get_untracked();
        let tally = Tally::of(&proposals);
        if tally.new + campaign.untracked(|campaign| campaign.units().len()) > MOST_UNITS {
            return Err(SheetError::TooManyUnits.to_string());
        }
        if !fits {
            return Err(NO_ROOM.into());
        }
        let (same, changed): (Vec<&Proposal>, Vec<&Proposal>) =
            proposals.iter().partition(|proposal| proposal.status() == ImportStatus::Same);
        let units: Vec<_> = changed.into_iter().chain(same).filter_map(Proposal::to_save).collect();
        let Some(first) = campaign.act_whole(|change| change.import_units(&units)).await else {
            return Ok(());
        };
        if units.is_empty() {
            messages.say("Another tab has imported these already.");
        } else {
            messages.offer_undo(format!("Imported {}.", counted(tally.to_import(), "unit")));
        }
        // Closing the dialog is work enough for a task of its own.
        TimeSlicer::new().rest().await;
        if !can_save.is_disposed() {
            on_saved.run(if tally.to_import() == 1 { first } else { None });
        }
        Ok(())
    };
    let press = move || {
        can_save.set(true);
        spawn_local(async move {
            refusal.try_set(save().await.err());
            can_save.try_set(false);
        });
    };

    view! {
        <div class="import-bar">
            <div role="alert">
                <ErrorText name="import" message=refusal />
            </div>
            <Show when=move || is_asking.get()>
                <Button
                    label="First, say which scale the stats are for"
                    on_press=|| page::focus(".import .readings > button")
                />
            </Show>
            <Button
                label=move || format!("Import {}", counted(count.get(), "unit"))
                class="primary"
                disabled=move || count.get() == 0 || is_asking.get() || can_save.get()
                on_press=press
            />
        </div>
    }
}

async fn records_to_weigh(model: ImportModel) -> Vec<FullRecord> {
    let mut records = Vec::new();
    let mut time_slicer = TimeSlicer::new();
    for proposal in model.proposals.try_get_untracked().unwrap_or_default() {
        if let Some((id, unit)) = proposal.to_save() {
            records.push(Record::Unit(id.unwrap_or(LONG_ID), Some(unit)).into());
        }
        if time_slicer.is_spent() {
            time_slicer.rest().await;
        }
    }
    records
}
