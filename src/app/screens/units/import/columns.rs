//! How a spreadsheet is read: what each column becomes, and anything that the file does not say.

use leptos::prelude::*;
use tall_order::LengthUnit;
use tall_order::formats::sheet::{Choices, ColumnRole, DecimalMark, Layout};
use tall_order::notation::Whole;
use tall_order::text::Label;

use super::model::ImportModel;
use crate::app::platform::lasting::LastingMemo;
use crate::app::ui::{Binding, Checkbox, Fold, Select, choices_of, or_unset};

/// A sheet with more columns than this starts with them folded away.
const FEW_COLUMNS: usize = 16;

type TabNumber = Whole<0, { i32::MAX }>;

#[component]
pub fn Columns(model: ImportModel) -> impl IntoView {
    let layout = LastingMemo::new(move || model.layout.get().unwrap_or_default());
    let tab = Binding::optional(
        "sheet",
        move || Some(TabNumber::clamped(layout.read().tab as i32)),
        move |tab| {
            let tab = tab.map(|tab| tab.get() as usize);
            model.choose(&|choices| *choices = Choices { tab, ..Choices::default() });
        },
    );
    let unit = Binding::optional(
        "length-unit",
        move || model.choices.read().unit,
        move |unit| model.choose(&|choices| choices.unit = unit),
    );
    let mark = Binding::optional(
        "decimal-mark",
        move || model.choices.read().decimal_mark,
        move |mark| model.choose(&|choices| choices.decimal_mark = mark),
    );
    let repeats = Binding::flag(
        "keep-repeats",
        move || model.choices.read().keep_repeats,
        move |on| model.choose(&|choices| choices.keep_repeats = on),
    );
    let str_included = Binding::flag(
        "str-included",
        move || model.choices.read().str_included,
        move |on| model.choose(&|choices| choices.str_included = on),
    );
    let tabs = move || {
        let names = layout.read().tabs.clone().into_iter();
        names.enumerate().map(|(place, name)| (place.to_string(), name)).collect::<Vec<_>>()
    };
    let count = LastingMemo::new(move || layout.read().columns.len());
    let summary = move || {
        let labels: Vec<_> =
            layout.read().columns.iter().map(|column| column.role.label()).collect();
        labels.join(", ")
    };

    view! {
        <Show when=move || { layout.read().tabs.len() > 1 }>
            <Select label="Sheet" binding=tab choices=tabs />
        </Show>
        <Fold title="Columns" summary open=move || { count.get() <= FEW_COLUMNS }>
            <div class="import-columns">
                <For each=move || 0..count.get() key=|place| *place let:place>
                    <ColumnChoice model layout place />
                </For>
            </div>
        </Fold>
        <Show when=move || layout.read().has_bare_lengths>
            <Select
                label="The file doesn’t say what unit its lengths are in"
                binding=unit
                choices={or_unset("Choose one", choices_of::<LengthUnit>())}
            />
        </Show>
        <Show when=move || layout.read().has_unclear_numbers>
            <Select
                label="Some numbers could be read two ways"
                binding=mark
                choices={or_unset("Leave them out", choices_of::<DecimalMark>())}
            />
        </Show>
        <Show when=move || layout.read().has_unclear_damage>
            <Checkbox label="STR is included in the damage, as in a book" binding=str_included />
        </Show>
        <Show when=move || layout.read().has_repeats>
            <Checkbox label="Make a unit of each row that repeats a name" binding=repeats />
        </Show>
    }
}

#[component]
fn ColumnChoice(model: ImportModel, layout: LastingMemo<Layout>, place: usize) -> impl IntoView {
    let column = LastingMemo::new(move || layout.read().columns.get(place).cloned());
    let choose = move |role: Option<ColumnRole>| {
        let Some(role) = role else { return };
        let roles = layout.read().roles_with(place, role);
        // The menu shows the choice at once, and the units follow.
        if let Some(layout) = &mut *model.layout.write() {
            for (column, role) in layout.columns.iter_mut().zip(&roles) {
                column.role = *role;
            }
        }
        model.choose(&|choices| choices.roles.clone_from(&roles));
    };
    let binding =
        Binding::optional("column", move || column.get().map(|column| column.role), choose);
    let roles: Vec<_> =
        ColumnRole::all().map(|role| (role.to_string(), role.label().into())).collect();
    let heading = move || column.get().map(|column| column.heading);
    let example = move || column.get().map(|column| column.example);
    view! {
        <div role="group" aria-label=heading>
            <p>
                <bdi>
                    <strong>{heading}</strong>
                </bdi>
                " "
                <bdi class="detail">{example}</bdi>
            </p>
            <Select label="Becomes" class="unlabeled" binding choices=roles />
        </div>
    }
}
