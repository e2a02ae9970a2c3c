//! Signals and memos that outlive their readers.
//!
//! Leptos leaves a reader on its source's list after the reader has gone. Over an evening the lists
//! would grow with every screen and every turn, and slow each keystroke.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::reactive::graph::{AnySource, Observer, Source, ToAnySource};

/// Takes the current reader off the list of `source` when its part of the page goes.
fn unsubscribe_on_cleanup(source: AnySource) {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || source.remove_subscriber(&reader));
    }
}

/// An `RwSignal` that forgets readers that have gone.
pub struct Lasting<T> {
    value: StoredValue<T>,
    changed: Trigger,
}

impl<T> Clone for Lasting<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Lasting<T> {}

impl<T: Default + Send + Sync + 'static> Default for Lasting<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: Send + Sync + 'static> Lasting<T> {
    pub fn new(value: T) -> Self {
        Self { value: StoredValue::new(value), changed: Trigger::new() }
    }

    pub fn track(self) {
        unsubscribe_on_cleanup(self.changed.to_any_source());
        self.changed.track();
    }

    pub fn with<U>(self, read: impl FnOnce(&T) -> U) -> U {
        self.track();
        self.with_untracked(read)
    }

    pub fn with_untracked<U>(self, read: impl FnOnce(&T) -> U) -> U {
        read(&self.value.read_value())
    }

    pub fn get(self) -> T
    where
        T: Clone,
    {
        self.with(T::clone)
    }

    pub fn update(self, change: impl FnOnce(&mut T)) {
        change(&mut self.value.write_value());
        self.changed.notify();
    }

    pub fn set(self, value: T) {
        self.update(|old| *old = value);
    }
}

type Erased = Arc<dyn Any + Send + Sync>;

/// A `Memo` that forgets readers that have gone. Its value's type is erased inside, so that Leptos's
/// memo is compiled once and not for each type.
pub struct LastingMemo<T>(Memo<Erased>, PhantomData<fn() -> T>);

impl<T> Clone for LastingMemo<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for LastingMemo<T> {}

type Compute = Box<dyn Fn(Option<&Erased>) -> Erased + Send + Sync>;

fn erased_memo(compute: Compute) -> Memo<Erased> {
    Memo::new_with_compare(compute, |old, new| {
        old.zip(new).is_none_or(|(old, new)| !Arc::ptr_eq(old, new))
    })
}

fn follow(memo: Memo<Erased>) -> Option<Erased> {
    let value = memo.try_get()?;
    unsubscribe_on_cleanup(ArcMemo::from(memo).to_any_source());
    Some(value)
}

impl<T: Send + Sync + 'static> LastingMemo<T> {
    pub fn new(compute: impl Fn() -> T + Send + Sync + 'static) -> Self
    where
        T: PartialEq,
    {
        let keep_if_equal = move |old: Option<&Erased>| Self::or_same(old, compute());
        Self(erased_memo(Box::new(keep_if_equal)), PhantomData)
    }

    fn or_same(old: Option<&Erased>, new: T) -> Erased
    where
        T: PartialEq,
    {
        old.filter(|old| old.downcast_ref() == Some(&new)).cloned().unwrap_or_else(|| Arc::new(new))
    }

    pub fn track(self) {
        follow(self.0);
    }

    /// `None` once the part of the page that made it has gone.
    pub fn try_read(self) -> Option<Arc<T>> {
        follow(self.0)?.downcast().ok()
    }

    /// It holds no lock, so a signal may be written while the value is in use.
    pub fn read(self) -> Arc<T> {
        self.try_read().expect("a memo is read only while its part of the page is shown")
    }

    pub fn get(self) -> T
    where
        T: Clone,
    {
        T::clone(&self.read())
    }
}

impl<T: Clone + Send + Sync + 'static> From<LastingMemo<T>> for Signal<T> {
    fn from(memo: LastingMemo<T>) -> Self {
        Signal::derive(move || memo.get())
    }
}
