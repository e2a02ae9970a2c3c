//! Lets long work give way to the page.

use gloo_timers::future::TimeoutFuture;
use js_sys::{Date, Promise};
use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::odds::Work;
use tall_order::rules::{Blocked, Known};
use wasm_bindgen_futures::JsFuture;

use super::lasting::LastingMemo;

const SLICE_MS: f64 = 30.0;

/// Runs in a task of its own. A forgotten `Timeout` would do so too, but is never freed.
pub fn soon(run: Box<dyn FnOnce()>) {
    spawn_local(async {
        TimeoutFuture::new(0).await;
        run();
    });
}

/// Ends once what has changed so far is on screen.
pub async fn painted() {
    let frame = Promise::new(&mut |done, _| _ = window().request_animation_frame(&done));
    let _ = JsFuture::from(frame).await;
    TimeoutFuture::new(0).await;
}

/// The result of the work that `start` gives, which is pending until it is known. Ordinary dice are
/// known at once. The work starts over whenever a signal that `start` read changes.
pub fn sliced<T: Clone + PartialEq + Send + Sync + 'static>(
    start: impl Fn() -> Known<Work<T>> + Send + Sync + 'static,
) -> LastingMemo<Known<T>> {
    let running = LastingMemo::new(move || {
        let mut work = start()?;
        let result = RwSignal::new(work.advance());
        let mut step = move || {
            // The signal is disposed of when the work starts over, which ends this.
            if result.is_disposed() {
                return false;
            }
            let Some(found) = work.advance() else { return true };
            result.set(Some(found));
            false
        };
        if result.read_untracked().is_none() {
            spawn_local(async move {
                let mut time_slicer = TimeSlicer::new();
                time_slicer.rest().await;
                time_slicer.repeat(&mut step).await;
            });
        }
        Ok(result)
    });
    LastingMemo::new(move || running.get()?.try_get().flatten().ok_or(Blocked::Pending))
}

/// How many of a list's rows to draw. It rises to `count` by a batch in each frame, so that drawing
/// a long list never blocks the page.
pub fn in_batches(
    batch: usize,
    count: impl Fn() -> usize + Send + Sync + 'static,
) -> LastingMemo<usize> {
    let count = LastingMemo::new(count);
    let allowed = RwSignal::new(batch);
    Effect::new(move || {
        if allowed.get() < count.get() {
            let next = allowed.get() + batch;
            spawn_local(async move {
                painted().await;
                allowed.try_set(next);
            });
        }
    });
    LastingMemo::new(move || allowed.get().min(count.get()))
}

pub struct TimeSlicer {
    since: f64,
}

impl TimeSlicer {
    pub fn new() -> Self {
        Self { since: Date::now() }
    }

    pub fn is_spent(&self) -> bool {
        Date::now() - self.since > SLICE_MS
    }

    pub async fn rest(&mut self) {
        TimeoutFuture::new(0).await;
        self.since = Date::now();
    }

    /// Calls `step` until it returns false, resting whenever a slice of time is spent.
    pub async fn repeat(&mut self, step: &mut dyn FnMut() -> bool) {
        while step() {
            if self.is_spent() {
                self.rest().await;
            }
        }
    }
}
