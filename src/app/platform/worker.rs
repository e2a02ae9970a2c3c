//! One of the app's other binaries, running beside the page. `static/reader.js` loads it.

use js_sys::Array;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

#[derive(Clone, Copy, Debug)]
pub enum WorkerError {
    NotFetched,
    /// It panicked, or ran out of memory.
    Stopped,
}

/// Dropping it stops whatever it is doing.
pub struct Worker {
    worker: web_sys::Worker,
    _listener: Closure<dyn Fn(MessageEvent)>,
}

impl Worker {
    /// Starts to fetch the binary. Jobs may be given at once, and wait for it.
    pub fn start<Reply: DeserializeOwned>(
        binary: &str,
        on_reply: impl Fn(Result<Reply, WorkerError>) + 'static,
    ) -> Result<Self, WorkerError> {
        let worker = web_sys::Worker::new("reader.js").map_err(|_| WorkerError::NotFetched)?;
        let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            // An error's event has no data.
            on_reply(match event.data().as_string().as_deref() {
                None | Some("not fetched") => Err(WorkerError::NotFetched),
                Some(json) => serde_json::from_str(json).map_err(|_| WorkerError::Stopped),
            });
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        let _ = worker.post_message(&binary.into());
        Ok(Self { worker, _listener: listener })
    }

    /// Calls the binary's `run` with these arguments.
    pub fn run(&self, arguments: &[JsValue]) {
        let _ = self.worker.post_message(&Array::from_iter(arguments));
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
