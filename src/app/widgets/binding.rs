//! Ties a control to a value. Every control sees its value as text.

use tall_order::InputError;

use super::field::error_if_any;
use crate::app::prelude::*;

type Setter = Arc<dyn Fn(&str) -> Result<(), InputError> + Send + Sync>;

#[derive(Clone)]
pub struct Binding {
    /// What `data-error` carries.
    pub name: &'static str,
    pub value: Derived<String>,
    /// The message for a value that was taken but is bad, as a link's may be.
    pub error: Option<Derived<String>>,
    set: Setter,
}

impl Binding {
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
        Self { name, value: Derived::new(get), error: None, set: Arc::new(set) }
    }

    pub fn signal(name: &'static str, signal: RwSignal<String>) -> Self {
        Self::new(name, move || signal.get(), move |text| signal.set(text.into()))
    }

    pub fn flag(
        get: impl Fn() -> bool + Send + Sync + 'static,
        set: impl Fn(bool) + Send + Sync + 'static,
    ) -> Self {
        Self::new("flag", move || tick_text(get()).into(), move |text| set(text == "1"))
    }

    /// A parameter of the current screen's link.
    pub fn param(param: Param) -> Self {
        Self::new(
            param.key(),
            move || app().route.text(param),
            move |text| app().route.set(param, text),
        )
    }

    pub fn with_error(
        self,
        error: impl Fn() -> Option<InputError> + Send + Sync + 'static,
    ) -> Self {
        let message =
            Derived::new(move || error().map(|error| error.to_string()).unwrap_or_default());
        Self { error: Some(message), ..self }
    }

    pub fn set(&self, text: &str) -> Result<(), InputError> {
        (self.set)(text)
    }

    /// For controls that offer only good values.
    pub fn choose(&self, key: &str) {
        if let Err(error) = self.set(key) {
            app().say(error.to_string());
        }
    }

    pub fn error_view(&self) -> Option<Piece> {
        let (name, message) = (self.name, self.error?);
        Some(live(move || error_if_any(name, message.get())))
    }
}
