//! A field for a length, with a menu for the unit that a bare number takes.

use leptos::prelude::*;
use tall_order::notation::{Named, SizeWord, System};
use tall_order::text;
use tall_order::{Length, LengthUnit, Problem};

use super::{Binding, Button, Choices, Select, TextField};

/// The menu starts on the unit for something of a person's size.
const TYPICAL_METERS: f64 = 2.0;

/// Context: finds the unit or landmark that some text names, and its length.
#[derive(Clone, Copy)]
pub struct NamedLengths(pub Callback<String, Option<(String, Length)>>);

#[component]
pub fn LengthField(
    #[prop(into)] label: Signal<String>,
    binding: Binding,
    #[prop(into)] system: Signal<System>,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] placeholder: Signal<String>,
    /// In place of the usual echo of how the text was read.
    #[prop(optional, into)]
    hint: Option<ViewFn>,
) -> impl IntoView {
    let length = move || binding.value.read().parse::<Length>().ok();
    // The menu shows the value's own unit, and keeps it while the field is emptied and retyped.
    let chosen = RwSignal::new(None::<LengthUnit>);
    Effect::new(move || {
        if let Some(length) = length() {
            chosen.set(Some(length.unit()));
        }
    });
    let unit = move || chosen.get().unwrap_or_else(|| system.get().unit_for(TYPICAL_METERS));

    let get = move || binding.value.get();
    let with_units =
        Binding::checked(binding.name, get, move |text| binding.set(&with_unit(text, unit())));
    let choose_unit = move |unit: LengthUnit| {
        chosen.set(Some(unit));
        let written = length().map(|length| length.to_string()).unwrap_or_default();
        if let Some((number, _)) = written.split_once(' ') {
            binding.choose(&with_unit(number, unit));
        }
    };
    let symbols: Choices =
        LengthUnit::ALL.iter().map(|unit| (unit.to_string(), unit.key().into())).collect();
    let echo = move || length().map(|length| format!("Read as {}", length.echo().0));

    // The value holds only a length, so words that were typed in its place are remembered here.
    let typed = RwSignal::new(String::new());
    let size_word = move || {
        let word =
            typed.read().parse::<SizeWord>().ok().filter(|word| Some(word.length()) == length())?;
        Some(text::stat_block::size_word(word, system.get()) + " ")
    };
    let usual = hint.unwrap_or((move || echo).into());
    let hint = move || {
        view! {
            {size_word}
            {usual.run()}
        }
    };
    let names = use_context::<NamedLengths>();
    let suggestion = move || {
        let name = typed.get();
        let is_name = name.len() > 2
            && name.starts_with(char::is_alphabetic)
            && name.parse::<SizeWord>().is_err();
        let (name, length) = names.filter(|_| is_name)?.0.run(name)?;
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
            binding=with_units.with_error_of(binding)
            on:input=move |event| typed.set(event_target_value(&event))
        >
            {suggestion}
            <Select
                label="Unit for a bare number"
                binding=Binding::parsed("unit", unit, choose_unit)
                choices=symbols
            />
        </TextField>
    }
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
