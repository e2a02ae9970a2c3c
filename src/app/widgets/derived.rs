//! Leptos's memos and effects, compiled once and not once for each type and closure.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;

use leptos::prelude::{ArcMemo, Effect, Get, GetUntracked, Memo, RwSignal, Set};
use leptos::reactive::graph::ToAnySource;

use super::lasting::unsubscribe_on_cleanup;
use crate::app::browser::pace::after_paint;

type Value = Arc<dyn Any + Send + Sync>;
type Compute = Box<dyn Fn(Option<&Value>) -> Value + Send + Sync>;

/// A value worked out from signals, which tells its readers only when it changes.
pub struct Derived<T>(Memo<Value>, PhantomData<fn() -> T>);

impl<T> Clone for Derived<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Derived<T> {}

/// Holds no lock, so a signal may be written while it is alive.
pub struct Shared<T>(Arc<T>);

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

fn memo(compute: Compute) -> Memo<Value> {
    Memo::new_with_compare(compute, |old, new| {
        old.zip(new).is_none_or(|(old, new)| !Arc::ptr_eq(old, new))
    })
}

fn follow(memo: Memo<Value>) -> Option<Value> {
    let value = memo.try_get()?;
    unsubscribe_on_cleanup(ArcMemo::from(memo).to_any_source());
    Some(value)
}

/// Passes `source` on through a signal, at the time that `schedule` chooses.
fn relay(source: Memo<Value>, schedule: fn(Box<dyn FnOnce()>)) -> Memo<Value> {
    let relayed = RwSignal::new(source.get_untracked());
    let pass_on = move || {
        let (new, old) = source.try_get_untracked().zip(relayed.try_get_untracked())?;
        (!Arc::ptr_eq(&new, &old)).then(|| relayed.set(new))
    };
    effect(move || {
        source.get();
        schedule(Box::new(move || _ = pass_on()));
    });
    memo(Box::new(move |_| relayed.get()))
}

impl<T: Send + Sync + 'static> Derived<T> {
    pub fn new(compute: impl Fn() -> T + Send + Sync + 'static) -> Self
    where
        T: PartialEq,
    {
        fn keep_if_equal<T: PartialEq + Send + Sync + 'static>(
            old: Option<&Value>,
            new: T,
        ) -> Value {
            match old.filter(|old| old.downcast_ref() == Some(&new)) {
                Some(old) => old.clone(),
                None => Arc::new(new),
            }
        }
        Self(memo(Box::new(move |old| keep_if_equal(old, compute()))), PhantomData)
    }

    /// For a value that is not worth comparing: its readers hear of every run.
    pub fn uncompared(compute: impl Fn() -> T + Send + Sync + 'static) -> Self {
        Self(memo(Box::new(move |_| Arc::new(compute()))), PhantomData)
    }

    /// Leptos wakes every reader of a value that may have changed. This wakes them only if it has.
    /// It is a moment behind, so it is for drawing and not for handlers.
    pub fn quiet(self) -> Self {
        Self(relay(self.0, |pass_on| pass_on()), PhantomData)
    }

    /// Follows a frame behind, so that the answer is on screen before its details are redrawn.
    pub fn trailing(self) -> Self {
        Self(relay(self.0, after_paint), PhantomData)
    }

    /// `None` once the part of the page that made it has gone.
    fn try_read(self) -> Option<Shared<T>> {
        follow(self.0)?.downcast().ok().map(Shared)
    }

    pub fn read(self) -> Shared<T> {
        self.try_read().expect("a value is read only while its part of the page is shown")
    }

    pub fn get(self) -> T
    where
        T: Clone,
    {
        T::clone(&self.read())
    }

    pub fn try_get(self) -> Option<T>
    where
        T: Clone,
    {
        self.try_read().as_deref().cloned()
    }
}

/// Runs now, and again whenever a signal that it read changes.
pub fn effect(run: impl FnMut() + 'static) {
    fn erased(run: Box<dyn FnMut()>) {
        Effect::new(run);
    }
    erased(Box::new(run));
}
