//! What an import would do, to look over before anything is saved.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::SheetError;
use tall_order::campaign::{Id, MOST_UNITS, Record};
use tall_order::formats::import::{Proposal, Status, Tally};
use tall_order::formats::review;
use tall_order::formats::sheet::Skipped;
use tall_order::notation::words::{counted, grouped};
use tall_order::rules::Rule;
use tall_order::text::Label;

use super::super::editor::StatScaleAnswers;
use super::super::model::RosterModel;
use super::model::ImportModel;
use super::proposal::ProposalRow;
use crate::app::parts::OriginTag;
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::page;
use crate::app::platform::time_slicer::{TimeSlicer, in_batches};
use crate::app::stores::{CampaignStore, Messages, NO_ROOM, will_fit};
use crate::app::ui::{Button, ErrorText, Fold};

/// How many rows are drawn at first, and added by each "Show more".
const PAGE: usize = 10;
const ROWS_AT_ONCE: usize = 3;
/// Stands in for the ids that new units will get, when their room is measured.
const LONG_ID: Id = 1 << 52;

#[component]
pub fn Review(
    model: ImportModel,
    review: Arc<review::Review>,
    on_done: Callback<()>,
) -> impl IntoView {
    let proposals = model.proposals;
    let tally = LastingMemo::new(move || Tally::of(&proposals.read()));
    let (skipped, place) =
        (review.skipped.len(), if review.counts_entries { "Entry" } else { "Line" });
    let in_words = move || {
        let Tally { new, changed, same } = tally.get();
        let counts = [(new, "new"), (changed, "changed"), (same, "the same"), (skipped, "skipped")];
        let some = counts
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, what)| format!("{} {what}", grouped(count)));
        Some(some.collect::<Vec<_>>().join(" · "))
            .filter(|words| !words.is_empty())
            .unwrap_or("no units yet".into())
    };
    let asking = LastingMemo::new(move || {
        proposals
            .read()
            .iter()
            .find(|it| it.asks_stat_scale && !it.is_left_out)
            .map(|it| it.unit.clone())
    });
    let is_asking = move || asking.read().is_some() && model.written_for.get().is_none();
    let to_save = move || tally.get().new + tally.get().changed;
    let example = move || asking.get().unwrap_or_default();
    let all = proposals.read_untracked();
    let is_converted = review.format != review::Format::D00Lite
        && all.iter().any(|it| !it.entry.originals.is_empty());
    // What needs a look comes first.
    let mut order: Vec<usize> = (0..all.len()).collect();
    order.sort_by_cached_key(|place| {
        (all[*place].entry.remarks.is_empty(), all[*place].status() != Status::Changed)
    });
    let (count, limit) = (all.len(), RwSignal::new(PAGE));
    let drawn = in_batches(ROWS_AT_ONCE, move || limit.get().min(count));

    view! {
        <p class="row" role="status">
            <span class="grow">
                <strong>{review.format.label()}": "</strong>
                {in_words}
            </span>
            {is_converted.then(|| view! { <OriginTag rule=Rule::Conversion /> })}
        </p>
        <Listed
            title="Skipped"
            place
            rows=review.skipped.clone()
            open={count == 0 || skipped <= PAGE}
        />
        <Listed title="Titles and repeats" place rows=review.passed_over.clone() open=false />
        <Show when=move || asking.read().is_some()>
            <StatScaleAnswers
                question=move || {
                    format!("Which scale are these stats written for? Take {}:", example().title())
                }
                example
                answer=model.written_for
                on_answer=move |answer| model.answer_stat_scale(Some(answer))
            />
        </Show>
        <div>
            <For each=move || order[..drawn.get()].to_vec() key=|place| *place let:place>
                <ProposalRow model place is_alone={count == 1} />
            </For>
        </div>
        <Show when=move || { count > limit.get() }>
            <Button
                label="Show more"
                repeats=true
                on_press=move || limit.update(|limit| *limit += 2 * PAGE)
            />
        </Show>
        <SaveBar model on_done count=to_save is_asking />
    }
}

#[component]
fn SaveBar(
    model: ImportModel,
    on_done: Callback<()>,
    #[prop(into)] count: Signal<usize>,
    #[prop(into)] is_asking: Signal<bool>,
) -> impl IntoView {
    let (campaign, messages) = (expect_context::<CampaignStore>(), expect_context::<Messages>());
    let roster = expect_context::<RosterModel>();
    let (is_saving, refusal) = (RwSignal::new(false), RwSignal::new(None));
    let save = move || {
        let units: Vec<_> = model.proposals.read().iter().filter_map(Proposal::to_save).collect();
        let new = units.iter().filter(|(id, _)| id.is_none()).count();
        if new + campaign.untracked(|campaign| campaign.units().len()) > MOST_UNITS {
            return refusal.set(Some(SheetError::TooManyUnits.to_string()));
        }
        is_saving.set(true);
        spawn_local(async move {
            let records = units
                .iter()
                .map(|(id, unit)| Record::Unit(id.unwrap_or(LONG_ID), Some(unit.clone())));
            let fits = will_fit(records.collect()).await;
            // The dialog may be closed during any of these waits.
            if !fits || is_saving.is_disposed() {
                refusal.try_set(Some(NO_ROOM.into()));
            } else if let Some(first) = campaign.act_whole(|it| it.import_units(&units)).await {
                messages.offer_undo(format!("Imported {}.", counted(units.len(), "unit")));
                // Closing the dialog is work enough for a task of its own.
                TimeSlicer::new().rest().await;
                if !is_saving.is_disposed() {
                    on_done.run(());
                    roster.clear_filter();
                    roster.show(first.filter(|_| units.len() == 1));
                }
            }
            is_saving.try_set(false);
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
                disabled=move || count.get() == 0 || is_asking.get() || is_saving.get()
                on_press=save
            />
        </div>
    }
}

/// Rows or stat blocks that gave no unit, each with its reason.
#[component]
fn Listed(
    title: &'static str,
    place: &'static str,
    rows: Vec<Skipped>,
    open: bool,
) -> impl IntoView {
    let (count, limit, rows) = (rows.len(), RwSignal::new(5 * PAGE), StoredValue::new(rows));
    let line = move |row: &Skipped| {
        let name = if row.name.is_empty() { "unnamed" } else { &row.name };
        view! {
            <p class="note">
                {format!("{place} {}, \u{2068}{name}\u{2069}: {}", row.line, row.reason)}
            </p>
        }
    };
    (count > 0).then(|| {
        view! {
            <Fold title summary=grouped(&count) open>
                {move || rows.read_value().iter().take(limit.get()).map(line).collect_view()}
                <Show when=move || { count > limit.get() }>
                    <Button label="Show more" on_press=move || limit.update(|limit| *limit *= 2) />
                </Show>
            </Fold>
        }
    })
}
