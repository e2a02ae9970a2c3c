//! The length field, and the echo of how it was read.

use leptos::prelude::*;
use tall_order::campaign::Figure;
use tall_order::formats::link::ResultName;
use tall_order::notation::System;
use tall_order::rules::Field;
use tall_order::{Length, LengthUnit};

use super::SizeModel;
use crate::app::stores::{SettingsStore, named_lengths};
use crate::app::ui::{FigureButton, Icon, LengthField, ResultValue, icon};

#[component]
pub fn Question() -> impl IntoView {
    let (model, settings) = (expect_context::<SizeModel>(), expect_context::<SettingsStore>());
    let figure =
        move || model.sized.read().likeness.as_ref().map_or(Figure::Person, |unit| unit.figure());
    view! {
        <div class="question">
            <LengthField
                names=named_lengths()
                label="How long, or how tall?"
                class="lead-field"
                binding=model.bind(Field::Length)
                system=settings.system
                hint=Echo
            />
            <FigureButton binding=model.bind(Field::Figure) figure />
        </div>
    }
}

#[component]
fn Echo() -> impl IntoView {
    let model = expect_context::<SizeModel>();
    let length = move || model.sized.read().length.ok();
    // The other system's figure is left out where it would only repeat the meters.
    let in_other_system = |length: Length| {
        let repeats = length.unit().system() == System::Imperial
            && System::Metric.unit_for(length.meters()) == LengthUnit::Meter;
        (!repeats).then(|| format!(" ({})", length.echo().1))
    };
    view! {
        <Show when=move || length().is_some() fallback=|| "Try 40', 5'10\", 1m80 or 2.4 mi">
            <Icon path=icon::CHECK />
            " Read as "
            <strong>{move || length().map(|length| length.echo().0)}</strong>
            ", or "
            <ResultValue results=model.results name=ResultName::Meters />
            {move || length().and_then(in_other_system)}
        </Show>
    }
}
