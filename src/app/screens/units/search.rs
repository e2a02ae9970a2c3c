//! One search box over the GM's units, the library and the landmarks.

use leptos::ev::SubmitEvent;
use leptos::html::Form;
use leptos::prelude::*;
use tall_order::campaign::{Id, Unit};
use tall_order::text;

use super::new_unit::{NewOrPaste, NewUnitDialog, NewUnitFlow};
use crate::app::parts::RowContents;
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::page;
use crate::app::stores::{CampaignStore, Router, SettingsStore};
use crate::app::ui::{Binding, Button, Icon, TextField, icon};

/// How many rows are drawn at first, and added by each "Show more".
const PAGE: usize = 16;
const MOST_LANDMARKS: usize = 4;

#[derive(Clone, Copy)]
pub struct Picked {
    pub unit: Id,
    /// The count that was typed with its name, as in `Goblin x6`.
    pub count: Option<usize>,
}

/// A tap picks a unit, and Enter the best match. Its children stand between the box and the list.
#[component]
pub fn UnitSearch(
    #[prop(into)] on_pick: Callback<Picked>,
    /// Without this, a landmark is shown but cannot be picked.
    #[prop(optional, into)]
    on_pick_landmark: Option<Callback<Unit>>,
    #[prop(default = "Search your units and the library")] placeholder: &'static str,
    /// Leaves out the library's swords and shields, which take no turns.
    #[prop(optional)]
    only_fighters: bool,
    /// Whether a unit that is made from here starts as a hero.
    #[prop(optional, into)]
    makes_heroes: Signal<bool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    campaign.want_library();
    let text = RwSignal::new(String::new());
    let limit = RwSignal::new(PAGE);
    let form = NodeRef::<Form>::new();
    // On a touch screen the keyboard would cover the list.
    if page::is_using_keys() {
        form.on_load(|form| page::focus_field_in(form.into()));
    }

    let found = LastingMemo::new(move || {
        campaign.units(|campaign| {
            let mut found = campaign.find_to_pick(&text.read());
            if only_fighters {
                found.units.retain(|id| campaign.is_offered_as_fighter(*id));
            }
            found
        })
    });
    let units = move || found.read().units.iter().copied().take(limit.get()).collect::<Vec<_>>();
    let landmarks =
        move || found.read().landmarks.iter().take(MOST_LANDMARKS).cloned().collect::<Vec<_>>();
    let has_more = move || found.read().units.len() > limit.get();
    let new_unit = NewUnitFlow::new();
    let offer_new = move || {
        let name = found.read().unused_name.clone()?;
        let typed = name.clone();
        let start = move || new_unit.edit(&typed, makes_heroes.get());
        Some(view! { <NewOrPaste name on_new=start on_paste=move || new_unit.paste() /> })
    };

    let pick = move |unit: Id| {
        let count = found.read().count;
        text.set(String::new());
        on_pick.run(Picked { unit, count });
    };
    let pick_best = move |event: SubmitEvent| {
        event.prevent_default();
        if text.read().trim().is_empty() {
            return;
        }
        let found = found.read();
        if let Some(unit) = found.units.first() {
            pick(*unit);
        } else if let (Some(landmark), Some(on_pick)) = (found.landmarks.first(), on_pick_landmark)
        {
            on_pick.run(landmark.clone());
        }
    };

    view! {
        <form class="search" node_ref=form on:submit=pick_best>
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
            <For each=units key=|id| *id let:id>
                <Button class="unit-row" on_press=move || pick(id)>
                    <UnitLine id />
                </Button>
            </For>
            <Show when=has_more>
                <Button label="Show more" on_press=move || limit.update(|limit| *limit += PAGE) />
            </Show>
            <For each=landmarks key=|landmark| landmark.name.clone() let:landmark>
                <LandmarkRow landmark on_pick=on_pick_landmark />
            </For>
            {offer_new}
        </div>
        <NewUnitDialog flow=new_unit on_made=pick />
    }
}

#[component]
fn LandmarkRow(landmark: Unit, on_pick: Option<Callback<Unit>>) -> impl IntoView {
    let rules = expect_context::<Router>().rules.get();
    let system = expect_context::<SettingsStore>().system.get();
    let figure = landmark.figure();
    let name = landmark.title();
    let size = text::size_label(&landmark.sizes, rules);
    let length = system.show(landmark.sizes.length().meters());
    let detail = format!("{length} · a landmark, with no stats");
    let pick = move || {
        if let Some(on_pick) = on_pick {
            on_pick.run(landmark.clone());
        }
    };
    view! {
        <Button class="unit-row" disabled=on_pick.is_none() on_press=pick>
            <RowContents figure name detail size />
        </Button>
    }
}

/// A unit's figure, name, summary and size, for a row of a list.
#[component]
fn UnitLine(id: Id) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let router = expect_context::<Router>();
    let system = expect_context::<SettingsStore>().system;
    let listed = LastingMemo::new(move || {
        campaign.units(|campaign| Some((campaign.unit(id)?.clone(), campaign.is_saved(id))))
    });
    move || {
        let (unit, is_saved) = listed.get()?;
        let rules = router.rules.get();
        let source = if is_saved { "" } else { " · library" };
        let detail = text::unit_summary(&unit, rules, system.get()) + source;
        let size = text::size_label(&unit.sizes, rules);
        Some(view! { <RowContents figure=unit.figure() name=unit.title() detail size /> })
    }
}
