//! The length field, and the echo of how it was read.

use leptos::prelude::*;
use tall_order::campaign::Figure;
use tall_order::formats::link::ResultName;
use tall_order::rules::Field;
use tall_order::rules::unit::Unit;
use tall_order::sizing::SizeForm;
use tall_order::text;

use super::SizeModel;
use crate::app::stores::{SettingsStore, named_lengths};
use crate::app::ui::{FigureButton, Icon, LengthField, ResultValue, icon};

#[component]
pub fn Question() -> impl IntoView {
    let model = expect_context::<SizeModel>();
    let system = expect_context::<SettingsStore>().system;
    let figure = model.view.part(|view| view.likeness().map_or(Figure::Person, Unit::figure));
    view! {
        <div class="question">
            <LengthField
                label="How long, or how tall?"
                class="lead-field"
                binding=model.bind(Field::Length)
                names=named_lengths()
                system
                hint=Echo
                on:change=move |_| model.edit(SizeForm::finish_length)
            />
            <FigureButton binding=model.bind(Field::Figure) figure />
        </div>
    }
}

#[component]
fn Echo() -> impl IntoView {
    let SizeModel { view, results, .. } = expect_context();
    let before = view.part(|view| view.outcome.length.ok().map(|length| text::read_as(length).0));
    let after = view.part(|view| view.outcome.length.ok().map(|length| text::read_as(length).1));
    let has_length = move || view.read().outcome.length.is_ok();
    view! {
        <Show when=has_length fallback=|| "Try 40', 5'10\", 1m80 or 2.4 mi">
            <Icon path=icon::CHECK />
            " "
            {before}
            <strong>
                <ResultValue results name=ResultName::Meters />
            </strong>
            {after}
        </Show>
    }
}
