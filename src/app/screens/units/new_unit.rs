//! Making a unit that a search did not find, without leaving the search.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::campaign::{Id, Unit, UnitField};
use tall_order::notation::{Name, System};
use tall_order::rules::Sizes;
use wasm_split_helpers::wasm_split;

use super::editor::{EditedUnit, Stats};
use super::import::ImportDialog;
use crate::app::platform::page;
use crate::app::stores::{CampaignStore, Messages};
use crate::app::ui::{
    Button, Checkbox, Dialog, Fetched, FetchedView, FigureButton, TextField, icon,
};

const BAD_FIELD: &str = "dialog[open] [aria-invalid=true]";

/// A unit of a human's length, with as much of `name` as fits.
pub fn blank_unit(name: &str, system: System) -> Unit {
    let name = Name::cut(name).map(|name| name.to_string()).unwrap_or_default();
    Unit { name, sizes: Sizes::human_length_in(system).into(), ..Unit::default() }
}

/// What a search shows for a name that no unit has.
#[component]
pub fn NewOrPaste(
    #[prop(into)] name: Signal<String>,
    #[prop(into)] on_new: Callback<()>,
    #[prop(into)] on_paste: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="new-or-paste">
            <p class="note">"Make a unit called “"<bdi>{name}</bdi>"”:"</p>
            <div class="buttons">
                <Button label="New" icon=icon::PLUS class="strong" on_press=on_new />
                <Button label="Paste a stat block" icon=icon::IMPORT on_press=on_paste />
            </div>
        </div>
    }
}

/// Which way a unit is being made, if any.
#[derive(Clone, Copy)]
pub struct NewUnitFlow {
    editing: RwSignal<Option<Id>>,
    is_pasting: RwSignal<bool>,
    campaign: CampaignStore,
}

impl NewUnitFlow {
    pub fn new() -> Self {
        Self {
            editing: RwSignal::new(None),
            is_pasting: RwSignal::new(false),
            campaign: expect_context(),
        }
    }

    /// The unit is saved at once, so that a dialog closed by a slip loses nothing.
    pub fn edit(self, name: &str, hero: bool) {
        let system = self.campaign.untracked(|campaign| campaign.details().system);
        let unit = Arc::new(Unit { hero, ..blank_unit(name, system) });
        self.editing.set(self.campaign.act(|change| change.add_units(&[unit])));
    }

    pub fn paste(self) {
        self.is_pasting.set(true);
    }
}

/// It stands apart from [`NewOrPaste`], which goes as soon as the unit exists.
#[component]
pub fn NewUnitDialog(flow: NewUnitFlow, #[prop(into)] on_made: Callback<Id>) -> impl IntoView {
    let NewUnitFlow { editing, is_pasting, campaign } = flow;
    // Undo may take the unit away.
    let is_open = move || {
        editing.get().is_some_and(|id| campaign.units(|campaign| campaign.unit(id).is_some()))
    };
    let close = move || {
        editing.set(None);
        page::recover_focus("dialog[open] button");
    };
    let finish = Callback::new(move |id: Id| {
        close();
        on_made.run(id);
    });
    let messages = expect_context::<Messages>();
    let leave = move || {
        let unit =
            editing.get().and_then(|id| campaign.untracked(|campaign| campaign.unit(id).cloned()));
        if let Some(unit) = unit {
            messages.say(format!("{} is saved with your units, but was not picked.", unit.title()));
        }
        close();
    };
    // After several, the search is left to choose among them.
    let finish_import = move |only: Option<Id>| {
        if let Some(id) = only {
            finish.run(id);
        }
    };
    let editor = move || {
        let id = editing.get_untracked()?;
        Some(view! { <Fetched fetch=move || fetch_editor(id, finish) /> })
    };
    view! {
        <Dialog title="New unit" open=is_open holds_work=true on_close=leave>
            {editor()}
        </Dialog>
        <ImportDialog is_open=is_pasting on_imported=finish_import />
    }
}

#[wasm_split(units, fallible)]
fn fetch_editor(id: Id, on_done: Callback<Id>) -> FetchedView {
    Ok(ViewFn::from(move || view! { <NewUnitEditor id on_done /> }))
}

#[component]
fn NewUnitEditor(id: Id, on_done: Callback<Id>) -> impl IntoView {
    let edited = EditedUnit::saved(id);
    // A mistyped stat may have been scrolled out of sight.
    let finish = move || {
        if page::has_element(BAD_FIELD) {
            page::focus(BAD_FIELD);
        } else {
            on_done.run(id);
        }
    };
    view! {
        <div class="row name-and-hero">
            <TextField label="Name" binding=edited.bind(UnitField::Name) />
            <FigureButton binding=edited.bind(UnitField::Figure) figure=move || edited.unit().figure() />
            <Checkbox label="Hero" binding=edited.bind(UnitField::Hero) />
        </div>
        <Stats edited />
        <div class="import-bar">
            <p class="note grow">"Whatever is left empty has a default."</p>
            <Button label="Done" class="primary" on_press=finish />
        </div>
    }
}
