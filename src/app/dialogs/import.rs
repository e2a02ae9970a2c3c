//! Taking in a file or pasted text, and handing it to the right preview.

use tall_order::SheetError;
use tall_order::campaign::Record;
use tall_order::formats::LARGEST_FILE;
use tall_order::formats::backup::Backup;
use tall_order::formats::sheet::{Sheet, SheetReader};

use super::{restore, spreadsheet};
use crate::app::browser::pace::Pace;
use crate::app::browser::{page, store};
use crate::app::prelude::*;

const UNITS_SHOWN: usize = 8;
pub const NO_ROOM: &str = "This will not fit in this browser’s storage, so nothing was changed. Delete some units, or bring in fewer.";

#[derive(Clone, Default)]
enum Source {
    #[default]
    Nothing,
    Reading,
    Refused(String),
    Backup(Arc<Backup>),
    Sheet(Arc<Sheet>),
}

pub fn open() {
    app().open("Import", || {
        let source = RwSignal::new(Source::Nothing);
        // Only the last thing given is shown, however long the others take to read.
        let turn = StoredValue::new(0);
        let take = move |file: Option<web_sys::File>, pasted: String| {
            *turn.write_value() += 1;
            let mine = turn.get_value();
            source.set(Source::Reading);
            leptos::task::spawn_local(async move {
                let read = match file {
                    Some(file) if file.size() > LARGEST_FILE as f64 => Err(SheetError::TooLarge.to_string()),
                    Some(file) => match page::read_file(&file).await {
                        Some(bytes) => read(bytes).await,
                        None => Err("The browser could not open that file.".into()),
                    },
                    None if pasted.trim().is_empty() => Ok(Source::Nothing),
                    None => read(pasted.into_bytes()).await,
                };
                if turn.try_get_value() == Some(mine) {
                    source.set(read.unwrap_or_else(Source::Refused));
                }
            });
        };
        let on_file = move |event| {
            let input = event_target::<web_sys::HtmlInputElement>(&event);
            take(input.files().and_then(|files| files.get(0)), String::new());
        };
        let preview = live(move || {
            let source = source.get();
            live(move || match source.clone() {
                Source::Nothing => note("Up to 10 MB and 5,000 units. Nothing changes until you confirm."),
                Source::Reading => note("Reading…"),
                Source::Refused(message) => refusal(message),
                Source::Backup(backup) => untrack(|| restore::preview(backup)),
                Source::Sheet(sheet) => untrack(|| spreadsheet::preview(sheet)),
            })
        });
        // No `accept`: iOS would gray out files that it does not recognize.
        view! {
            <label class="stack">"A backup or a CSV file"<input type="file" on:change=on_file /></label>
            <label class="stack">
                "Or paste a backup, or cells from a spreadsheet"
                <textarea rows="2" data-typing="" spellcheck="false" on:input=move |event| take(None, event_target_value(&event))></textarea>
            </label>
            {preview}
        }
        .erase()
    });
}

async fn read(bytes: Vec<u8>) -> Result<Source, String> {
    let mut pace = Pace::new();
    if Backup::is_likely(&bytes) {
        let text = str::from_utf8(&bytes)
            .map_err(|_| "This backup is not UTF-8 text. Export it again.")?;
        pace.rest().await;
        let mut backup = Backup::open(text).map_err(|error| error.to_string())?;
        pace.repeat(&mut || backup.read_record()).await;
        return Ok(Source::Backup(Arc::new(backup)));
    }
    let mut reader = SheetReader::new(bytes).map_err(|error| error.to_string())?;
    let rows = pace.try_repeat(&mut || reader.read_row()).await;
    let sheet = rows.and_then(|()| reader.finish()).map_err(|error| error.to_string())?;
    Ok(Source::Sheet(Arc::new(sheet)))
}

pub fn refusal(message: String) -> Piece {
    view! { <div role="alert">{error_text("import", message)}</div> }.erase()
}

/// Whether storage has room for these records.
pub async fn will_fit(records: &mut dyn Iterator<Item = Record>) -> bool {
    let mut growth = 0;
    Pace::new()
        .repeat(&mut || records.next().map(|record| growth += store::growth(&record)).is_some())
        .await;
    store::has_room_for(growth)
}

pub fn preview_table(units: &[Arc<Unit>]) -> Piece {
    let row = |unit: &Arc<Unit>| {
        vec![
            unit.title(),
            unit.sizes.length().to_string(),
            unit.sizes.label(app().rules.get()),
            unit_summary(unit),
        ]
    };
    let mut rows = vec![["Name", "Length", "Size", "Stats"].map(String::from).into()];
    rows.extend(units.iter().take(UNITS_SHOWN).map(row));
    let more = units
        .len()
        .checked_sub(UNITS_SHOWN)
        .filter(|more| *more > 0)
        .map(|more| note(format!("and {} more", grouped(&more))));
    vec![data_table("Units to add", rows), more.erase()].erase()
}
