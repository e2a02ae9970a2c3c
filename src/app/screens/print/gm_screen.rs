//! The rule set's rules and tables: one page for size, and one for running a fight.

use leptos::prelude::*;
use tall_order::notation::Named;
use tall_order::rules::{Origin, Rule};
use tall_order::text::{Label, tables};

use crate::app::stores::{Router, SettingsStore};
use crate::app::ui::DataTable;

/// With more rules than this, the type is set smaller.
const ROOMY: usize = 34;

fn mark(origin: Origin) -> &'static str {
    match origin {
        Origin::Printed => "[P]",
        Origin::BaseGame => "[B]",
        Origin::Ruling => "[R]",
        Origin::HouseTable => "[H]",
    }
}

#[component]
pub fn GmScreen(#[prop(optional)] about_turns: bool) -> impl IntoView {
    let (router, settings) = (expect_context::<Router>(), expect_context::<SettingsStore>());
    let rules = move || {
        let chapters = router.rules.get().chapters();
        Rule::ALL
            .iter()
            .copied()
            .filter(|rule| chapters.contains(&rule.chapter()))
            .filter(|rule| rule.chapter().is_about_turns() == about_turns)
            .collect::<Vec<_>>()
    };
    let entry = move |rule: Rule| {
        let active_rules = router.active_rules.read();
        let in_play = rule
            .own_switch()
            .map(|switch| format!(" In play: {}.", active_rules.house.reading(switch).1));
        let rows = tables::for_rule(rule, &active_rules, settings.system.get());
        view! {
            <section>
                <p>
                    <strong>{rule.label()}</strong>
                    " "
                    {mark(rule.origin())}
                    " "
                    {rule.text()}
                    <strong>{in_play}</strong>
                </p>
                {rows.map(|rows| view! { <DataTable label=rule.label() rows /> })}
            </section>
        }
    };
    let key: Vec<String> =
        Origin::ALL.iter().map(|it| format!("{} {}", mark(*it), it.label())).collect();
    view! {
        <h2>
            {if about_turns { "Running a fight: " } else { "GM screen: " }}
            {move || router.rules.get().label()}
        </h2>
        <div class="gm-screen" class:dense=move || { rules().len() > ROOMY }>
            {move || rules().into_iter().map(entry).collect_view()}
        </div>
        <p class="note">
            {key.join(" · ")}
            ". Rulings and house tables are not the publisher’s. From Tall Order, an unofficial fan tool."
        </p>
    }
}
