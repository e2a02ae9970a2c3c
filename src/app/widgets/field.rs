//! A text field. What is being typed stays as typed, whatever the value makes of it.

use std::sync::atomic::{AtomicU32, Ordering};

use tall_order::{Length, LengthUnit, Problem};

use crate::app::prelude::*;

#[derive(Clone, PartialEq)]
struct Typing {
    text: String,
    /// The value that this typing left. If it changes for another reason, the typing is dropped.
    value: String,
    /// The value before the typing, which comes back if the typing is left bad.
    before: String,
    refusal: Option<String>,
}

/// What a field shows.
#[derive(PartialEq)]
struct Look {
    text: String,
    is_typing: bool,
    placeholder: Option<String>,
    message: String,
}

/// Boxed, so that each step of building it moves only a pointer.
pub struct Field(Box<Parts>);

struct Parts {
    label: &'static str,
    binding: Binding,
    class: &'static str,
    keyboard: &'static str,
    placeholder: Option<Box<dyn Fn() -> String + Send + Sync>>,
    hint: Option<Piece>,
    is_length: bool,
    is_multiline: bool,
}

pub fn error_text(name: &str, message: String) -> Piece {
    view! { <p class="error" data-error=name.to_owned()>{icon(icon::ALERT)}{text("", message)}</p> }
        .erase()
}

pub(super) fn error_if_any(name: &str, message: String) -> Piece {
    (!message.is_empty()).then(|| error_text(name, message)).erase()
}

pub(super) fn new_element_id() -> String {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    format!("control-{}", NEXT.fetch_add(1, Ordering::Relaxed))
}

impl Field {
    pub fn new(label: &'static str, binding: Binding) -> Self {
        Self(Box::new(Parts {
            label,
            binding,
            class: "",
            keyboard: "text",
            placeholder: None,
            hint: None,
            is_length: false,
            is_multiline: false,
        }))
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.0.class = class;
        self
    }

    /// Brings up the number pad, which has no minus key on iOS.
    pub fn unsigned(mut self) -> Self {
        self.0.keyboard = "decimal";
        self
    }

    /// Adds a menu for the unit that a bare number takes.
    pub fn length(mut self) -> Self {
        self.0.is_length = true;
        self
    }

    pub fn multiline(mut self) -> Self {
        self.0.is_multiline = true;
        self
    }

    pub fn placeholder(mut self, text: impl Fn() -> String + Send + Sync + 'static) -> Self {
        self.0.placeholder = Some(Box::new(text));
        self
    }

    pub fn hint(self, text: impl Fn() -> String + Send + Sync + 'static) -> Self {
        let text = Derived::new(text).trailing();
        self.hint_view(live_text(move || text.get()))
    }

    pub fn hint_view(mut self, hint: Piece) -> Self {
        self.0.hint = Some(hint);
        self
    }

    pub fn view(self) -> Piece {
        let Parts { label, binding, class, keyboard, placeholder, hint, is_length, is_multiline } =
            *self.0;
        let (name, value, bad_value) = (binding.name, binding.value, binding.error);
        let typing = RwSignal::new(None::<Typing>);
        let current = move || typing.get().filter(|typing| typing.value == *value.read());
        let look = Derived::new(move || {
            let typing = current();
            let refusal = typing.as_ref().and_then(|typing| typing.refusal.clone());
            Look {
                is_typing: typing.is_some(),
                text: typing.map_or_else(|| value.get(), |typing| typing.text),
                placeholder: placeholder.as_ref().map(|text| text()),
                message: refusal.or(bad_value.map(|message| message.get())).unwrap_or_default(),
            }
        })
        .quiet();
        let unit = RwSignal::new(app().settings.get_untracked().system.unit_for(2.0));

        let target = binding.clone();
        let enter = move |text: String| {
            let before = current().map_or_else(|| value.get(), |typing| typing.before);
            let whole = if is_length { with_unit(&text, unit.get()) } else { text.clone() };
            let refusal = target.set(&whole).err().map(|error| error.to_string());
            typing.try_set(value.try_get().map(|value| Typing { text, value, before, refusal }));
        };
        let leave = move |_| {
            // The field may have been taken off the page while it had the focus.
            let Some(left) = typing
                .try_get()
                .flatten()
                .filter(|left| value.try_get().as_ref() == Some(&left.value))
            else {
                return;
            };
            if left.refusal.is_some() {
                binding.choose(&left.before);
                typing.try_set(value.try_get().map(|value| Typing { value, ..left }));
            } else if !is_length {
                typing.set(None);
            }
        };
        let unit_menu = is_length.then(|| unit_menu(unit, look, Arc::new(enter.clone())));

        let id = new_element_id();
        let about = format!("{id}-about");
        let attributes = view! {
            <{..}
                id=id.clone()
                name=name
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                inputmode=keyboard
                placeholder=move || look.read().placeholder.clone()
                aria-describedby=about.clone()
                aria-invalid=move || (!look.read().message.is_empty()).then_some("true".to_owned())
                data-typing=move || look.read().is_typing.then(String::new)
                prop:value=move || look.read().text.clone()
                on:input=move |event| enter(event_target_value(&event))
                on:blur=leave
            />
        };
        let input = match is_multiline {
            true => view! { <textarea rows="3" {..attributes}></textarea> }.erase(),
            false => view! { <input type="text" {..attributes} /> }.erase(),
        };
        let echo = || {
            live_text(move || {
                value
                    .read()
                    .parse()
                    .map(|length: Length| format!("Read as {}", length.echo().0))
                    .unwrap_or_default()
            })
        };
        let hint = hint.or(is_length.then(echo)).map(|hint| group("hint", vec![hint]));
        let error = live(move || error_if_any(name, look.read().message.clone()));
        view! {
            <div class=format!("field {}", class)>
                <label for=id>{label}</label>
                <div class="box">{input}{unit_menu.erase()}</div>
                <div class="about" id=about>{error}{hint.erase()}</div>
            </div>
        }
        .erase()
    }
}

/// A link has no menu beside it, so a bare number gets its unit written in.
fn with_unit(text: &str, unit: LengthUnit) -> String {
    match text.parse::<Length>() {
        Err(error) if *error.problem() == Problem::NoUnit => Length::read(text, Some(unit))
            .map_or_else(|_| format!("{text} {unit}"), |length| length.to_string()),
        _ => text.into(),
    }
}

fn unit_menu(
    unit: RwSignal<LengthUnit>,
    look: Derived<Look>,
    enter: Arc<dyn Fn(String) + Send + Sync>,
) -> Piece {
    let choose = move |key: &str| {
        key.parse().into_iter().for_each(|chosen| unit.set(chosen));
        enter(look.read().text.clone());
    };
    let options =
        || LengthUnit::ALL.iter().map(|unit| (unit.key().into(), unit.key().into())).collect();
    select(
        "Unit for a bare number",
        Binding::new("unit", move || unit.get().key().into(), choose),
        options,
    )
}
