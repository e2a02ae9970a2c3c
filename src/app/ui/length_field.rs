//! A field for a length, with a menu for the unit that a bare number takes.

use leptos::prelude::*;
use tall_order::notation::{Named, System};
use tall_order::{Length, LengthUnit, Problem};

use super::{Binding, Choices, Select, TextField};

/// The menu starts on the unit for something of a person's size.
const TYPICAL_METERS: f64 = 2.0;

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

    view! {
        <TextField label class placeholder binding=with_units.with_error_of(binding) hint=hint.unwrap_or((move || echo).into())>
            <Select label="Unit for a bare number" binding=Binding::parsed("unit", unit, choose_unit) choices=symbols />
        </TextField>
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
