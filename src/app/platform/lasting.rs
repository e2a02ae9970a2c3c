//! Signals and memos that outlive their readers.
//!
//! Leptos leaves a reader on its source's list after the reader has gone. Over an evening the lists
//! would grow with every screen and every turn, and slow each keystroke.

use std::any::Any;
use std::cell::Cell;
use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use leptos::prelude::*;
use leptos::reactive::graph::{AnySubscriber, Observer, Source};

/// Everything that has read one source, in the order of their ids.
#[derive(Default)]
struct Readers(Mutex<Vec<AnySubscriber>>);

impl Readers {
    /// Notes the effect or memo that is running. Before the list grows, the readers that have gone
    /// are taken off it and off the source's own. One that still exists is never taken off.
    fn add_current(&self, source: &dyn Source) {
        let Some(reader) = Observer::get() else { return };
        let mut readers = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let Err(place) = readers.binary_search_by_key(&reader.0, |known| known.0) else { return };
        readers.insert(place, reader);
        if readers.len() == readers.capacity() {
            readers.retain(|reader| {
                let exists = reader.1.strong_count() > 0;
                if !exists {
                    source.remove_subscriber(reader);
                }
                exists
            });
        }
    }
}

#[derive(Default)]
struct ChangeSignal {
    trigger: ArcTrigger,
    readers: Readers,
}

impl ChangeSignal {
    fn track(&self) {
        self.trigger.track();
        self.readers.add_current(&self.trigger);
    }
}

/// An `RwSignal` that forgets readers that have gone.
pub struct Lasting<T> {
    value: StoredValue<T>,
    change: StoredValue<ChangeSignal>,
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

fn track_change(change: StoredValue<ChangeSignal>) {
    if let Some(change) = change.try_read_value() {
        change.track();
    }
}

fn notify_change(change: StoredValue<ChangeSignal>) {
    if let Some(change) = change.try_read_value() {
        change.trigger.notify();
    }
}

impl<T: Send + Sync + 'static> Lasting<T> {
    pub fn new(value: T) -> Self {
        Self { value: StoredValue::new(value), change: StoredValue::default() }
    }

    pub fn track(self) {
        track_change(self.change);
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
        notify_change(self.change);
    }

    pub fn set(self, value: T) {
        self.update(|old| *old = value);
    }
}

type AnyValue = Arc<dyn Any + Send + Sync>;
type Compute = Box<dyn Fn(Option<&AnyValue>) -> AnyValue + Send + Sync>;

thread_local! {
    static IS_IN_MEMO: Cell<bool> = const { Cell::new(false) };
}

/// Leptos 0.8 loses a change if an effect reads one memo, and then another that the first is made
/// from. Checking the first brings the second up to date, and the effect is not told. So a memo that
/// feeds others also announces its changes through a trigger.
#[derive(Default)]
struct SecondNotice {
    change: ChangeSignal,
    feeds_a_memo: AtomicBool,
}

struct MemoParts {
    memo: ArcMemo<AnyValue>,
    readers: Readers,
    second_notice: Arc<SecondNotice>,
}

/// A memo of any type, so that Leptos's memo is compiled once and not for each type.
#[derive(Clone, Copy)]
struct AnyMemo(StoredValue<Arc<MemoParts>>);

impl AnyMemo {
    /// To say that nothing has changed, `compute` gives back the old value itself.
    fn new(compute: Compute) -> Self {
        let second_notice = Arc::new(SecondNotice::default());
        let notice = second_notice.clone();
        let memo = ArcMemo::new_owning(move |old: Option<AnyValue>| {
            let was_in_memo = IS_IN_MEMO.replace(true);
            let new = compute(old.as_ref());
            IS_IN_MEMO.set(was_in_memo);
            let has_changed = old.is_none_or(|old| !Arc::ptr_eq(&old, &new));
            if has_changed && notice.feeds_a_memo.load(Ordering::Relaxed) {
                notice.change.trigger.notify();
            }
            (new, has_changed)
        });
        Self(StoredValue::new(Arc::new(MemoParts {
            memo,
            readers: Readers::default(),
            second_notice,
        })))
    }

    fn try_get(self) -> Option<AnyValue> {
        let MemoParts { memo, readers, second_notice } = &*self.0.try_get_value()?;
        readers.add_current(memo);
        let value = memo.try_get();
        if IS_IN_MEMO.get() {
            second_notice.feeds_a_memo.store(true, Ordering::Relaxed);
        } else {
            second_notice.change.track();
        }
        value
    }
}

/// A `Memo` that forgets readers that have gone. It is also much smaller in the wasm than a `Memo`
/// of a type that has none yet, and can be read without a clone or a lock.
pub struct LastingMemo<T>(AnyMemo, PhantomData<fn() -> T>);

impl<T> Clone for LastingMemo<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for LastingMemo<T> {}

impl<T: Send + Sync + 'static> LastingMemo<T> {
    pub fn new(compute: impl Fn() -> T + Send + Sync + 'static) -> Self
    where
        T: PartialEq,
    {
        let compute = move |old: Option<&AnyValue>| Self::old_if_equal(old, compute());
        Self(AnyMemo::new(Box::new(compute)), PhantomData)
    }

    fn old_if_equal(old: Option<&AnyValue>, new: T) -> AnyValue
    where
        T: PartialEq,
    {
        match old {
            Some(old) if old.downcast_ref() == Some(&new) => old.clone(),
            _ => Arc::new(new),
        }
    }

    pub fn track(self) {
        self.0.try_get();
    }

    /// `None` once the part of the page that made it has gone.
    pub fn try_read(self) -> Option<Arc<T>> {
        self.0.try_get()?.downcast().ok()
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

    /// A part of the value, as a signal. It takes a plain function, and not a closure, so that all
    /// parts of one type share their compiled code.
    pub fn part<U: Send + Sync + 'static>(self, part: fn(&T) -> U) -> Signal<U> {
        Signal::derive(move || part(&self.read()))
    }
}

impl<T: Clone + Send + Sync + 'static> From<LastingMemo<T>> for Signal<T> {
    fn from(memo: LastingMemo<T>) -> Self {
        Signal::derive(move || memo.get())
    }
}
