//! The editor of a house table.

use leptos::html::Div;
use leptos::prelude::*;
use tall_order::campaign::HouseChange;
use tall_order::notation::Named;
use tall_order::rules::house::{Column, RowTable};
use tall_order::rules::{Game, House};

use crate::app::stores::{CampaignStore, Messages, Router};
use crate::app::ui::{Binding, Button, Checkbox, IconButton, TextField, icon};

/// What a row is, and what its number is.
fn nouns(table: RowTable) -> (&'static str, &'static str) {
    match table {
        RowTable::Subsizes => ("Subsize name", "MOV rating"),
        RowTable::Drives => ("Drive", "Multiplies MOV by"),
        RowTable::Parts => ("Body part", "Disadvantages"),
        RowTable::Conditions => ("Condition", ""),
    }
}

fn heading(table: RowTable, column: Column) -> &'static str {
    match column {
        Column::Name => nouns(table).0,
        Column::Number => nouns(table).1,
        Column::OwnChecks => "Its own checks",
        Column::AttacksOn => "Attacks on it",
        Column::Resists => "Can resist",
        Column::TakesTurns => "Takes turns",
    }
}

fn is_flag(column: Column) -> bool {
    matches!(column, Column::Resists | Column::TakesTurns)
}

#[component]
pub fn HouseTable(table: RowTable) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let messages = expect_context::<Messages>();
    let frame = NodeRef::<Div>::new();
    let add = move || {
        campaign.edit_house(HouseChange::Rows(table), |house| table.add(house, nouns(table).0))
    };
    let remove = move |place| {
        // The button that had the focus may be about to go.
        if let Some(frame) = frame.get() {
            _ = frame.focus();
        }
        campaign.edit_house(HouseChange::Rows(table), |house| table.remove(house, place));
        messages.offer_undo("Removed the row.");
    };
    let typed_columns = table.columns().iter().filter(|column| !is_flag(**column));
    let headings = typed_columns.map(|column| view! { <strong>{heading(table, *column)}</strong> });

    // Rows are not reordered, and most have no id, so their places serve as keys.
    view! {
        <div
            class="house-table"
            class:conditions=table == RowTable::Conditions
            tabindex="-1"
            node_ref=frame
        >
            <div class="house-row" aria-hidden="true">
                {headings.collect_view()}
            </div>
            <For each=move || 0..table.len(&campaign.house()) key=|place| *place let:place>
                <HouseRow table place on_remove=move || remove(place) />
            </For>
            <Show when=move || !table.is_fixed()>
                <Button
                    label="Add row"
                    icon=icon::PLUS
                    class="dashed"
                    disabled=move || !table.has_room(&campaign.house())
                    on_press=add
                />
            </Show>
        </div>
    }
}

#[component]
fn HouseRow(table: RowTable, place: usize, #[prop(into)] on_remove: Callback<()>) -> impl IntoView {
    let cells = table.columns().iter().map(|column| view! { <Cell table place column=*column /> });
    let end = if table.is_fixed() {
        format!(".{}", place + 1).into_any()
    } else {
        view! { <IconButton label="Remove row" icon=icon::TRASH plain=true on_press=on_remove /> }
            .into_any()
    };
    view! { <div class="house-row">{cells.collect_view()} <div class="house-row-end">{end}</div></div> }
}

#[component]
fn Cell(table: RowTable, place: usize, column: Column) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let set = move |text: &str| {
        let mut changed = House::clone(&campaign.house());
        table.set(&mut changed, place, column, text)?;
        campaign.edit_house(HouseChange::Cell(table, place, column), |house| *house = changed);
        Ok(())
    };
    let binding = Binding::checked(
        table.rule().key(),
        move || table.get(&campaign.house(), place, column),
        set,
    );
    let label = heading(table, column);
    if is_flag(column) {
        // No one resists in Covenant.
        let rules = expect_context::<Router>().rules;
        let is_in_play = move || column != Column::Resists || rules.get().game() == Game::D00Lite;
        view! { <Show when=is_in_play><Checkbox label binding /></Show> }.into_any()
    } else {
        view! { <TextField label binding class="unlabeled" /> }.into_any()
    }
}
