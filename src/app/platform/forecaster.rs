//! The page's end of the worker that plays fights out, which is `src/forecaster.rs`.

use std::cell::RefCell;
use std::rc::Rc;

use tall_order::forecast::{Question, Reply};

use super::worker::{Worker, WorkerError};

type OnReply = Rc<dyn Fn(Result<Reply, WorkerError>)>;

#[derive(Default)]
struct Forecaster {
    /// Started by the first question, and again by the first after a failure.
    worker: Option<Worker>,
    has_failed: bool,
    last_id: u32,
    listeners: Vec<(u32, OnReply)>,
}

thread_local! {
    static FORECASTER: RefCell<Forecaster> = RefCell::default();
}

/// A question that has been asked. Dropping it stops the work, and the replies.
pub struct Asked(u32);

pub fn ask(
    question: &Question,
    on_reply: impl Fn(Result<Reply, WorkerError>) + 'static,
) -> Result<Asked, WorkerError> {
    FORECASTER.with_borrow_mut(|forecaster| {
        let worker = match forecaster.worker.take() {
            Some(worker) if !forecaster.has_failed => worker,
            _ => Worker::start("tall-order-forecaster", pass_on)?,
        };
        forecaster.has_failed = false;
        forecaster.last_id += 1;
        let id = forecaster.last_id;
        worker.run(&[id.into(), serde_json::to_string(question).unwrap_or_default().into()]);
        forecaster.worker = Some(worker);
        forecaster.listeners.push((id, Rc::new(on_reply)));
        Ok(Asked(id))
    })
}

/// A reply goes to whoever asked, and a failure to everyone.
fn pass_on(message: Result<(u32, Reply), WorkerError>) {
    let listeners = FORECASTER.with_borrow_mut(|forecaster| {
        forecaster.has_failed |= message.is_err();
        forecaster.listeners.clone()
    });
    for (listener_id, listener) in listeners {
        match &message {
            Ok((id, reply)) if *id == listener_id => listener(Ok(reply.clone())),
            Ok(_) => {}
            Err(error) => listener(Err(*error)),
        }
    }
}

impl Drop for Asked {
    fn drop(&mut self) {
        FORECASTER.with_borrow_mut(|forecaster| {
            forecaster.listeners.retain(|(id, _)| *id != self.0);
            if let Some(worker) = &forecaster.worker {
                worker.run(&[self.0.into()]);
            }
        });
    }
}
