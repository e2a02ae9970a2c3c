//! How a spreadsheet is read: what each column becomes, and anything that the file does not say.

use leptos::prelude::*;
use tall_order::LengthUnit;
use tall_order::formats::sheet::{Choices, DecimalMark, Layout, Role};
use tall_order::notation::text_of;
use tall_order::text::Label;

use super::model::ImportModel;
use crate::app::platform::lasting::LastingMemo;
use crate::app::ui::{Binding, Checkbox, Fold, Select, choices_of, or_unset};

/// A sheet with more columns than this starts with them folded away.
const FEW_COLUMNS: usize = 16;

#[component]
pub fn Columns(model: ImportModel) -> impl IntoView {
    let layout = LastingMemo::new(move || model.layout.get().unwrap_or_default());
    let bind = move |name, get: fn(&Choices, &Layout) -> String, set: fn(&mut Choices, &str)| {
        let get = move || get(&model.choices.read(), &layout.read());
        Binding::new(name, get, move |key| model.choose(&|choices| set(choices, key)))
    };
    let tab = bind(
        "sheet",
        |_, layout| layout.tab.to_string(),
        |choices, key| {
            *choices = Choices { tab: key.parse().ok(), ..Choices::default() };
        },
    );
    let unit = bind(
        "length-unit",
        |choices, _| text_of(choices.unit),
        |choices, key| choices.unit = key.parse().ok(),
    );
    let mark = bind(
        "decimal-mark",
        |choices, _| text_of(choices.decimal_mark),
        |choices, key| choices.decimal_mark = key.parse().ok(),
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
        layout
            .get()
            .tabs
            .into_iter()
            .enumerate()
            .map(|(place, name)| (place.to_string(), name))
            .collect::<Vec<_>>()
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
                    <Column model layout place />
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
fn Column(model: ImportModel, layout: LastingMemo<Layout>, place: usize) -> impl IntoView {
    let column = LastingMemo::new(move || layout.read().columns.get(place).cloned());
    let choose = move |key: &str| {
        let Ok(role) = key.parse() else { return };
        let roles = layout.read().roles_with(place, role);
        // The menu shows the choice at once, and the units follow.
        for (column, role) in
            model.layout.write().iter_mut().flat_map(|it| it.columns.iter_mut().zip(&roles))
        {
            column.role = *role;
        }
        model.choose(&|choices| choices.roles.clone_from(&roles));
    };
    let binding = Binding::new("column", move || text_of(column.get().map(|it| it.role)), choose);
    let roles: Vec<_> = Role::all().map(|role| (role.to_string(), role.label().into())).collect();
    let heading = move || column.get().map(|it| it.heading);
    view! {
        <div role="group" aria-label=heading>
            <p>
                <bdi>
                    <strong>{heading}</strong>
                </bdi>
                " "
                <bdi class="detail">{move || column.get().map(|it| it.example)}</bdi>
            </p>
            <Select label="Becomes" class="unlabeled" binding choices=roles />
        </div>
    }
}
