//! Sheets to print: a GM screen, stat cards and the fight's grid. The page is its own preview.

mod card_set;
mod cards;
mod gm_screen;

use leptos::prelude::*;
use tall_order::Scale;
use tall_order::formats::link::{Param, Sheet};
use tall_order::notation::Named;
use tall_order::text::Label;

use self::card_set::CardSet;
use self::cards::StatCards;
use self::gm_screen::GmScreen;
use crate::app::parts::FightGrid;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{CampaignStore, Router};
use crate::app::ui::{
    Binding, Button, Checkbox, Segmented, Select, TextField, choices_of, icon, or_unset,
};

/// As many as can be read across a page.
const GRID_COLUMNS: usize = 6;

#[component]
pub fn PrintScreen() -> impl IntoView {
    let router = expect_context::<Router>();
    let campaign = expect_context::<CampaignStore>();
    let sheet =
        LastingMemo::new(move || router.param(Param::Sheet).parse::<Sheet>().unwrap_or_default());
    let scale = Binding::new(
        Param::Scale.key(),
        move || router.param(Param::Scale),
        move |key| router.set_param(Param::Scale, key),
    );
    let sheets = Binding::parsed(
        Param::Sheet.key(),
        move || sheet.get(),
        move |sheet: Sheet| router.set_param(Param::Sheet, sheet.key()),
    );
    let card_set = RwSignal::new(CardSet::All);
    let card_sets = Binding::new(
        "cards-for",
        move || card_set.get().key(),
        move |key| card_set.set(CardSet::from_key(key)),
    );
    let search = RwSignal::new(String::new());
    let with_notes = RwSignal::new(true);
    let notes = Binding::flag("notes", move || with_notes.get(), move |on| with_notes.set(on));
    let units = LastingMemo::new(move || {
        campaign.fight(|campaign| card_set.get().units(campaign, &search.read()))
    });
    let is_blank = move || sheet.get() == Sheet::Cards && units.read().is_empty();

    let paper = move || match sheet.get() {
        Sheet::Screen => view! { <GmScreen /> }.into_any(),
        Sheet::Turns => view! { <GmScreen about_turns=true /> }.into_any(),
        Sheet::Cards => {
            let scale = move || scale.value.read().parse().ok();
            view! { <StatCards units scale with_notes /> }.into_any()
        }
        Sheet::Grid => view! {
            <h2>"Who can hurt whom: "{move || router.rules.get().label()}</h2>
            <FightGrid columns=GRID_COLUMNS />
        }
        .into_any(),
    };
    view! {
        <div class="screen printing">
            <div class="print-tools">
                <Segmented label="Sheet" binding=sheets choices={choices_of::<Sheet>()} />
                <Show when=move || sheet.get() == Sheet::Cards>
                    <Select
                        label="Cards for"
                        binding=card_sets
                        choices=move || campaign.fight(CardSet::choices)
                    />
                    <TextField label="Search units" binding=Binding::signal("search", search) />
                    <Show when=move || router.rules.get().has_magnitudes()>
                        <Select
                            label="Stats on scale"
                            binding=scale
                            choices={or_unset("Each unit’s own", choices_of::<Scale>())}
                        />
                    </Show>
                    <Checkbox label="With notes" binding=notes />
                </Show>
                <Button
                    label="Print"
                    icon=icon::PRINT
                    class="primary"
                    disabled=is_blank
                    on_press=|| drop(window().print())
                />
            </div>
            <div class="paper" data-theme="light">
                {paper}
            </div>
        </div>
    }
}
