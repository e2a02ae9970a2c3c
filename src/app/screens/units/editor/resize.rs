//! Making a bigger or smaller copy of a unit.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::campaign::Unit;
use tall_order::text::{self, stat_block};

use super::super::model::RosterModel;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{CampaignStore, Router, SettingsStore, named_lengths};
use crate::app::ui::{Binding, Button, LengthField};

const FACTORS: [(&str, i128, i128); 4] =
    [("÷10", 1, 10), ("÷2", 1, 2), ("×2", 2, 1), ("×10", 10, 1)];

#[component]
pub fn ResizedCopy(original: Arc<Unit>) -> impl IntoView {
    let (campaign, router) = (expect_context::<CampaignStore>(), expect_context::<Router>());
    let (model, system) =
        (expect_context::<RosterModel>(), expect_context::<SettingsStore>().system);
    let length = RwSignal::new(original.length_times(10, 1));
    let factor = |(label, over, under)| {
        let scaled = original.length_times(over, under);
        view! {
            <Button
                label
                pressed=move || length.get() == scaled
                on_press=move || length.set(scaled)
            />
        }
    };
    let factors = FACTORS.map(factor).collect_view();
    let rules = move || router.active_rules.read().rules;
    let copy = LastingMemo::new(move || original.resized_copy_under(rules(), length.get()));
    let what_changes = move || {
        if rules().has_magnitudes() {
            "STR, BP, armor and damage grow in step with the length."
        } else {
            "Only the length changes. Under these rules, size does the rest."
        }
    };
    let outcome = move || {
        let (copy, active_rules) = (copy.read(), router.active_rules.read());
        let (rules, game) = (active_rules.rules, active_rules.rules.game());
        let weapon = game.damaging_weapon(&copy, 0);
        format!(
            "Size {} · {}. {} deals {}.",
            text::size_label(&copy.sizes, rules),
            text::unit_summary(&copy, rules, system.get()),
            game.weapons(&copy)[weapon].name,
            stat_block::dealt(&copy, weapon, game, &active_rules),
        )
    };
    let make = move || {
        let made = campaign.act(|change| change.add_units(&[copy.read()]));
        if made.is_some() {
            model.clear_search();
            model.show(made);
        }
    };

    view! {
        <p class="note">{what_changes}</p>
        <LengthField
            names=named_lengths()
            label="Its length"
            system
            binding=Binding::parsed("copy-length", move || length.get(), move |new| length.set(new))
        />
        <div class="segmented" role="group" aria-label="Times the length">
            {factors}
        </div>
        <p role="status">{outcome}</p>
        <Button label="Make the copy" class="primary" on_press=make />
    }
}
