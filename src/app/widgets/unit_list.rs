//! Saved units as a list to search and choose from.

use tall_order::rules::d00::scale::Scale;

use crate::app::prelude::*;

/// How many rows are drawn at first, and added by each "Show more".
const PAGE: usize = 24;

pub fn search_field(search: RwSignal<String>) -> Piece {
    let placeholder =
        || format!("Search {}", counted(app().table(|table| table.units().len()), "unit"));
    let field = Field::new("Search units", Binding::signal("search", search)).class("unlabeled");
    group("search", vec![icon(icon::SEARCH), field.placeholder(placeholder).view()])
}

/// `40 ft · 26 Giant BP · hero`
pub fn unit_summary(unit: &Unit) -> String {
    let (rules, saved) = (app().rules.get(), Combatant::saved(unit));
    let scale = Some(saved.bp_magnitude())
        .filter(|scale| rules == RuleSet::Scale && *scale != Scale::Medium);
    format!(
        "{} · {} {}{}{}",
        app().system.get().show(unit.sizes.length().meters()),
        grouped(&saved.full(rules)),
        scale.map(|scale| format!("{} ", scale.name())).unwrap_or_default(),
        rules.pool(),
        if unit.hero { " · hero" } else { "" },
    )
}

#[derive(Clone, PartialEq)]
struct Row {
    id: Id,
    unit: Arc<Unit>,
    copies: usize,
    is_chosen: bool,
}

/// The units that match `search`, smallest first, under the names of their scales.
pub fn unit_rows(
    search: Derived<String>,
    is_chosen: Arc<dyn Fn(Id) -> bool + Send + Sync>,
    choose: Arc<dyn Fn(Id) + Send + Sync>,
) -> Piece {
    let limit = RwSignal::new(PAGE);
    let found = Derived::new(move || {
        app().table(|table| {
            let row = |(id, unit): (Id, &Arc<Unit>)| Row {
                id,
                unit: unit.clone(),
                copies: table.copies(id).count(),
                is_chosen: is_chosen(id),
            };
            table.search(&search.read()).take(limit.get() + 1).map(row).collect::<Vec<_>>()
        })
    })
    .quiet();
    let count = Derived::new(move || found.read().len().min(limit.get()));
    // Each place follows its own row, so that a keystroke redraws one row and not the list.
    let place = move |place: usize| {
        let choose = choose.clone();
        let row = Derived::new(move || {
            let found = found.read();
            let above = place.checked_sub(1).and_then(|above| Some(found.get(above)?.unit.clone()));
            found.get(place).map(|row| (row.clone(), above))
        });
        live(move || {
            row.get().map(|(row, above)| draw_row(row, above.as_deref(), choose.clone())).erase()
        })
    };
    let list = rows(count, Arc::new(place));
    let more = when(
        move || found.read().len() > limit.get(),
        move || Button::new("Show more", move || limit.update(|limit| *limit += PAGE)).view(),
    );
    let none = when(move || found.read().is_empty(), || note("No units found."));
    group("unit-list", vec![list, more, none])
}

fn draw_row(
    Row { id, unit, copies, is_chosen }: Row,
    above: Option<&Unit>,
    choose: Arc<dyn Fn(Id) + Send + Sync>,
) -> Piece {
    let scale_of =
        |unit: &Unit| unit.sizes.scale().map_or_else(|off| off.label(), |size| size.scale().name());
    let heading =
        (above.map(scale_of) != Some(scale_of(&unit))).then(|| text("caption", scale_of(&unit)));
    let in_fight = match copies {
        0 => String::new(),
        1 => "In fight".into(),
        _ => format!("{copies} in fight"),
    };
    let face = vec![
        figure_icon(unit.figure()),
        group("who", vec![text("name", unit.title()), text("detail", unit_summary(&unit))]),
        text("detail", in_fight),
        text("size", unit.sizes.label(app().rules.get())),
    ];
    let button =
        Button::showing(face.erase(), move || choose(id)).class("unit-row").pressed(is_chosen);
    vec![heading.erase(), button.view()].erase()
}
