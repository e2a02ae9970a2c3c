//! What an import would do, to look over before anything is saved.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::campaign::{Id, UnitField};
use tall_order::formats::import::{ImportStatus, Proposal, Tally};
use tall_order::formats::review::{Format, Review};
use tall_order::formats::sheet::Skipped;
use tall_order::notation::words::grouped;
use tall_order::rules::Rule;
use tall_order::text::Label;

use super::super::editor::StatScaleAnswers;
use super::model::ImportModel;
use super::proposal::ProposalRow;
use super::save_bar::SaveBar;
use crate::app::parts::OriginTag;
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::time_slicer::in_batches;
use crate::app::stores::SettingsStore;
use crate::app::ui::{Button, Fold};

/// How many rows are drawn at first, and added by each "Show more".
const PAGE: usize = 10;
const ROWS_AT_ONCE: usize = 3;

#[component]
pub fn ImportReview(
    model: ImportModel,
    review: Arc<Review>,
    on_saved: Callback<Option<Id>>,
) -> impl IntoView {
    let proposals = model.proposals;
    let tally = LastingMemo::new(move || Tally::of(&proposals.read()));
    let skipped = review.skipped.len();
    // On a phone the remarks themselves can be far below the fold.
    let to_check = match review.entries.iter().filter(|entry| !entry.remarks.is_empty()).count() {
        0 => String::new(),
        count => format!(" · {} to check, below", grouped(&count)),
    };
    let place_word = if review.counts_entries { "Entry" } else { "Line" };

    // The first unit that waits to be told its scale stands for all of them.
    let rules = expect_context::<SettingsStore>().rules;
    let asking = LastingMemo::new(move || {
        if !UnitField::WrittenFor.is_used_under(rules.get()) {
            return None;
        }
        let proposals = proposals.read();
        let first = proposals.iter().find(|each| each.asks_stat_scale && !each.is_left_out);
        first.map(|proposal| proposal.unit.clone())
    });
    let is_asking = move || asking.read().is_some() && model.written_for.get().is_none();
    let example = move || asking.get().unwrap_or_default();
    let question =
        move || format!("Which scale are these stats written for? Take {}:", example().title());

    let has_originals =
        proposals.read_untracked().iter().any(|proposal| !proposal.entry.originals.is_empty());
    let is_converted = review.format != Format::D00Lite && has_originals;
    let order = needing_a_look_first(&proposals.read_untracked());
    let count = order.len();
    let limit = RwSignal::new(PAGE);
    let drawn = in_batches(ROWS_AT_ONCE, move || limit.get().min(count));

    view! {
        <p class="row" role="status">
            <span class="grow">
                <strong>{review.format.label()}": "</strong>
                {move || in_words(tally.get(), skipped)}
                {to_check}
            </span>
            {is_converted.then(|| view! { <OriginTag rule=Rule::Conversion /> })}
        </p>
        <SkippedList
            title="Skipped"
            place_word
            rows=review.skipped.clone()
            open={count == 0 || skipped <= PAGE}
        />
        <SkippedList title="Titles and repeats" place_word rows=review.passed_over.clone() open=false />
        <Show when=move || asking.read().is_some()>
            <StatScaleAnswers
                question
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
        <SaveBar model on_saved count=move || tally.get().to_import() is_asking />
    }
}

/// The places of the proposals: those with remarks, then the changed, then the rest.
fn needing_a_look_first(proposals: &[Proposal]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..proposals.len()).collect();
    order.sort_by_cached_key(|place| {
        let proposal = &proposals[*place];
        (proposal.entry.remarks.is_empty(), proposal.status() != ImportStatus::Changed)
    });
    order
}

/// `2 new · 1 skipped`
fn in_words(Tally { new, changed, same }: Tally, skipped: usize) -> String {
    let mut parts = Vec::new();
    for (count, what) in
        [(new, "new"), (changed, "changed"), (same, "the same"), (skipped, "skipped")]
    {
        if count > 0 {
            parts.push(format!("{} {what}", grouped(&count)));
        }
    }
    if parts.is_empty() { "no units yet".into() } else { parts.join(" · ") }
}

/// Rows or stat blocks that gave no unit, each with its reason.
#[component]
fn SkippedList(
    title: &'static str,
    place_word: &'static str,
    rows: Vec<Skipped>,
    open: bool,
) -> impl IntoView {
    let count = rows.len();
    let limit = RwSignal::new(5 * PAGE);
    let rows = StoredValue::new(rows);
    let line = move |row: &Skipped| {
        let name = if row.name.is_empty() { "unnamed" } else { &row.name };
        let text = format!("{place_word} {}, \u{2068}{name}\u{2069}: {}", row.line, row.reason);
        view! { <p class="note">{text}</p> }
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
