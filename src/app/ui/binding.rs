//! Ties a control to a value. Every control sees its value as text.

use std::fmt::Display;
use std::str::FromStr;

use leptos::prelude::*;
use tall_order::InputError;
use tall_order::notation::{Flag, Points};
use tall_order::rules::d00::scale::ShownScale;

use crate::app::platform::lasting::LastingMemo;

#[derive(Clone, Copy)]
pub struct Binding {
    /// What the control's `name`, and its message's `data-error`, carry.
    pub name: &'static str,
    pub value: LastingMemo<String>,
    /// The message for a value that was taken but is bad, as a link's may be.
    error: Option<LastingMemo<Option<String>>>,
    set: Callback<String, Result<(), InputError>>,
}

impl Binding {
    /// For a value that takes any text.
    pub fn new(
        name: &'static str,
        get: impl Fn() -> String + Send + Sync + 'static,
        set: impl Fn(&str) + Send + Sync + 'static,
    ) -> Self {
        Self::checked(name, get, move |text| {
            set(text);
            Ok(())
        })
    }

    /// For a value that refuses bad text.
    pub fn checked(
        name: &'static str,
        get: impl Fn() -> String + Send + Sync + 'static,
        set: impl Fn(&str) -> Result<(), InputError> + Send + Sync + 'static,
    ) -> Self {
        let set = Callback::new(move |text: String| set(&text));
        Self { name, value: LastingMemo::new(get), error: None, set }
    }

    /// For a value that is written and read as text, and may be empty. Bad text empties it.
    pub fn optional<T: Display + FromStr<Err = InputError>>(
        name: &'static str,
        get: impl Fn() -> Option<T> + Send + Sync + 'static,
        set: impl Fn(Option<T>) + Send + Sync + 'static,
    ) -> Self {
        let text = move || tall_order::notation::text_of(get());
        Self::checked(name, text, move |text| match tall_order::notation::optional(text) {
            Ok(value) => {
                set(value);
                Ok(())
            }
            Err(error) => {
                set(None);
                Err(error)
            }
        })
    }

    /// The same for BP or damage, which are shown and typed as `scale` has it.
    pub fn amount(
        name: &'static str,
        scale: impl Fn() -> ShownScale + Copy + Send + Sync + 'static,
        get: impl Fn() -> Option<Points> + Send + Sync + 'static,
        set: impl Fn(Option<Points>) + Send + Sync + 'static,
    ) -> Self {
        let text = move || tall_order::notation::text_of(get().map(|own| scale().show(own)));
        Self::checked(name, text, move |text| {
            let read = if text.trim().is_empty() { Ok(None) } else { scale().read(text).map(Some) };
            set(read.clone().unwrap_or(None));
            read.map(drop)
        })
    }

    /// For a value that is written and read as text, and refuses anything else.
    pub fn parsed<T: Display + FromStr<Err = InputError>>(
        name: &'static str,
        get: impl Fn() -> T + Send + Sync + 'static,
        set: impl Fn(T) + Send + Sync + 'static,
    ) -> Self {
        Self::checked(name, move || get().to_string(), move |text| text.parse().map(&set))
    }

    pub fn flag(
        name: &'static str,
        get: impl Fn() -> bool + Send + Sync + 'static,
        set: impl Fn(bool) + Send + Sync + 'static,
    ) -> Self {
        Self::parsed(name, move || Flag(get()), move |Flag(on)| set(on))
    }

    pub fn signal(name: &'static str, signal: RwSignal<String>) -> Self {
        Self::new(name, move || signal.get(), move |text| signal.set(text.into()))
    }

    pub fn with_error(
        self,
        error: impl Fn() -> Option<InputError> + Send + Sync + 'static,
    ) -> Self {
        let message = LastingMemo::new(move || error().map(|error| error.to_string()));
        Self { error: Some(message), ..self }
    }

    /// For a binding that wraps another, and shows its message.
    pub fn with_error_of(self, wrapped: Self) -> Self {
        Self { error: wrapped.error, ..self }
    }

    pub fn error(self) -> Option<String> {
        self.error?.get()
    }

    /// A control that has left the page changes nothing.
    pub fn set(self, text: &str) -> Result<(), InputError> {
        self.set.try_run(text.into()).unwrap_or(Ok(()))
    }

    /// For controls that offer only good values.
    pub fn choose(self, key: &str) {
        let _ = self.set(key);
    }
}
