//! Long sums, done a slice at a time so that a thousand dice cannot freeze the page.
//!
//! They are written as `async` functions only to be able to pause. Nothing here waits on anything.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// In additions, or work that costs as much. Any dice rolled at a table fit in one slice.
const SLICE: usize = 100_000;

pub struct Work<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Work<T> {
    pub(crate) fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Does one slice, and gives the result if that was the last. It must not be called again then.
    pub fn advance(&mut self) -> Option<T> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.advance() {
                return result;
            }
        }
    }
}

/// Counts the work done, and pauses after each slice of it.
#[derive(Default)]
pub(crate) struct Budget(usize);

impl Budget {
    pub fn spend(&mut self, additions: usize) -> impl Future<Output = ()> {
        self.0 += additions;
        poll_fn(|_| {
            if self.0 < SLICE {
                return Poll::Ready(());
            }
            self.0 = 0;
            Poll::Pending
        })
    }
}

/// Ends a slice, for work that keeps its own count.
pub(crate) async fn pause() {
    Budget::default().spend(SLICE).await;
}
