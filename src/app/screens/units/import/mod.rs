//! The one way in: paste or open anything, look it over, and save it.

mod columns;
mod model;
mod names;
mod proposal;
mod restore;
mod restore_model;
mod review;
mod save_bar;

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::formats::backup::LARGEST_BACKUP;
use tall_order::formats::import::ReadError;
use tall_order::notation::words::grouped;
use web_sys::{ClipboardEvent, Event, HtmlInputElement, MouseEvent};

use self::columns::Columns;
use self::model::{ImportModel, Stage};
use self::restore::Restore;
use self::review::ImportReview;
use crate::app::platform::page;
use crate::app::platform::time_slicer::soon;
use crate::app::stores::Messages;
use crate::app::ui::{Button, Dialog, ErrorText, icon};

/// In bytes. Laying out a longer paste in its box would freeze the page.
const LONGEST_SHOWN: usize = 20_000;
const WHAT_IS_READ: &str = "d00Lite and D&D 5e stat blocks as text, markdown or JSON; CSV, xlsx and ods spreadsheets; and backups. Up to 5,000 units and 10 MB, or 32 MB for a backup. Nothing changes until you confirm.";

#[component]
pub fn ImportButton() -> impl IntoView {
    let messages = expect_context::<Messages>();
    let is_open = RwSignal::new(false);
    // What was pasted outlasts a dialog that is closed by a slip.
    let text = RwSignal::new(String::new());
    let open = move || {
        messages.withdraw_undo();
        is_open.set(true);
    };
    let done = Callback::new(move |()| {
        is_open.set(false);
        text.set(String::new());
    });
    view! {
        <Button label="Import" icon=icon::IMPORT class="large" on_press=open />
        <Dialog title="Import" open=is_open holds_work=true on_close=move || is_open.set(false)>
            <Import text on_done=done />
        </Dialog>
    }
}

#[component]
fn Import(text: RwSignal<String>, on_done: Callback<()>) -> impl IntoView {
    let model = ImportModel::new();
    if !text.read_untracked().is_empty() {
        model.take(text.get_untracked().into_bytes());
    }
    let outcome = move || match model.stage.get() {
        Stage::Empty => view! { <p class="note">{WHAT_IS_READ}</p> }.into_any(),
        Stage::Reading => view! { <Progress model /> }.into_any(),
        Stage::Refused(message) => view! {
            <div role="alert">
                <ErrorText name="import" message=Some(message) />
            </div>
        }
        .into_any(),
        Stage::Backup(backup) => view! { <Restore backup on_done /> }.into_any(),
        Stage::Review(review) => view! { <ImportReview model review on_done /> }.into_any(),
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

#[component]
fn FileInput(model: ImportModel, text: RwSignal<String>) -> impl IntoView {
    let is_out_of_sight = RwSignal::new(text.read_untracked().len() > LONGEST_SHOWN);
    let long_paste = move || {
        if !is_out_of_sight.get() {
            return None;
        }
        Some(format!("You pasted {} lines.", grouped(&text.read().lines().count())))
    };
    let take = move |given: String, is_hidden: bool| {
        is_out_of_sight.set(is_hidden);
        text.set(given);
        // A keyboard's clipboard sends an event for each line, and only the last is worth reading.
        let turn = model.begin();
        soon(Box::new(move || {
            if model.is_current(turn) {
                model.take(text.get_untracked().into_bytes());
            }
        }));
    };
    let open = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        model.cancel();
        is_out_of_sight.set(false);
        text.set(String::new());
        if file.size() > LARGEST_BACKUP as f64 {
            return model.refuse(ReadError::OverEveryLimit.to_string());
        }
        let turn = model.begin();
        spawn_local(async move {
            let bytes = page::read_file(&file).await;
            if !model.is_current(turn) {
                return;
            }
            match bytes {
                Some(bytes) => model.take(bytes),
                None => model.refuse("The browser could not open that file.".into()),
            }
        });
    };
    let empty = |event: MouseEvent| event_target::<HtmlInputElement>(&event).set_value("");
    let paste = move |event: ClipboardEvent| {
        let pasted = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        if let Some(pasted) = pasted.filter(|pasted| pasted.len() > LONGEST_SHOWN) {
            event.prevent_default();
            take(pasted, true);
        }
    };
    view! {
        <label class="stack">
            "Paste stat blocks, cells or a backup"
            <textarea
                rows="3"
                autofocus
                data-typing=""
                spellcheck="false"
                placeholder=long_paste
                prop:value=move || if is_out_of_sight.get() { String::new() } else { text.get() }
                on:paste=paste
                on:input=move |event| take(event_target_value(&event), false)
            ></textarea>
        </label>
        // No `accept`: iOS would gray out files that it does not recognize. Emptying it lets the
        // same file be opened again after it has been edited.
        <label class="stack">
            "Or open a file" <input type="file" on:change=open on:click=empty />
        </label>
    }
}
