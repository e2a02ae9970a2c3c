//! The line-up as a table, for screen readers and for quick look-up.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::chart::Member;
use tall_order::notation::Named;
use tall_order::rules::{Rule, RuleSet};
use tall_order::text::chart::measurement;
use tall_order::text::{Label, size_label, tables};

use super::{Camera, ChartModel};
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{Router, SettingsStore};
use crate::app::ui::{Button, DataTable, Fold};

const PAGE: usize = 100;

#[component]
pub fn Listing() -> impl IntoView {
    let model = expect_context::<ChartModel>();
    let camera = expect_context::<Camera>();
    let router = expect_context::<Router>();
    let system = expect_context::<SettingsStore>().system;
    let limit = RwSignal::new(PAGE);
    // The list stays whole while two are drawn alone.
    let listed = LastingMemo::new(move || {
        model.everyone.read().lined_up(&model.sources.read(), &[None, None])
    });
    let row = move |member: &Arc<Member>| {
        let name = member.name.clone();
        let sizes = member.combatant().sizes();
        let length = measurement(member, system.get());
        let size_cell = |rules: &RuleSet| view! { <td>{size_label(&sizes, *rules)}</td> };
        let size_cells = RuleSet::ALL.iter().map(size_cell).collect_view();
        let member = StoredValue::new(member.clone());
        let is_picked =
            move || model.picks.read().iter().flatten().any(|pick| pick.is(&member.read_value()));
        view! {
            <tr>
                <th scope="row">
                    <Button
                        class="plain"
                        pressed=is_picked
                        on_press=move || camera.visit(member.get_value())
                    >
                        <bdi>{name}</bdi>
                    </Button>
                </th>
                <td>{length}</td>
                {size_cells}
            </tr>
        }
    };
    let headings =
        ["Name", "Length"].into_iter().chain(RuleSet::ALL.iter().map(|rules| rules.label()));
    let reference = move |title: &'static str, rule: Rule| {
        let rows = move || tables::for_rule(rule, &router.active_rules.read(), system.get());
        view! { <Fold title>{move || rows().map(|rows| view! { <DataTable label=title rows /> })}</Fold> }
    };

    let headings = headings.map(|heading| view! { <th scope="col">{heading}</th> });
    let rows = move || listed.read().iter().take(limit.get()).map(row).collect_view();
    let has_more = move || listed.read().len() > limit.get();

    view! {
        <div class="chart-listing plate">
            <div class="table" role="group" aria-label="The line-up as a table" tabindex="0">
                <table>
                    <thead>
                        <tr>{headings.collect_view()}</tr>
                    </thead>
                    <tbody>{rows}</tbody>
                </table>
            </div>
            <Show when=has_more>
                <Button label="Show more" on_press=move || limit.update(|limit| *limit += PAGE) />
            </Show>
            <p class="note">"Real things’ lengths are approximate."</p>
            {reference("The eleven scales", Rule::Scales)}
            {reference("Covenant’s sizes", Rule::Doubling)}
        </div>
    }
}
