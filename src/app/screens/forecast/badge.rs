//! A forecast in a few words, for Fight. It never holds that screen up: its code is fetched
//! afterwards, it asks only once a change has been drawn, and it stays empty if it cannot answer.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::campaign::Encounter;
use tall_order::forecast::{Question, Reply, Scenario, Summary, Topic};
use tall_order::notation::Named;
use tall_order::text::{Label, forecast as words};
use wasm_split_helpers::wasm_split;

use super::Replies;
use super::folds::has_odds;
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::time_slicer::painted;
use crate::app::stores::{CampaignStore, Router};
use crate::app::ui::{Button, FetchedView};

#[derive(Clone, Copy)]
pub enum BadgeFor {
    Saved(LastingMemo<Arc<Encounter>>),
    Ready(LastingMemo<Arc<Encounter>>),
    /// The fight from here on. The badge is a button.
    Fight {
        on_press: Callback<()>,
    },
}

#[component]
pub fn ChanceBadge(subject: BadgeFor) -> impl IntoView {
    let fetched = RwSignal::new(None::<ViewFn>);
    spawn_local(async move {
        painted().await;
        fetched.try_set(fetch_badge(subject).await.ok());
    });
    move || fetched.get().map(|view| untrack(|| view.run()))
}

#[wasm_split(forecast_and_fight_dialogs, fallible)]
fn fetch_badge(subject: BadgeFor) -> FetchedView {
    Ok(ViewFn::from(move || view! { <Badge subject /> }))
}

#[component]
fn Badge(subject: BadgeFor) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let router = expect_context::<Router>();
    let scenario_now = move || {
        let rules = router.active_rules.read();
        campaign.untracked(|campaign| match subject {
            BadgeFor::Saved(encounter) => {
                Scenario::of_encounter(&encounter.read(), campaign, &rules)
            }
            BadgeFor::Ready(encounter) => Scenario::of_ready(&encounter.read(), campaign, &rules),
            BadgeFor::Fight { .. } => Scenario::of_fight(campaign, &rules),
        })
    };
    let scenario = RwSignal::new(None);
    Effect::new(move || {
        campaign.fight(|_| router.active_rules.track());
        spawn_local(async move {
            painted().await;
            if !scenario.is_disposed() {
                scenario.set(Some(scenario_now()));
            }
        });
    });
    let replies = Replies::to(move || {
        let scenario = scenario.get().filter(has_odds)?;
        Some(Question { scenario, topic: Topic::WhoWins })
    });
    // The last whole answer stays until the next, so the figure changes once.
    let summary = Memo::new(move |before: Option<&Option<Summary>>| match replies.latest()? {
        Reply::Summary(summary) if summary.is_final => Some(summary),
        Reply::Summary(_) => before?.clone(),
        _ => None,
    });

    match subject {
        BadgeFor::Fight { on_press } => {
            let brief = move || summary.read().as_ref().map(words::in_brief).unwrap_or_default();
            view! {
                <Show when=move || summary.read().is_some()>
                    <Button
                        class="plain fight-chance"
                        spoken=move || format!("{} {}: see the forecast", brief().0, brief().1)
                        on_press
                    >
                        <span class="detail">{move || brief().0} " "</span>
                        <strong>{move || brief().1}</strong>
                    </Button>
                </Show>
            }
            .into_any()
        }
        BadgeFor::Saved(_) | BadgeFor::Ready(_) => (move || {
            let summary = summary.get()?;
            let verdict = summary.tally.verdict();
            Some(view! {
                <strong data-verdict=verdict.key()>{verdict.label()}</strong>
                {format!(" · the party wins {}", words::win(&summary))}
            })
        })
        .into_any(),
    }
}
