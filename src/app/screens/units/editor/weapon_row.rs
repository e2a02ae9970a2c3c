//! One of a unit's own actions. It shows only the fields that its kind has a use for, and a plain
//! weapon keeps those of a spell behind its fold.

use leptos::prelude::*;
use tall_order::Scale;
use tall_order::campaign::{UnitPart, WeaponField as Field, WeaponKind, WeaponList};
use tall_order::notation::{Flag, Named};
use tall_order::rules::d00::ResistedWith;
use tall_order::rules::{Game, Reach};
use tall_order::text::{self, Label, stat_block};

use super::EditedUnit;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::Router;
use crate::app::ui::{
    Binding, Checkbox, Fold, IconButton, Select, TextField, choices_of, durations, icon, or_unset,
};

/// Whichever action stands at one place in a unit's list.
#[derive(Clone, Copy)]
struct EditedWeapon {
    edited: EditedUnit,
    list: WeaponList,
    place: usize,
}

impl EditedWeapon {
    fn read(self, field: Field) -> String {
        self.list.get(&self.edited.unit(), self.place, field)
    }

    fn bind(self, field: Field) -> Binding {
        let Self { edited, list, place } = self;
        let set = move |text: &str| {
            edited.type_in(UnitPart::Weapon(place), &|unit| list.set(unit, place, field, text))
        };
        Binding::checked(field.key(), move || self.read(field), set)
    }

    fn text(self, field: Field, placeholder: &'static str) -> impl IntoView {
        view! { <TextField label=field.label() binding=self.bind(field) placeholder /> }
    }

    fn tick(self, field: Field) -> impl IntoView {
        view! { <Checkbox label=field.label() binding=self.bind(field) /> }
    }
}

#[component]
pub fn WeaponRow(
    edited: EditedUnit,
    list: WeaponList,
    place: usize,
    #[prop(into)] on_remove: Callback<()>,
) -> impl IntoView {
    let weapon = EditedWeapon { edited, list, place };
    let active_rules = expect_context::<Router>().active_rules;
    let kind = LastingMemo::new(move || {
        weapon.read(Field::Kind).parse::<WeaponKind>().unwrap_or_default()
    });
    let is = move |wanted: WeaponKind| kind.get() == wanted;
    let is_d00 = match list.0 {
        Game::D00Lite => true,
        Game::Covenant => false,
    };
    let has_magnitudes = move || active_rules.read().rules.has_magnitudes();
    let has_score = move || {
        is_d00
            && (is(WeaponKind::Skill) || weapon.read(Field::NeedsNoRoll).parse() == Ok(Flag(false)))
    };
    let summary = LastingMemo::new(move || {
        stat_block::action_in_editor(&edited.unit(), place, list.0, &active_rules.read())
    });
    let about = move || {
        let own = list.0.weapons(&edited.unit()).into_iter().nth(place)?;
        Some(text::actions::about(&own, &active_rules.read().house, list.0))
    };

    view! {
        <div class="weapon" role="group" aria-label=format!("Action {}", place + 1)>
            <TextField label="Action name" class="unlabeled weapon-name" binding=weapon.bind(Field::Name) />
            <Show when=move || kind.get().has_amount()>
                <Amount weapon kind />
            </Show>
            <Show when=move || !is(WeaponKind::Skill)>
                <Select
                    label="Melee or ranged"
                    class="unlabeled"
                    binding=weapon.bind(Field::Reach)
                    choices={choices_of::<Reach>()}
                />
            </Show>
            <Show when=move || is_d00 && is(WeaponKind::Damage)>{weapon.tick(Field::StrIncluded)}</Show>
            <IconButton label="Remove action" icon=icon::TRASH plain=true on_press=on_remove />
            <div class="fields">
                <Show when=has_score>{weapon.text(Field::Score, "The unit’s")}</Show>
                {weapon.text(Field::Uses, "No limit")}
                <Show when=move || is_d00 && !is(WeaponKind::Skill)>{weapon.tick(Field::Area)}</Show>
            </div>
            <Show when=move || is(WeaponKind::Condition)>
                <div class="fields">
                    <ConditionGiven weapon />
                    <Show when=move || is_d00><Resisted weapon /></Show>
                </div>
            </Show>
            <p class="note" dir="auto">{about}</p>
            <Fold title="Effect" summary>
                <div class="fields">
                    <Kind weapon />
                    <Show when=move || kind.get().has_amount()><ConditionGiven weapon /></Show>
                    <Show when=move || is_d00 && is(WeaponKind::Damage)><Resisted weapon /></Show>
                    <Show when=move || is(WeaponKind::Damage)>{weapon.tick(Field::IgnoresArmor)}</Show>
                    <Show when=move || is_d00 && !is(WeaponKind::Skill)>{weapon.tick(Field::NeedsNoRoll)}</Show>
                    <Show when=move || is_d00>{weapon.text(Field::Note, "Such as fire")}</Show>
                    <Show when=move || is_d00 && is(WeaponKind::Damage)>
                        <Show when=has_magnitudes fallback=move || weapon.tick(Field::Sized)>
                            <Select
                                label="Magnitude"
                                binding=weapon.bind(Field::Magnitude)
                                choices={or_unset("As written", choices_of::<Scale>())}
                            />
                        </Show>
                    </Show>
                </div>
            </Fold>
        </div>
    }
}

