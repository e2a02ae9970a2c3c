//! The rarer inputs, behind a fold.

use leptos::prelude::*;
use tall_order::formats::link::ResultName;
use tall_order::rules::covenant::Build;
use tall_order::rules::{Field, Inputs, Rule};
use tall_order::sizing;

use super::SizeModel;
use crate::app::parts::OriginTag;
use crate::app::stores::Router;
use crate::app::ui::{Fold, ResultValue, Select, TextField, choices_of, or_unset, row_choices};

const OPTIONS: [Field; 9] = [
    Field::Strength,
    Field::Price,
    Field::Mov,
    Field::Drive,
    Field::Size,
    Field::Multiplier,
    Field::CovenantSize,
    Field::Build,
    Field::Damage,
];

#[component]
pub fn Options() -> impl IntoView {
    let model = expect_context::<SizeModel>();
    let router = expect_context::<Router>();
    let has_something_to_show = Memo::new(move |_| {
        let is_here = |field: Field| ![Field::Length, Field::Figure].contains(&field);
        let view = model.view.read();
        view.outcome.bumped.is_ok() || view.sizing.errors().iter().any(|(field, _)| is_here(*field))
    });
    let has_scales = move || router.rules.get().has_magnitudes();
    let summary = move || {
        if has_scales() {
            "Price, drive, own STR and MOV, set a size, bump dice"
        } else {
            "Set a size"
        }
        .to_owned()
    };
    let option = |field: Field| view! { <OptionalField field /> };

    view! {
        <Fold title="More options" summary open=has_something_to_show>
            <div class="fields">{OPTIONS.map(option)}</div>
            <Show when=has_scales>
                <div class="row">
                    <p class="note">"Add drives to the house table in Rules."</p>
                    <OriginTag rule=Rule::Drives />
                </div>
            </Show>
        </Fold>
    }
}

/// Another rule set's field shows only once it has been given something, as by a link.
#[component]
fn OptionalField(field: Field) -> impl IntoView {
    let model = expect_context::<SizeModel>();
    let router = expect_context::<Router>();
    // It stays while it is being emptied.
    let has_been_given = Memo::new(move |before: Option<&bool>| {
        let is_given =
            model.view.read().sizing.slot(field).is_some_and(|slot| !slot.text().is_empty());
        is_given || before == Some(&true)
    });
    view! {
        <Show when=move || has_been_given.get() || sizing::is_asked_under(field, router.rules.get())>
            <Control field />
        </Show>
    }
}

#[component]
fn Control(field: Field) -> impl IntoView {
    let binding = expect_context::<SizeModel>().bind(field);
    let active_rules = expect_context::<Router>().active_rules;
    let drives = move || {
        row_choices(&active_rules.read().house.drives, |drive| {
            format!("{} ×{}", drive.name, drive.value)
        })
    };
    match field {
        Field::Drive => view! { <Select label="Drive" binding choices=drives /> }.into_any(),
        Field::Build => {
            let choices = or_unset("Ordinary", choices_of::<Build>());
            view! { <Select label="Covenant build" binding choices /> }.into_any()
        }
        Field::Damage => {
            view! { <TextField label="Dice to bump a scale" class="wide" binding hint=Bumped /> }
                .into_any()
        }
        _ => view! { <TextField label=field.label() binding unsigned=true /> }.into_any(),
    }
}

#[component]
fn Bumped() -> impl IntoView {
    let SizeModel { view, results, .. } = expect_context();
    let otherwise = view.part(|view| match view.outcome.bumped {
        Ok(None) => ". Roll, then divide by 10 ",
        _ => " ",
    });
    view! {
        <Show when=move || view.read().outcome.bumped.is_ok() fallback=|| "Such as 10D or 2Dx10">
            "A scale up: "
            <ResultValue results name=ResultName::Bumped />
            {otherwise}
            <OriginTag rule=Rule::Bump />
        </Show>
    }
}
