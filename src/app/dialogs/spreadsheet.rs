//! A spreadsheet's preview: the guesses to correct, the units found, and the rows skipped.

use tall_order::campaign::Record;
use tall_order::formats::sheet::{Columns, Import, Sheet};
use tall_order::notation::text_of;
use tall_order::{LengthUnit, SheetError, Skipped};

use super::import::{NO_ROOM, preview_table, refusal, will_fit};
use crate::app::browser::chance;
use crate::app::browser::pace::Pace;
use crate::app::prelude::*;

const ROWS_SHOWN: usize = 100;

pub fn preview(sheet: Arc<Sheet>) -> Piece {
    let columns = RwSignal::new(sheet.guess_columns());
    let headings: Options = sheet
        .headings()
        .into_iter()
        .enumerate()
        .map(|(place, name)| (place.to_string(), name))
        .collect();
    let bind = |name, get: fn(Columns) -> String, set: fn(&mut Columns, &Sheet, &str)| {
        let sheet = sheet.clone();
        Binding::new(
            name,
            move || get(columns.get()),
            move |key| set(&mut columns.write(), &sheet, key),
        )
    };
    let column = |label, binding| {
        let headings = headings.clone();
        select(label, binding, move || headings.clone())
    };
    let length = bind(
        "length-column",
        |columns| columns.length.to_string(),
        |columns, sheet, key| {
            columns.length = key.parse().unwrap_or(0);
            columns.unit = sheet.unit_of(columns.length);
        },
    );
    let unit = bind(
        "length-unit",
        |columns| text_of(columns.unit),
        |columns, _, key| columns.unit = key.parse().ok(),
    );
    let choices = vec![
        column(
            "Names are in",
            bind(
                "name-column",
                |columns| columns.name.to_string(),
                |columns, _, key| columns.name = key.parse().unwrap_or(0),
            ),
        ),
        column("Lengths are in", length),
        select("Bare numbers are", unit, || or_unset("Not stated", named_options::<LengthUnit>())),
    ];
    let join = bind(
        "join-repeats",
        |columns| u8::from(columns.join_repeats).to_string(),
        |columns, _, key| columns.join_repeats = key == "1",
    );

    let outcome = live(move || {
        let (found, sheet, columns) = (RwSignal::new(None), sheet.clone(), columns.get());
        leptos::task::spawn_local(async move {
            found.try_set(Some(read(&sheet, columns).await));
        });
        live(move || match found.get() {
            None => note("Reading…"),
            Some(Err(error)) => refusal(error.to_string()),
            Some(Ok((import, fits))) => summary(import, fits),
        })
    });
    group(
        "stack",
        vec![
            group("fields", choices),
            checkbox("Make one unit of rows with the same name", join),
            outcome,
        ],
    )
}

/// The units in the sheet, and whether they will fit in storage.
async fn read(sheet: &Sheet, columns: Columns) -> Result<(Arc<Import>, bool), SheetError> {
    let mut import = Import::new(sheet, columns)?;
    let mut read_row = || import.read_row(sheet, &app().history.read_untracked().campaign);
    Pace::new().try_repeat(&mut read_row).await?;
    let id = chance::clock();
    let fits =
        will_fit(&mut import.units.iter().map(|unit| Record::Unit(id, Some(unit.clone())))).await;
    Ok((Arc::new(import), fits))
}

fn summary(import: Arc<Import>, fits: bool) -> Piece {
    let lengthless = import.without_length();
    let counts = [
        (lengthless, "with no length"),
        (import.skipped.len() - lengthless, "skipped for other reasons"),
        (import.repeats, "repeating a name"),
        (import.already_saved, "already saved"),
    ];
    let mut tally = format!("{} with a length", counted(import.read, "row"));
    for (count, what) in counts.into_iter().filter(|(count, _)| *count > 0) {
        tally += &format!(" · {} {what}", grouped(&count));
    }
    let (units, label) = (import.clone(), counted(import.units.len(), "unit"));
    let button = Button::new(format!("Import {label}"), move || {
        if app().act(|change| change.add_units(&units.units)).is_some() {
            app().close();
            app().offer_undo(format!("Imported {label}."));
        }
    });
    let parts = vec![
        text("strong", tally),
        (!fits).then(|| refusal(NO_ROOM.into())).erase(),
        button.class("primary").disabled(!fits || import.units.is_empty()).view(),
        preview_table(&import.units),
        listed("Skipped rows", import.clone(), |import| &import.skipped),
        listed("Cells left out", import, |import| &import.left_out),
    ];
    group("stack", parts)
}

fn listed(title: &'static str, import: Arc<Import>, rows: fn(&Import) -> &Vec<Skipped>) -> Piece {
    let (count, limit) = (rows(&import).len(), RwSignal::new(ROWS_SHOWN));
    let body = live(move || {
        let line = |row: &Skipped| {
            note(format!(
                "Line {}, {}: {}",
                row.line,
                if row.name.is_empty() { "unnamed" } else { &row.name },
                row.reason
            ))
        };
        let more = (count > limit.get()).then(|| {
            Button::new("Show more", move || limit.update(|limit| *limit += ROWS_SHOWN)).view()
        });
        rows(&import).iter().take(limit.get()).map(line).chain(more).collect::<Vec<_>>().erase()
    });
    (count > 0).then(|| fold(title, grouped(&count).erase(), body)).erase()
}
