//! A unit's figures, attacks and notes, for the rules in play. Its stats for other rules are kept.

use leptos::prelude::*;
use tall_order::Scale;
use tall_order::campaign::UnitField as Field;
use tall_order::rules::Game;
use tall_order::rules::covenant::Build;
use tall_order::text::{Label, stat_block};

use super::EditedUnit;
use super::kind::KindAndMovement;
use super::stat_scale::StatScale;
use super::weapons::Weapons;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{Router, SettingsStore, named_lengths};
use crate::app::ui::{Fold, LengthField, Select, TextField, choices_of, or_unset};

const D00_STATS: &[Field] = &[
    Field::Strength,
    Field::Dex,
    Field::Log,
    Field::Wil,
    Field::Bp,
    Field::Armor,
    Field::Level,
    Field::Score,
];
const COVENANT_STATS: &[Field] = &[Field::Discipline, Field::CovenantArmor, Field::Shield];
const SIZES: &[Field] = &[Field::Size, Field::Multiplier, Field::CovenantSize];

#[component]
pub fn Stats(edited: EditedUnit) -> impl IntoView {
    let rules = expect_context::<Router>().rules;
    let game = LastingMemo::new(move || rules.get().game());
    let size_summary = move || {
        let is_by_hand = rules.get().is_set(&edited.unit().sizes);
        if is_by_hand { "Set by hand" } else { "It follows the length" }.to_owned()
    };
    view! {
        {move || view! { <GameStats edited game=game.get() /> }}
        <Fold title="Size" summary=size_summary>
            <div class="fields">
                <Numbers edited fields=SIZES />
            </div>
        </Fold>
        <div class="editor-words">
            <TextField
                label="Tags"
                binding=edited.bind(Field::Tags)
                placeholder="A place or a kind, between commas"
            />
            <TextField label="Notes" binding=edited.bind(Field::Notes) multiline=true />
        </div>
    }
}

#[component]
fn GameStats(edited: EditedUnit, game: Game) -> impl IntoView {
    let system = expect_context::<SettingsStore>().system;
    let placeholder = move || system.get().show(edited.unit().sizes.length().meters());
    let length = view! {
        <LengthField
            names=named_lengths()
            label="Length"
            class="wide"
            binding=edited.bind(Field::Length)
            system
            placeholder
        />
    };
    match game {
        Game::D00Lite => view! {
            <div class="fields editor-figures">{length} <Numbers edited fields=D00_STATS /></div>
            <Weapons edited game />
            <Show when=move || edited.unit().size().scale() != Scale::Medium>
                <StatScale edited />
            </Show>
            <KindAndMovement edited />
        }
        .into_any(),
        Game::Covenant => view! {
            <div class="fields editor-figures">
                {length} <Numbers edited fields=COVENANT_STATS />
                <Select
                    label="Build"
                    binding=edited.bind(Field::Build)
                    choices={or_unset("Ordinary", choices_of::<Build>())}
                />
            </div>
            <Weapons edited game />
        }
        .into_any(),
    }
}

/// Those of the fields that the rules in play use. Each shows its default until a number is typed.
#[component]
pub fn Numbers(edited: EditedUnit, fields: &'static [Field]) -> impl IntoView {
    let Router { active_rules, rules, .. } = expect_context();
    let in_use = move || {
        let rules = rules.get();
        fields.iter().filter(move |field| field.is_used_under(rules))
    };
    let number = move |field: &'static Field| {
        let placeholder = LastingMemo::new(move || {
            stat_block::automatic(*field, &edited.unit(), &active_rules.read())
        });
        let hint_text = move || stat_block::hint(*field, &edited.unit(), &active_rules.read());
        view! {
            <TextField
                label=field.label()
                binding=edited.bind(*field)
                unsigned=true
                placeholder
                hint=move || hint_text
            />
        }
    };
    view! { <For each=in_use key=|field| **field as u8 children=number /> }
}