/// Its damage or its healing.
#[component]
fn Amount(weapon: EditedWeapon, kind: LastingMemo<WeaponKind>) -> impl IntoView {
    let EditedWeapon { edited, list, place } = weapon;
    // Words typed with the dice become the note. Each keystroke starts from the old note, so that
    // the `plu` of `2d8 plus 1d6` does not stay in its place.
    let note_before = StoredValue::new(String::new());
    let set = move |text: &str| {
        edited.type_in(UnitPart::Weapon(place), &|unit| {
            list.set(unit, place, Field::Note, &note_before.read_value())?;
            list.set(unit, place, Field::Damage, text)
        })
    };
    let label =
        move || String::from(if kind.get() == WeaponKind::Healing { "Healing" } else { "Damage" });
    view! {
        <TextField
            label
            class="unlabeled"
            binding=Binding::checked(Field::Damage.key(), move || weapon.read(Field::Damage), set)
            unsigned=list.0 == Game::Covenant
            on:focusin=move |_| note_before.set_value(weapon.read(Field::Note))
        />
    }
}

#[component]
fn Kind(weapon: EditedWeapon) -> impl IntoView {
    let mut choices = choices_of::<WeaponKind>();
    // Covenant has no percentages.
    if weapon.list.0 == Game::Covenant {
        choices.retain(|(key, _)| key != WeaponKind::Skill.key());
    }
    view! { <Select label=Field::Kind.label() binding=weapon.bind(Field::Kind) choices /> }
}

#[component]
fn Resisted(weapon: EditedWeapon) -> impl IntoView {
    let field = Field::ResistedWith;
    view! { <Select label=field.label() binding=weapon.bind(field) choices={choices_of::<ResistedWith>()} /> }
}

#[component]
fn ConditionGiven(weapon: EditedWeapon) -> impl IntoView {
    let active_rules = expect_context::<Router>().active_rules;
    let conditions = move || {
        let house = active_rules.read().house.clone();
        let names = house.conditions.iter().map(|row| (row.name.clone(), row.name.clone()));
        or_unset("No condition", names.collect())
    };
    view! {
        <Select label=Field::Gives.label() binding=weapon.bind(Field::Gives) choices=conditions />
        <Show when=move || !weapon.read(Field::Gives).is_empty()>
            <Select label=Field::Turns.label() binding=weapon.bind(Field::Turns) choices=durations() />
        </Show>
    }
}
