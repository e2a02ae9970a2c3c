//! The worker that reads files, so that the page neither waits for them nor carries their readers.
//!
//! The page sends `[request, file]`, as JSON and bytes. The worker answers with [`Reply`]s as JSON.

use js_sys::{Array, Date, Uint8Array};
use tall_order::formats::import::{self, Reply};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// How long to leave between reports of progress, in milliseconds.
const REPORT_EVERY: f64 = 100.0;

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(reply: &Reply) {
    let text = serde_json::to_string(reply).unwrap_throw();
    scope().post_message(&text.into()).unwrap_throw();
}

fn answer(event: MessageEvent) {
    let message: Array = event.data().unchecked_into();
    let choices = serde_json::from_str(&message.get(0).as_string().unwrap_throw()).unwrap_throw();
    let file = Uint8Array::new(&message.get(1)).to_vec();
    let mut reported = Date::now();
    let outcome = import::read(&file, &choices, &mut |done, total| {
        if Date::now() - reported > REPORT_EVERY {
            reported = Date::now();
            send(&Reply::Progress { done, total });
        }
    });
    Reply::all(outcome).iter().for_each(send);
}

fn main() {
    let listener = Closure::<dyn Fn(MessageEvent)>::new(answer).into_js_value();
    scope().set_onmessage(Some(listener.unchecked_ref()));
    send(&Reply::Ready);
}
