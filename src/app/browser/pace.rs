//! Lets long work give way to the page.

use gloo_timers::future::TimeoutFuture;
use js_sys::Date;
use leptos::prelude::request_animation_frame;

const SLICE_MS: f64 = 30.0;

/// Runs in a task of its own. A forgotten `Timeout` would do so too, but is never freed.
pub fn soon(run: Box<dyn FnOnce()>) {
    leptos::task::spawn_local(async {
        TimeoutFuture::new(0).await;
        run();
    });
}

pub fn after_paint(run: Box<dyn FnOnce()>) {
    request_animation_frame(|| soon(run));
}

pub struct Pace {
    since: f64,
}

impl Pace {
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

    /// As [`Self::repeat`], but it stops at the first error.
    pub async fn try_repeat<E>(
        &mut self,
        step: &mut dyn FnMut() -> Result<bool, E>,
    ) -> Result<(), E> {
        let mut more = Ok(true);
        self.repeat(&mut || {
            more = step();
            matches!(more, Ok(true))
        })
        .await;
        more.map(drop)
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
