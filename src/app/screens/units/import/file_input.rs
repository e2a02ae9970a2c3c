//! Where a file is pasted or opened.

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::formats::backup::LARGEST_BACKUP;
use tall_order::formats::import::ReadError;
use tall_order::notation::words::grouped;
use web_sys::{ClipboardEvent, Event, HtmlInputElement, MouseEvent};

use super::model::ImportModel;
use crate::app::platform::page;
use crate::app::platform::time_slicer::soon;

/// In bytes. Laying out a longer paste in its box would freeze the page.
const LONGEST_SHOWN: usize = 20_000;

#[component]
pub fn FileInput(model: ImportModel, text: RwSignal<String>) -> impl IntoView {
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
