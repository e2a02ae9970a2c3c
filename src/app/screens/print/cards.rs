//! A card for each unit.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::Scale;
use tall_order::campaign::{Campaign, Side, Unit};
use tall_order::notation::words::grouped;
use tall_order::text::card::Card;

use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{CampaignStore, Router, SettingsStore};
use crate::app::ui::{Button, Choices, DataTable, FigureIcon, or_unset};

/// More cards than this are slow to lay out, so more are added only when asked for.
const BATCH: usize = 100;
/// A card with more notes than this takes the width of the page.
const LONG_NOTES: usize = 500;

const FIGHT: &str = "fight";
const PARTY: &str = "party";

/// The sets of cards that can be printed. An encounter's key is its id.
pub fn casts(campaign: &Campaign) -> Choices {
    let has_party = campaign.fighters().any(|(_, it)| it.side == Side::Party);
    let party = has_party.then(|| (PARTY.into(), "The party".into()));
    let fight = campaign.is_fighting().then(|| (FIGHT.into(), "This fight".into()));
    let encounters = campaign.encounters().map(|(id, it)| (id.to_string(), it.name.clone()));
    or_unset("All my units", party.into_iter().chain(fight).chain(encounters).collect())
}

/// With no cast: the saved units, and any others in the fight. A search then looks in the library too.
pub fn chosen_units(campaign: &Campaign, cast: &str, search: &str) -> Vec<Arc<Unit>> {
    let encounter = cast.parse().ok().and_then(|id| campaign.encounter(id));
    let is_in_play = |id| campaign.copies(id).next().is_some();
    let is_wanted = |id| match encounter {
        Some(encounter) => encounter.members.iter().any(|member| member.unit == id),
        None if cast == PARTY => campaign.copies(id).any(|(_, it)| it.side == Side::Party),
        None if cast == FIGHT => is_in_play(id),
        None => !search.trim().is_empty() || campaign.is_saved(id) || is_in_play(id),
    };
    let found = campaign.find(search).into_iter().filter(|(id, _)| is_wanted(*id));
    found.map(|(_, unit)| unit.clone()).collect()
}

#[component]
pub fn StatCards(
    units: LastingMemo<Vec<Arc<Unit>>>,
    #[prop(into)] scale: Signal<Option<Scale>>,
    #[prop(into)] with_notes: Signal<bool>,
) -> impl IntoView {
    expect_context::<CampaignStore>().want_library();
    let limit = RwSignal::new(BATCH);
    let cards = move || {
        let (scale, with_notes) = (scale.get(), with_notes.get());
        let card = |unit: &Arc<Unit>| view! { <StatCard unit=unit.clone() scale with_notes /> };
        units.read().iter().take(limit.get()).map(card).collect_view()
    };
    view! {
        <Show when=move || units.read().is_empty()>
            <p class="note">"There are no cards to print. Search for a unit, or save some."</p>
        </Show>
        <Show when=move || { units.read().len() > limit.get() }>
            <p class="note">
                {move || {
                    format!(
                        "These are the first {} of {}. ",
                        limit.get(),
                        grouped(&units.read().len()),
                    )
                }}
            </p>
            <Button label="Add more cards" on_press=move || limit.update(|limit| *limit += BATCH) />
        </Show>
        <div class="stat-cards">{cards}</div>
    }
}

#[component]
fn StatCard(unit: Arc<Unit>, scale: Option<Scale>, with_notes: bool) -> impl IntoView {
    let (router, settings) = (expect_context::<Router>(), expect_context::<SettingsStore>());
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
