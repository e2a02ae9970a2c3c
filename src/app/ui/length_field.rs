//! A field for a length, with a menu for the unit that a bare number takes.

use leptos::prelude::*;
use tall_order::notation::{Named, SizeWord, System};
use tall_order::text;
use tall_order::{Length, LengthUnit, Problem};

use super::{Binding, Button, Choices, Select, TextField};

/// The menu starts on the unit for something of a person's size.
const TYPICAL_METERS: f64 = 2.0;

/// Finds the unit or landmark that some text names, and gives its full name and its length.
pub type NamedLengths = Callback<String, Option<(String, Length)>>;

#[component]
pub fn LengthField(
    #[prop(into)] label: Signal<String>,
    binding: Binding,
    names: NamedLengths,
    #[prop(into)] system: Signal<System>,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] placeholder: Signal<String>,
    /// In place of the usual echo of how the text was read.
    #[prop(optional, into)]
    hint: Option<ViewFn>,
) -> impl IntoView {
    let length = move || binding.value.read().parse::<Length>().ok();
    // The value holds only a length, so words that were typed in its place are remembered here.
    let typed = RwSignal::new(String::new());

    // A bare number takes the last unit that was chosen or typed. Backspacing through `2.4 mi`
    // passes `2.4 m`, which is no choice of meters unless the field is left so.
    let last_unit = RwSignal::new(None::<LengthUnit>);
    let is_deleting = RwSignal::new(false);
    Effect::new(move || {
        if let Some(length) = length()
            && !is_deleting.get()
        {
            last_unit.set(Some(length.unit()));
        }
    });
    let bare_unit =
        move || last_unit.get().unwrap_or_else(|| system.get().unit_for(TYPICAL_METERS));
    let type_in = move |text: &str| {
        is_deleting.set(typed.read().starts_with(text) || binding.value.read().starts_with(text));
        binding.set(&with_unit(text, bare_unit()))
    };
    let text_binding = Binding::checked(binding.name, move || binding.value.get(), type_in);

    let choose_unit = move |unit: LengthUnit| {
        last_unit.set(Some(unit));
        let written = length().map(|length| length.to_string()).unwrap_or_default();
        if let Some((number, _)) = written.split_once(' ') {
            binding.choose(&with_unit(number, unit));
        }
    };
    let symbols: Choices =
        LengthUnit::ALL.iter().map(|unit| (unit.to_string(), unit.key().into())).collect();

    let size_word = move || {
        let word = typed.read().parse::<SizeWord>().ok()?;
        if Some(word.length()) != length() {
            return None;
        }
        Some(text::stat_block::size_word(word, system.get()) + " ")
    };
    let echo = move || length().map(|length| format!("Read as {}", length.echo().0));
    let usual_hint = hint.unwrap_or((move || echo).into());
    let hint = move || {
        view! {
            {size_word}
            {usual_hint.run()}
        }
    };
    let suggestion = move || {
        let text = typed.get();
        if !is_name(&text) {
            return None;
        }
        let (name, length) = names.run(text)?;
        let accept = move || {
            typed.set(String::new());
            binding.choose(&length.to_string());
        };
        let label = format!("{name}: {}", system.get().show(length.meters()));
        Some(view! { <Button class="suggestion" label on_press=accept /> })
    };

    view! {
        <TextField
            label
            class
            placeholder
            hint
            binding=text_binding.with_error_of(binding)
            on:input=move |event| typed.set(event_target_value(&event))
            on:focusout=move |_| _ = is_deleting.try_set(false)
        >
            {suggestion}
            <Select
                label="Unit for a bare number"
                binding=Binding::parsed("unit", bare_unit, choose_unit)
                choices=symbols
            />
        </TextField>
    }
}

fn is_name(text: &str) -> bool {
    text.len() > 2 && text.starts_with(char::is_alphabetic) && text.parse::<SizeWord>().is_err()
}

/// A link has no menu beside it, so a bare number gets its unit written in, and a size word its length.
fn with_unit(text: &str, unit: LengthUnit) -> String {
    if let Ok(word) = text.parse::<SizeWord>() {
        return word.length().to_string();
    }
    match text.parse::<Length>() {
        Err(error) if *error.problem() == Problem::NoUnit => Length::read(text, Some(unit))
            .map_or_else(|_| format!("{text} {unit}"), |length| length.to_string()),
        _ => text.into(),
    }
}
