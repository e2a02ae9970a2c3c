//! Signals that outlive their readers.
//!
//! Leptos leaves a reader on a signal's list after the reader has gone. Over an evening the lists
//! would grow with every screen, and slow each keystroke.

use std::ops::Deref;

use leptos::prelude::{Read, ReadUntracked, RwSignal, on_cleanup};
use leptos::reactive::graph::{AnySource, Observer, Source, ToAnySource};

/// Takes the current reader off the list of `source` when its part of the page goes.
pub(super) fn unsubscribe_on_cleanup(source: AnySource) {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || source.remove_subscriber(&reader));
    }
}

/// A signal that lasts as long as the tab. Follow it with `read` or `get`.
pub struct Lasting<T>(RwSignal<T>);

impl<T> Clone for Lasting<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Lasting<T> {}

impl<T: Default + Send + Sync + 'static> Default for Lasting<T> {
    fn default() -> Self {
        Self(RwSignal::default())
    }
}

impl<T> Deref for Lasting<T> {
    type Target = RwSignal<T>;

    fn deref(&self) -> &RwSignal<T> {
        &self.0
    }
}

impl<T: Send + Sync + 'static> Lasting<T> {
    pub fn read(self) -> <RwSignal<T> as ReadUntracked>::Value {
        unsubscribe_on_cleanup(self.0.to_any_source());
        self.0.read()
    }

    pub fn get(self) -> T
    where
        T: Clone,
    {
        T::clone(&self.read())
    }
}
