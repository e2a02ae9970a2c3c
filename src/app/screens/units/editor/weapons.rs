//! A unit's weapons, spells, healing and skills in one game.

use leptos::html::H2;
use leptos::prelude::*;
use tall_order::campaign::{MOST_WEAPONS, UnitPart, WeaponList};
use tall_order::rules::{Game, Origin};

use super::EditedUnit;
use super::weapon_row::WeaponRow;
use crate::app::parts::OriginBadge;
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::time_slicer::in_batches;
use crate::app::ui::{Button, icon};

const WEAPONS_AT_ONCE: usize = 2;

#[component]
pub fn Weapons(edited: EditedUnit, game: Game) -> impl IntoView {
    let list = WeaponList(game);
    let is_adding = RwSignal::new(false);
    let count = LastingMemo::new(move || list.count(&edited.unit()));
    let drawn = in_batches(WEAPONS_AT_ONCE, move || count.get());
    // The button that was pressed goes, so the focus moves to the heading.
    let heading = NodeRef::<H2>::new();
    let keep_focus = move || {
        if let Some(heading) = heading.get_untracked() {
            let _ = heading.focus();
        }
    };
    let remove = move |place| {
        edited.change(UnitPart::Weapons, &|unit| list.remove(unit, place));
        keep_focus();
    };
    let add = move |preset: Option<usize>| {
        is_adding.set(false);
        edited.change(UnitPart::Weapons, &|unit| list.add(unit, preset));
        keep_focus();
    };
    let preset = move |(place, label)| view! { <Button label on_press=move || add(Some(place)) /> };
    let about = move || {
        if count.get() > 0 {
            return String::new();
        }
        let unarmed = &game.weapons(&edited.unit())[0];
        format!("Until it has one, it strikes for {}.", unarmed.damage)
    };
    let source = match game {
        Game::D00Lite => view! { "These figures are Tall Order’s own." }.into_any(),
        Game::Covenant => {
            view! { "The weapons’ figures: " <OriginBadge origin=Origin::BaseGame /> }.into_any()
        }
    };

    view! {
        <div class="section-head">
            <h2 tabindex="-1" node_ref=heading>
                "Actions"
            </h2>
            <Show when=move || (1..MOST_WEAPONS).contains(&count.get())>
                <Button
                    label="Add action"
                    icon=icon::PLUS
                    class="dashed"
                    pressed=is_adding
                    on_press=move || is_adding.set(!is_adding.get())
                />
            </Show>
        </div>
        <div class="stack" hidden=move || count.get() != 0 && !is_adding.get()>
            <div class="buttons chips" role="group" aria-label="Actions to start from">
                {list.preset_names().into_iter().enumerate().map(preset).collect_view()}
                <Button label="Another" icon=icon::PLUS class="dashed" on_press=move || add(None) />
            </div>
            <p class="note">{about}" "{source}</p>
        </div>
        // A weapon has no id. Each row reads whichever stands at its place.
        <For each=move || 0..drawn.get() key=|place| *place let:place>
            <WeaponRow edited list place on_remove=move || remove(place) />
        </For>
    }
}
