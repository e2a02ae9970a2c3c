//! The units screen: the roster beside the unit being edited.

mod editor;
mod received;
pub mod stat_scale;
mod weapons;

use tall_order::InputError;
use tall_order::campaign::UnitField;
use tall_order::rules::Sizes;

use crate::app::dialogs::{backup, import};
use crate::app::prelude::*;

fn unit(id: Id) -> Option<Arc<Unit>> {
    app().table(|table| table.unit(id).cloned())
}

/// Saves a change to a unit at once, unless it is refused.
fn edit(
    id: Id,
    what: &str,
    edit: &dyn Fn(&mut Unit) -> Result<(), InputError>,
) -> Result<(), InputError> {
    if let Some(mut unit) = unit(id).map(Arc::unwrap_or_clone) {
        edit(&mut unit)?;
        app().act(|change| change.typed().edit_unit(id, what, unit));
    }
    Ok(())
}

pub fn bind_unit(id: Id, field: UnitField) -> Binding {
    let get = move || unit(id).map(|unit| field.get(&unit)).unwrap_or_default();
    Binding::checked(field.key(), get, move |text| {
        edit(id, field.label(), &|unit| field.set(unit, text))
    })
}

pub fn screen() -> Piece {
    let chosen = app().route.unit;
    let search = RwSignal::new(String::new());
    let last_open = StoredValue::new(None);
    // A wide screen always has a unit open. A narrow one shows the list or the unit.
    let open = Derived::new(move || {
        let exists = |id: &Id| unit(*id).is_some();
        let first = || app().table(|table| table.units().next().map(|(id, _)| id));
        last_open.set_value(
            chosen.get().filter(exists).or(last_open.get_value().filter(exists)).or_else(first),
        );
        last_open.get_value()
    });
    let choose = move |id| {
        chosen.set(Some(id));
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    let create = move || {
        let new = Unit { sizes: Sizes::human_length().into(), ..Unit::default() };
        app().act(|change| change.add_units(&[Arc::new(new)])).into_iter().for_each(choose);
        search.set(String::new());
    };
    let has_samples = || app().table(|table| table.units().any(|(_, unit)| unit.sample));
    let remove_samples = || {
        app().act(|change| change.remove_samples());
        app().offer_undo("Removed the sample units.");
    };
    let roster = vec![
        group(
            "row",
            vec![search_field(search), Button::new("New unit", create).icon(icon::PLUS).view()],
        ),
        unit_rows(
            Derived::new(move || search.get()),
            Arc::new(move |id| open.get() == Some(id)),
            Arc::new(choose),
        ),
        when(has_samples, move || {
            Button::new("Remove the sample units", remove_samples)
                .icon(icon::TRASH)
                .class("plain")
                .view()
        }),
    ];
    let editor = fresh(
        move || format!("{:?}", open.get()),
        move || match open.get() {
            Some(id) => editor::editor(id),
            None => group(
                "editor plate",
                vec![note(
                    "No units yet. Make one with New unit, or import a spreadsheet or a backup.",
                )],
            ),
        },
    );
    let transfer = vec![
        Button::new("Import", import::open).icon(icon::IMPORT).class("large").view(),
        Button::new("Back up", backup::open).icon(icon::EXPORT).class("large strong").view(),
    ];
    let is_editing =
        move || (chosen.get().is_some() && chosen.get() == open.get()).then(String::new);
    view! {
        <div class="units screen" data-editing=is_editing>
            {received::received()}
            {group("roster", roster)}
            {editor}
            {group("bar", vec![live(backup::status), group("buttons", transfer)])}
        </div>
    }
    .erase()
}
