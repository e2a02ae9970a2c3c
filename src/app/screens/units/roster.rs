//! The list of saved and library units, with its search and its tags.

use std::sync::Arc;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use tall_order::campaign::{Id, Listed, Unit, UnitField};
use tall_order::formats::link::Param;
use tall_order::notation::Named;
use tall_order::rules::Sizes;
use tall_order::text;

use super::model::{RosterModel, units_in};
use crate::app::parts::UnitLine;
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::page;
use crate::app::stores::{CampaignStore, Router, SettingsStore};
use crate::app::ui::{Binding, Button, Icon, Select, TextField, icon, or_unset};

/// How many lines are drawn at first, and added by each "Show more".
const PAGE: usize = 16;

#[component]
pub fn Roster() -> impl IntoView {
    let (model, router) = (expect_context::<RosterModel>(), expect_context::<Router>());
    let campaign = expect_context::<CampaignStore>();
    let limit = RwSignal::new(PAGE);
    let bind = move |param: Param| {
        Binding::new(
            param.key(),
            move || router.param(param),
            move |text| {
                limit.set(PAGE);
                router.set_param(param, text);
            },
        )
    };
    let open_best = move |event: SubmitEvent| {
        event.prevent_default();
        model.show(units_in(&model.lines.read()).next());
    };
    let create = move |hero: bool| {
        let mut unit = Unit { sizes: Sizes::human_length().into(), hero, ..Unit::default() };
        // It joins the campaign that is on show.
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
            let row =
                document().query_selector(".units[data-editing] .unit-row[aria-pressed=true]");
            row.into_iter().flatten().for_each(|row| page::reveal(&row));
        });
    });
    let shown = move || model.lines.read().iter().copied().take(limit.get()).collect::<Vec<_>>();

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
                <Button label="New unit" icon=icon::PLUS on_press=move || create(false) />
            </div>
            <div class="row">
                <Select
                    label="Show the tag"
                    class="unlabeled"
                    binding=bind(Param::Tag)
                    choices=tags
                />
                <Button label="Select" pressed=model.is_selecting on_press=toggle_selecting />
                <Button label="New hero" icon=icon::PLUS on_press=move || create(true) />
            </div>
            <div class="unit-list">
                <For each=shown key=|line| *line let:line>
                    {match line {
                        Listed::Unit(id) => view! { <Row id /> }.into_any(),
                        heading => view! { <Heading heading /> }.into_any(),
                    }}
                </For>
                <Show when=move || { model.lines.read().len() > limit.get() }>
                    <Button
                        label="Show more"
                        repeats=true
                        on_press=move || limit.update(|limit| *limit += 3 * PAGE)
                    />
                </Show>
                <Show when=move || model.lines.read().is_empty()>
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

#[component]
fn Heading(heading: Listed) -> impl IntoView {
    let system = expect_context::<SettingsStore>().system;
    let title = match heading {
        Listed::Scale(scale) => scale.map_or_else(|off| off.label(), |scale| scale.name()),
        _ => "Library",
    };
    let about = move || match heading {
        Listed::Scale(Ok(scale)) => text::span_of(scale.meters(), system.get()),
        Listed::Library => "Stats by Tall Order".into(),
        _ => String::new(),
    };
    view! {
        <div class="roster-heading">
            <span class="caption">{title}</span>
            <span>{about}</span>
        </div>
    }
}

#[component]
fn Row(id: Id) -> impl IntoView {
    let (model, campaign) = (expect_context::<RosterModel>(), expect_context::<CampaignStore>());
    let is_pressed = move || match model.is_selecting.get() {
        true => model.selected.read().contains(&id),
        false => model.open.get() == Some(id),
    };
    let press = move || match (model.is_selecting.get(), is_pressed()) {
        (false, _) => model.show(Some(id)),
        (true, false) => model.selected.write().push(id),
        (true, true) => model.selected.write().retain(|each| *each != id),
    };
    let mark = move || {
        let is_here = campaign.fight(|campaign| campaign.copies(id).next().is_some());
        is_here.then(|| {
            if campaign.fight(|campaign| campaign.is_fighting()) { "In fight" } else { "In party" }
        })
    };
    view! {
        <Button class="unit-row" pressed=is_pressed on_press=press>
            <Show when=move || model.is_selecting.get()>
                <span class="roster-tick">
                    <Icon path=icon::CHECK />
                </span>
            </Show>
            <UnitLine id />
            <span class="detail roster-mark">{mark}</span>
        </Button>
    }
}
