//! Editors for the three house tables.

use tall_order::rules::House;
use tall_order::rules::house::{MOST_ROWS, RowTable};

use crate::app::prelude::*;

pub fn editor(rule: Rule) -> Option<Piece> {
    // A link's tables are shown, but only the GM's own can be edited.
    if app().route.visit.read().is_some() {
        return None;
    }
    let (table, columns) = match rule {
        Rule::SubsizeTable => (RowTable::Subsizes, ["Subsize name", "MOV rating"]),
        Rule::Drives => (RowTable::Drives, ["Drive", "Multiplies MOV by"]),
        Rule::CalledShots => (RowTable::Parts, ["Body part", "Disadvantages"]),
        _ => return None,
    };
    let count = move || table.len(&app().house.read());
    let name = move || format!("the change to {}", rule.label().to_lowercase());
    let row = move |place: usize| {
        let cell = |column: usize| {
            let get = move || table.cells(&app().house.read(), place)[column].clone();
            let set = move |text: &str| {
                let mut changed = app().table(|table| House::clone(table.house()));
                table.set(&mut changed, place, column, text)?;
                app().set_house(&name(), true, &|house| house.clone_from(&changed));
                Ok(())
            };
            Field::new(columns[column], Binding::checked(rule.key(), get, set))
                .class("unlabeled")
                .view()
        };
        let remove = move || {
            app().set_house(&name(), false, &|house| table.remove(house, place));
            app().offer_undo("Removed the row.");
        };
        let edge = match table {
            RowTable::Subsizes => text("subsize", format!(".{}", place + 1)),
            _ => Button::new("Remove row", remove).only_icon(icon::TRASH).class("plain").view(),
        };
        group("house-row", vec![cell(0), cell(1), edge])
    };
    Some(fresh(
        move || count().to_string(),
        move || {
            let add = Button::new("Add row", move || {
                app().set_house(&name(), false, &|house| table.add(house))
            })
            .icon(icon::PLUS)
            .class("dashed");
            let mut parts =
                vec![group("house-row", columns.map(|column| text("label", column)).into())];
            parts.extend((0..count()).map(row));
            parts.extend(
                (table != RowTable::Subsizes).then(|| add.disabled(count() >= MOST_ROWS).view()),
            );
            group("house-table", parts)
        },
    ))
}
