//! The worker that plays fights out, so that the page never waits for a forecast.
//!
//! `static/reader.js` calls [`resume`] for as long as there is work. Messages from the page arrive
//! between those calls, so a question that is out of date is dropped within one slice.

use std::cell::RefCell;

use tall_order::forecast::{Question, Topic};
use tall_order::odds::Work;
use wasm_bindgen::prelude::*;

struct Job {
    id: u32,
    /// The answer itself goes ahead of curves.
    is_urgent: bool,
    work: Work<()>,
}

thread_local! {
    static JOBS: RefCell<Vec<Job>> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(text: &str);
}

/// Takes a question as JSON, or with none drops the one that has this id. Each reply is posted as
/// JSON, after the id.
#[wasm_bindgen]
pub fn run(id: u32, question: Option<String>) {
    let Some(question) = question else {
        return JOBS.with_borrow_mut(|jobs| jobs.retain(|job| job.id != id));
    };
    let question: Question = serde_json::from_str(&question).unwrap_throw();
    let is_urgent = question.topic == Topic::WhoWins;
    let work = question.work(move |reply| {
        post_message(&serde_json::to_string(&(id, reply)).unwrap_throw());
    });
    JOBS.with_borrow_mut(|jobs| jobs.push(Job { id, is_urgent, work }));
}

/// Does a slice of the work, and gives whether there is more.
#[wasm_bindgen]
pub fn resume() -> bool {
    JOBS.with_borrow_mut(|jobs| {
        let next = jobs.iter().position(|job| job.is_urgent).unwrap_or(0);
        if jobs.get_mut(next).and_then(|job| job.work.advance()).is_some() {
            jobs.remove(next);
        }
        !jobs.is_empty()
    })
}

fn main() {}
