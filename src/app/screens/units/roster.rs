//! The list of saved and library units, with its search and its tags.

use std::sync::Arc;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use tall_order::campaign::UnitField;
use tall_order::formats::link::Param;
use tall_order::notation::Named;

use super::model::{RosterModel, units_in};
use super::new_unit::{NewOrPaste, blank_unit};
use super::roster_line::LineAt;
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::page;
use crate::app::stores::{CampaignStore, Router};
use crate::app::ui::{Binding, Button, Icon, Select, TextField, icon, or_unset};

/// How many lines are drawn at first. That fills a tablet's screen.
const PAGE: usize = 12;

#[component]
pub fn Roster() -> impl IntoView {
    let model = expect_context::<RosterModel>();
    let router = expect_context::<Router>();
    let campaign = expect_context::<CampaignStore>();
    let limit = RwSignal::new(PAGE);
    let bind = move |param: Param| {
        Binding::new(
            param.key(),
            move || router.param(param),
            move |text| {
                if limit.get_untracked() != PAGE {
                    limit.set(PAGE);
                }
                router.set_param(param, text);
            },
        )
    };
    let open_best = move |event: SubmitEvent| {
        event.prevent_default();
        model.show(units_in(&model.lines.read()).next());
    };
    let unused_name = LastingMemo::new(move || {
        let typed = router.param(Param::Find);
        if model.lines.read().is_empty() { typed.trim().to_owned() } else { String::new() }
    });
    let create = move || {
        let mut unit = blank_unit(
            &unused_name.read(),
            campaign.untracked(|campaign| campaign.details().system),
        );
        // It takes the tag that is on show.
        let _ = UnitField::Tags.set(&mut unit, &router.param(Param::Tag));
        model.clear_search();
        if let Some(id) = campaign.act(|change| change.add_units(&[Arc::new(unit)])) {
            model.show(Some(id));
            page::focus(".editor-name input");
        }
    };
    let tags = LastingMemo::new(move || {
        let tags = campaign.units(|campaign| campaign.tags());
        or_unset("All tags", tags.into_iter().map(|tag| (tag.clone(), tag)).collect())
    });
    let has_samples =
        move || campaign.units(|campaign| campaign.units().any(|(_, unit)| unit.sample));
    let remove_samples = move || {
        campaign.act_and_say("Removed the sample units.", |change| change.remove_samples());
    };
    let toggle_selecting = move || {
        if model.is_selecting.get() { model.stop_selecting() } else { model.is_selecting.set(true) }
    };
    Effect::new(move || {
        model.open.read();
        request_animation_frame(|| {
            let open_row = ".units[data-editing] .unit-row[aria-pressed=true]";
            if let Ok(Some(row)) = document().query_selector(open_row) {
                page::reveal(&row);
            }
        });
    });
    let shown = LastingMemo::new(move || model.lines.read().len().min(limit.get()));

    view! {
        <section class="roster" aria-label="Units">
            <div class="row">
                <form class="search" on:submit=open_best>
                    <Icon path=icon::SEARCH />
                    <TextField
                        label="Search units"
                        class="unlabeled"
                        binding=bind(Param::Find)
                        placeholder="Search units"
                    />
                </form>
                <Button label="New" spoken="New unit" icon=icon::PLUS on_press=create />
            </div>
            <div class="row">
                <Select
                    label="Show the tag"
                    class="unlabeled"
                    binding=bind(Param::Tag)
                    choices=tags
                />
                <Button label="Select" pressed=model.is_selecting on_press=toggle_selecting />
            </div>
            <div class="unit-list">
                <For each=move || 0..shown.get() key=|place| *place let:place>
                    <LineAt place />
                </For>
                <Show when=move || { model.lines.read().len() > limit.get() }>
                    <Button
                        label="Show more"
                        repeats=true
                        on_press=move || limit.update(|limit| *limit += 4 * PAGE)
                    />
                </Show>
                <Show when=move || !unused_name.read().is_empty()>
                    <NewOrPaste
                        name=move || unused_name.get()
                        on_new=create
                        on_paste=move || model.is_importing.set(true)
                    />
                </Show>
                <Show when=move || model.lines.read().is_empty() && unused_name.read().is_empty()>
                    <p class="note">"No units found."</p>
                </Show>
                <Show when=has_samples>
                    <Button
                        label="Remove the sample units"
                        icon=icon::TRASH
                        class="plain"
                        on_press=remove_samples
                    />
                </Show>
            </div>
        </section>
    }
}
