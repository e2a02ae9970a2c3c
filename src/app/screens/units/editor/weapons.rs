//! A unit's attacks in one game, each with the damage that it deals in play.

use leptos::html::H2;
use leptos::prelude::*;
use tall_order::Scale;
use tall_order::campaign::{MOST_WEAPONS, UnitPart, WeaponField as Field, WeaponList};
use tall_order::notation::Named;
use tall_order::rules::{Game, Origin, Reach};
use tall_order::text::{Label, stat_block};

use super::EditedUnit;
use crate::app::parts::OriginBadge;
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::time_slicer::in_batches;
use crate::app::stores::Router;
use crate::app::ui::{
    Binding, Button, Checkbox, Fold, IconButton, Select, TextField, choices_of, icon, or_unset,
};

const WEAPONS_AT_ONCE: usize = 4;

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
        Game::Covenant => view! { <OriginBadge origin=Origin::BaseGame /> }.into_any(),
    };

    view! {
        <div class="section-head">
            <h2 tabindex="-1" node_ref=heading>
                "Attacks"
            </h2>
            <Show when=move || (1..MOST_WEAPONS).contains(&count.get())>
                <Button
                    label="Add attack"
                    icon=icon::PLUS
                    class="dashed"
                    pressed=is_adding
                    on_press=move || is_adding.set(!is_adding.get())
                />
            </Show>
        </div>
        <div class="stack" hidden=move || count.get() != 0 && !is_adding.get()>
            <div class="buttons chips" role="group" aria-label="Weapons to start from">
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

#[component]
fn WeaponRow(
    edited: EditedUnit,
    list: WeaponList,
    place: usize,
    #[prop(into)] on_remove: Callback<()>,
) -> impl IntoView {
    let active_rules = expect_context::<Router>().active_rules;
    let read = move |field: Field| list.get(&edited.unit(), place, field);
    let bind = move |field: Field| {
        let set = move |text: &str| {
            edited.type_in(UnitPart::Weapon(place), &|unit| list.set(unit, place, field, text))
        };
        Binding::checked(field.key(), move || read(field), set)
    };
    // Words typed with the dice become the note. Each keystroke starts from the old note, so that
    // the `plu` of `2d8 plus 1d6` does not stay in its place.
    let note_before = StoredValue::new(String::new());
    let set_damage = move |text: &str| {
        edited.type_in(UnitPart::Weapon(place), &|unit| {
            list.set(unit, place, Field::Note, &note_before.read_value())?;
            list.set(unit, place, Field::Damage, text)
        })
    };
    let dealt = LastingMemo::new(move || {
        let dealt = stat_block::dealt(&edited.unit(), place, list.0, &active_rules.read());
        let note = read(Field::Note);
        if note.is_empty() { dealt } else { format!("{dealt} · {note}") }
    });

    let text = move |field: Field, placeholder: &'static str| {
        view! { <TextField label=field.label() binding=bind(field) placeholder /> }
    };
    let tick = move |field: Field| view! { <Checkbox label=field.label() binding=bind(field) /> };
    let (is_damage_a_number, str_included) = match list.0 {
        Game::D00Lite => (false, Some(tick(Field::StrIncluded))),
        Game::Covenant => (true, None),
    };
    let has_magnitudes = move || active_rules.read().rules.has_magnitudes();
    let uses = text(Field::Uses, "No limit");
    let details = match list.0 {
        Game::D00Lite => view! {
            <div class="fields">
                {text(Field::Score, "The unit’s")} {uses} {tick(Field::Area)}
            </div>
            <Fold title="Deals" summary=dealt>
                <div class="fields">
                    {text(Field::Note, "Such as fire")}
                    <Show when=has_magnitudes fallback=move || tick(Field::Sized)>
                    <Select
                        label="Magnitude"
                        binding=bind(Field::Magnitude)
                        choices={or_unset("As written", choices_of::<Scale>())}
                    />
                    </Show>
                </div>
            </Fold>
        }
        .into_any(),
        Game::Covenant => view! {
            <div class="fields">{uses}</div>
            <p class="note">"Deals "{move || dealt.get()}</p>
        }
        .into_any(),
    };

    view! {
        <div class="weapon" role="group" aria-label=format!("Attack {}", place + 1)>
            <TextField
                label="Attack name"
                class="unlabeled weapon-name"
                binding=bind(Field::Name)
            />
            <TextField
                label="Damage"
                class="unlabeled"
                binding=Binding::checked(Field::Damage.key(), move || read(Field::Damage), set_damage)
                unsigned=is_damage_a_number
                on:focusin=move |_| note_before.set_value(read(Field::Note))
            />
            <Select
                label="Melee or ranged"
                class="unlabeled"
                binding=bind(Field::Reach)
                choices={choices_of::<Reach>()}
            />
            {str_included}
            <IconButton label="Remove attack" icon=icon::TRASH plain=true on_press=on_remove />
            {details}
        </div>
    }
}
