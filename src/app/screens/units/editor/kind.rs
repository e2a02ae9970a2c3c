//! The d00Lite stats that most units leave alone: its kind, its movement and its magnitudes.

use leptos::prelude::*;
use tall_order::Scale;
use tall_order::campaign::UnitField as Field;
use tall_order::rules::d00::Focus;
use tall_order::text::{Label, stat_block};

use super::EditedUnit;
use super::stats::Numbers;
use crate::app::stores::Router;
use crate::app::ui::{Checkbox, Fold, Select, choices_of, or_unset, row_choices};

#[component]
pub fn KindAndMovement(edited: EditedUnit) -> impl IntoView {
    let active_rules = expect_context::<Router>().active_rules;
    let drives = move || row_choices(&active_rules.read().house.drives, |drive| drive.name.clone());
    let has_magnitudes = move || active_rules.read().rules.has_magnitudes();
    let summary = move || {
        let unit = edited.unit();
        let mut parts = Vec::new();
        if unit.swarm {
            parts.push("Swarm".to_owned());
        }
        if has_magnitudes() {
            parts.push(stat_block::speed(&unit, &active_rules.read()));
        }
        parts.join(" · ")
    };
    let magnitude = move |field: Field, unset| {
        view! {
            <Select
                label=field.label()
                binding=edited.bind(field)
                choices={or_unset(unset, choices_of::<Scale>())}
            />
        }
    };
    view! {
            <Fold title="Kind and movement" summary>
                <Checkbox label="Swarm" binding=edited.bind(Field::Swarm) />
                <div class="fields">
                    <Select
                        label="Skill is"
                        binding=edited.bind(Field::Focus)
                        choices={choices_of::<Focus>()}
                    />
                    <Numbers edited fields=&[Field::Init, Field::Mov] />
                    <Show when=has_magnitudes>
    <Select label="Drive" binding=edited.bind(Field::Drive) choices=drives />
                    {magnitude(Field::StrMagnitude, "As written")}
                    {magnitude(Field::BpMagnitude, "Follows STR")}
    </Show>
                </div>
            </Fold>
        }
}
