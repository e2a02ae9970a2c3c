//! Tagging, sharing or deleting several units at once.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::campaign::{Id, Unit, read_tags};
use tall_order::formats::link::share::{MOST_SHARED, SharePayload};
use tall_order::notation::words::counted;
use tall_order::text;

use super::model::{RosterModel, units_in};
use crate::app::parts::SharedUnitsLink;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::CampaignStore;
use crate::app::ui::{Binding, Button, Dialog, ErrorText, TextField};

#[component]
pub fn SelectionBar() -> impl IntoView {
    let model = expect_context::<RosterModel>();
    let campaign = expect_context::<CampaignStore>();
    // Undo, or another tab, may have taken some away.
    let ids = LastingMemo::new(move || {
        let mut ids = model.selected.get();
        campaign.units(|campaign| ids.retain(|id| campaign.unit(*id).is_some()));
        ids
    });
    let saved = move |ids: &[Id]| -> Vec<Id> {
        campaign.units(|campaign| ids.iter().copied().filter(|id| campaign.is_saved(*id)).collect())
    };
    let is_empty = Signal::derive(move || ids.read().is_empty());
    let select_all = move || {
        let listed: Vec<Id> = units_in(&model.lines.read()).collect();
        let own = saved(&listed);
        model.selected.set(if own.is_empty() { listed } else { own });
    };
    let delete = move || {
        let own = saved(&ids.read());
        let message = campaign.untracked(|campaign| text::deleted_units(campaign, &own));
        campaign.act_and_say(message, |change| change.delete_units(&own));
        model.stop_selecting();
    };
    let is_tagging = RwSignal::new(false);
    let is_sharing = RwSignal::new(false);

    view! {
        <strong role="status">{move || ids.read().len()}" selected"</strong>
        <div class="buttons">
            <Button label="All" spoken="Select all" on_press=select_all />
            <Button label="Tag" disabled=is_empty on_press=move || is_tagging.set(true) />
            <Button
                label="Share"
                spoken="Share the selected units"
                disabled=is_empty
                on_press=move || is_sharing.set(true)
            />
            <Button
                label="Delete"
                spoken="Delete the selected units"
                disabled=move || saved(&ids.read()).is_empty()
                on_press=delete
            />
        </div>
        <Dialog
            title=move || format!("Tag {}", counted(ids.read().len(), "unit"))
            open=is_tagging
            on_close=move || is_tagging.set(false)
        >
            <Tagger ids on_done=move || is_tagging.set(false) />
        </Dialog>
        <Dialog
            title=move || format!("Share {}", counted(ids.read().len(), "unit"))
            open=is_sharing
            on_close=move || is_sharing.set(false)
        >
            <SharedUnits ids=ids.get() />
        </Dialog>
    }
}

#[component]
fn Tagger(ids: LastingMemo<Vec<Id>>, #[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let typed = RwSignal::new(String::new());
    let tags = move || read_tags(&typed.read());
    let is_unready = Signal::derive(move || tags().map_or(true, |tags| tags.is_empty()));
    let apply = move |is_tagged: bool| {
        let ids = ids.get();
        let tags = tags().unwrap_or_default();
        let verb = if is_tagged { "Tagged" } else { "Untagged" };
        let message = format!("{verb} {}.", counted(ids.len(), "unit"));
        if !tags.is_empty()
            && campaign
                .act_and_say(message, |change| change.tag_units(&ids, &tags, is_tagged))
                .is_some()
        {
            on_done.run(());
        }
    };
    let offer = move |tag: String| view! { <Button label=tag.clone() on_press=move || typed.set(tag.clone()) /> };
    let known = campaign.untracked(|campaign| campaign.tags());

    view! {
        <form on:submit=move |event| {
            event.prevent_default();
            apply(true);
        }>
            <TextField
                label="Tag, such as “undead”"
                binding=Binding::signal("tag", typed).with_error(move || tags().err())
            />
        </form>
        <div class="buttons">
            <Button
                label="Add the tag"
                class="primary"
                disabled=is_unready
                on_press=move || apply(true)
            />
            <Button label="Remove the tag" disabled=is_unready on_press=move || apply(false) />
        </div>
        <div class="buttons chips" role="group" aria-label="Tags in use">
            {known.into_iter().take(12).map(offer).collect_view()}
        </div>
    }
}

/// A link that carries the units, if they fit in one.
#[component]
pub fn SharedUnits(ids: Vec<Id>) -> impl IntoView {
    if ids.len() > MOST_SHARED {
        let message =
            format!("A link holds up to {MOST_SHARED} units. Select fewer, or send a backup.");
        return view! { <ErrorText name="share" message=Some(message) /> }.into_any();
    }
    let units: Vec<Arc<Unit>> = expect_context::<CampaignStore>()
        .untracked(|campaign| ids.iter().filter_map(|id| campaign.unit(*id).cloned()).collect());
    view! { <SharedUnitsLink payload=SharePayload::of_units(&units) /> }.into_any()
}
