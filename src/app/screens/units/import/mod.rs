//! The one way in: paste or open anything, look it over, and save it.

mod columns;
mod file_input;
mod model;
mod names;
mod proposal;
mod restore;
mod restore_model;
mod review;
mod save_bar;

use leptos::prelude::*;
use tall_order::campaign::Id;
use wasm_split_helpers::wasm_split;

use self::columns::Columns;
use self::file_input::FileInput;
use self::model::{ImportModel, ImportStep};
use self::restore::Restore;
use self::review::ImportReview;
use crate::app::platform::page;
use crate::app::stores::Messages;
use crate::app::ui::{Button, Dialog, ErrorText, Fetched, FetchedView};

const WHAT_IS_READ: &str = "d00Lite and D&D 5e stat blocks as text, markdown or JSON; CSV, xlsx and ods spreadsheets; and backups. Up to 5,000 units and 10 MB, or 32 MB for a backup. Nothing changes until you confirm.";

#[component]
pub fn ImportDialog(
    is_open: RwSignal<bool>,
    /// Told once units are saved. It is given the unit's id, if there was only one.
    #[prop(into)]
    on_imported: Callback<Option<Id>>,
) -> impl IntoView {
    // What was pasted outlasts a dialog that is closed by a slip.
    let text = RwSignal::new(String::new());
    let on_done = Callback::new(move |()| {
        is_open.set(false);
        text.set(String::new());
    });
    view! {
        <Dialog title="Import" open=is_open holds_work=true on_close=move || is_open.set(false)>
            <Fetched fetch=move || fetch_import(text, on_done, on_imported) />
        </Dialog>
    }
}

#[wasm_split(units, fallible)]
fn fetch_import(
    text: RwSignal<String>,
    on_done: Callback<()>,
    on_imported: Callback<Option<Id>>,
) -> FetchedView {
    Ok(ViewFn::from(move || view! { <Import text on_done on_imported /> }))
}

#[component]
fn Import(
    text: RwSignal<String>,
    on_done: Callback<()>,
    on_imported: Callback<Option<Id>>,
) -> impl IntoView {
    expect_context::<Messages>().withdraw_undo();
    page::focus(".import textarea");
    let on_saved = Callback::new(move |only| {
        on_done.run(());
        on_imported.run(only);
    });
    let model = ImportModel::new();
    if !text.read_untracked().is_empty() {
        model.take(text.get_untracked().into_bytes());
    }
    let outcome = move || match model.stage.get() {
        ImportStep::Empty => view! { <p class="note">{WHAT_IS_READ}</p> }.into_any(),
        ImportStep::Reading => view! { <Progress model /> }.into_any(),
        ImportStep::Refused(message) => view! {
            <div role="alert">
                <ErrorText name="import" message=Some(message) />
            </div>
        }
        .into_any(),
        ImportStep::Backup(backup) => view! { <Restore backup on_done /> }.into_any(),
        ImportStep::Review(review) => view! { <ImportReview model review on_saved /> }.into_any(),
    };
    view! {
        <div class="import">
            <FileInput model text />
            <Show when=move || model.layout.read().is_some()>
                <Columns model />
            </Show>
            {outcome}
        </div>
    }
}

#[component]
fn Progress(model: ImportModel) -> impl IntoView {
    let done = move || model.progress.get().map(|(done, _)| done);
    let total = move || model.progress.get().map(|(_, total)| total);
    view! {
        <div class="row import-progress">
            <progress aria-label="Reading" value=done max=total></progress>
            <Button label="Cancel" on_press=move || model.cancel() />
        </div>
    }
}
