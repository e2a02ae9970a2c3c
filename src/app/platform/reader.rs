//! The page's end of the worker that reads files.

use js_sys::{Array, Uint8Array};
use tall_order::formats::import::Reply;
use tall_order::formats::sheet::Choices;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

const UNAVAILABLE: &str = "The reader could not be fetched. Try again when you are online.";

/// Dropping it stops whatever it is reading.
pub struct Reader {
    worker: Worker,
    _listener: Closure<dyn Fn(MessageEvent)>,
}

impl Reader {
    /// The first call fetches the worker.
    pub fn start(on_reply: impl Fn(Reply) + 'static) -> Result<Self, &'static str> {
        let worker = Worker::new("reader.js").map_err(|_| UNAVAILABLE)?;
        let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            // An error's event has no data.
            let reply = event.data().as_string().and_then(|text| serde_json::from_str(&text).ok());
            on_reply(reply.unwrap_or_else(|| Reply::Refused(UNAVAILABLE.into())));
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Ok(Self { worker, _listener: listener })
    }

    pub fn read(&self, file: &[u8], choices: &Choices) {
        let choices = serde_json::to_string(choices).unwrap_or_default();
        let _ = self.worker.post_message(&Array::of2(&choices.into(), &Uint8Array::from(file)));
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
