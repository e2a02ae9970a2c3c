//! The page's end of the two workers that read files, which are in `src/readers`.

use std::cell::OnceCell;
use std::rc::Rc;

use js_sys::Uint8Array;
use tall_order::formats::import::{self, Reply};
use tall_order::formats::sheet::Choices;

use super::worker::{Worker, WorkerError};

type OnReply = Rc<dyn Fn(Reply)>;

/// Dropping it stops whatever it is reading.
pub struct Reader {
    text: Worker,
    /// Started by the first workbook.
    workbooks: OnceCell<Result<Worker, WorkerError>>,
    on_reply: OnReply,
}

impl Reader {
    /// Starts to fetch the worker that reads text.
    pub fn start(on_reply: impl Fn(Reply) + 'static) -> Result<Self, &'static str> {
        let on_reply: OnReply = Rc::new(on_reply);
        let text = start_worker("tall-order-reader", on_reply.clone()).map_err(message)?;
        Ok(Self { text, workbooks: OnceCell::new(), on_reply })
    }

    pub fn read(&self, file: &[u8], choices: &Choices) {
        let choices = serde_json::to_string(choices).unwrap_or_default();
        let arguments = [choices.into(), Uint8Array::from(file).into()];
        if !import::is_workbook(file) {
            return self.text.run(&arguments);
        }
        let start = || start_worker("tall-order-reader-workbooks", self.on_reply.clone());
        match self.workbooks.get_or_init(start) {
            Ok(workbooks) => workbooks.run(&arguments),
            Err(error) => {
                // Later, as any other reply is, because the caller may answer it by dropping this.
                let refusal = Reply::Refused(message(*error).into());
                let on_reply = self.on_reply.clone();
                wasm_bindgen_futures::spawn_local(async move { on_reply(refusal) });
            }
        }
    }
}

fn start_worker(binary: &str, on_reply: OnReply) -> Result<Worker, WorkerError> {
    Worker::start(binary, move |reply: Result<Reply, WorkerError>| {
        on_reply(reply.unwrap_or_else(|error| Reply::Refused(message(error).into())));
    })
}

fn message(error: WorkerError) -> &'static str {
    match error {
        WorkerError::NotFetched => {
            "The reader could not be fetched. Try again when you are online."
        }
        WorkerError::Stopped => "The reader stopped on this file. Try a smaller part of it.",
    }
}
