//! A card for each unit.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::Scale;
use tall_order::campaign::Unit;
use tall_order::notation::words::grouped;
use tall_order::text::card::Card;

use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{CampaignStore, Router, SettingsStore};
use crate::app::ui::{Button, DataTable, FigureIcon};

/// More cards than this are slow to lay out, so more are added only when asked for.
const BATCH: usize = 100;
/// A card with more notes than this takes the width of the page.
const LONG_NOTES: usize = 500;

#[component]
pub fn StatCards(
    units: LastingMemo<Vec<Arc<Unit>>>,
    #[prop(into)] scale: Signal<Option<Scale>>,
    #[prop(into)] with_notes: Signal<bool>,
) -> impl IntoView {
    expect_context::<CampaignStore>().want_library();
    let limit = RwSignal::new(BATCH);
    let cards = move || {
        let scale = scale.get();
        let with_notes = with_notes.get();
        let card = |unit: &Arc<Unit>| view! { <StatCard unit=unit.clone() scale with_notes /> };
        units.read().iter().take(limit.get()).map(card).collect_view()
    };
    let how_many =
        move || format!("These are the first {} of {}.", limit.get(), grouped(&units.read().len()));

    view! {
        <Show when=move || units.read().is_empty()>
            <p class="note">"There are no cards to print. Search for a unit, or save some."</p>
        </Show>
        <Show when=move || { units.read().len() > limit.get() }>
            <p class="note">{how_many}</p>
            <div class="print-tools">
                <Button label="Add more cards" on_press=move || limit.update(|limit| *limit += BATCH) />
            </div>
        </Show>
        <div class="stat-cards">{cards}</div>
    }
}

#[component]
fn StatCard(unit: Arc<Unit>, scale: Option<Scale>, with_notes: bool) -> impl IntoView {
    let router = expect_context::<Router>();
    let settings = expect_context::<SettingsStore>();
    move || {
        let Card { size, stats, attacks } =
            Card::new(&unit, &router.active_rules.read(), scale, settings.system.get());
        let notes = if with_notes { unit.notes.clone() } else { String::new() };
        let is_wide = notes.len() > LONG_NOTES;
        let stat = |(label, value): (String, String)| {
            view! {
                <div>
                    <dt>{label}</dt>
                    <dd>{value}</dd>
                </div>
            }
        };
        view! {
            <article class="stat-card" class:wide=is_wide>
                <div class="row">
                    <FigureIcon figure=unit.figure() />
                    <div>
                        <h3>
                            <bdi>{unit.title()}</bdi>
                        </h3>
                        <p class="detail">{size}</p>
                    </div>
                </div>
                <dl class="card-stats">{stats.into_iter().map(stat).collect_view()}</dl>
                <DataTable label="Attacks" rows=attacks />
                <p class="card-notes">{notes}</p>
            </article>
        }
    }
}
