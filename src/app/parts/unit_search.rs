//! One search box over the GM's units and the library.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use tall_order::campaign::{Campaign, Id, split_count};
use tall_order::text;

use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{CampaignStore, Router, SettingsStore};
use crate::app::ui::{Binding, Button, FigureIcon, Icon, TextField, icon};

/// How many rows are drawn at first, and added by each "Show more".
const PAGE: usize = 16;

#[derive(Clone, Copy)]
pub struct Picked {
    pub unit: Id,
    /// The count that was typed with its name, as in `Goblin x6`.
    pub count: Option<usize>,
}

fn search(campaign: &Campaign, text: &str) -> (Vec<Id>, Option<usize>) {
    let is_name = |text: &str| {
        let wanted = text.to_lowercase();
        campaign.find(text).iter().any(|(_, unit)| unit.name.to_lowercase().contains(&wanted))
    };
    let (name, count) = split_count(text, is_name);
    (campaign.find(name).into_iter().map(|(id, _)| id).collect(), count)
}

/// A tap picks a unit, and Enter the best match. Its children stand between the box and the list.
#[component]
pub fn UnitSearch(
    #[prop(into)] on_pick: Callback<Picked>,
    #[prop(default = "Search your units and the library")] placeholder: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    campaign.want_library();
    let (text, limit) = (RwSignal::new(String::new()), RwSignal::new(PAGE));
    let found = LastingMemo::new(move || campaign.units(|campaign| search(campaign, &text.read())));
    let pick = move |unit| {
        let count = found.read().1;
        text.set(String::new());
        on_pick.run(Picked { unit, count });
    };
    let pick_best = move |event: SubmitEvent| {
        event.prevent_default();
        found.read().0.first().filter(|_| !text.read().trim().is_empty()).copied().map(pick);
    };
    let listed = move || found.read().0.iter().copied().take(limit.get()).collect::<Vec<_>>();

    view! {
        <form class="search" on:submit=pick_best>
            <Icon path=icon::SEARCH />
            <TextField
                label="Search units"
                class="unlabeled"
                binding=Binding::signal("search", text)
                placeholder
            />
        </form>
        {children.map(|children| children())}
        <div class="unit-list">
            <For each=listed key=|id| *id let:id>
                <Button class="unit-row" on_press=move || pick(id)>
                    <UnitLine id />
                </Button>
            </For>
            <Show when=move || { found.read().0.len() > limit.get() }>
                <Button label="Show more" on_press=move || limit.update(|limit| *limit += PAGE) />
            </Show>
            <Show when=move || found.read().0.is_empty()>
                <p class="note">"No units found."</p>
            </Show>
        </div>
    }
}

/// A unit's figure, name, gist and size, for a row of a list.
#[component]
pub fn UnitLine(id: Id) -> impl IntoView {
    let (campaign, router) = (expect_context::<CampaignStore>(), expect_context::<Router>());
    let system = expect_context::<SettingsStore>().system;
    let unit = LastingMemo::new(move || {
        campaign.units(|it| Some((it.unit(id)?.clone(), it.is_saved(id))))
    });
    move || {
        let ((unit, is_saved), rules) = (unit.get()?, router.rules.get());
        let source = if is_saved { "" } else { " · library" };
        Some(view! {
            <FigureIcon figure=unit.figure() />
            <span class="unit-row-text">
                <bdi class="unit-row-name">{unit.title()}</bdi>
                <span class="detail">
                    {text::unit_summary(&unit, rules, system.get()) + source}
                </span>
            </span>
            <span class="unit-row-size">{text::size_label(&unit.sizes, rules)}</span>
        })
    }
}
