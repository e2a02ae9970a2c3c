//! The rarer inputs, behind a fold.

use leptos::prelude::*;
use tall_order::formats::link::ResultName;
use tall_order::rules::covenant::Build;
use tall_order::rules::{Field, Inputs, Rule};

use super::SizeModel;
use crate::app::parts::OriginTag;
use crate::app::stores::Router;
use crate::app::ui::{Fold, ResultValue, Select, TextField, choices_of, or_unset, row_choices};

#[component]
pub fn Options() -> impl IntoView {
    let model = expect_context::<SizeModel>();
    let router = expect_context::<Router>();
    let has_something_to_show = Memo::new(move |_| {
        let is_here = |field: Field| ![Field::Length, Field::Figure].contains(&field);
        let view = model.view.read();
        view.outcome.bumped.is_ok() || view.sizing.errors().iter().any(|(field, _)| is_here(*field))
    });
    let drives = move || {
        row_choices(&router.active_rules.read().house.drives, |drive| {
            format!("{} ×{}", drive.name, drive.value)
        })
    };

    view! {
        <Fold
            title="More options"
            summary="Price, drive, own STR and MOV, set a size, bump dice"
            open=has_something_to_show
        >
            <div class="fields">
                <NumberField field=Field::Strength />
                <NumberField field=Field::Price />
                <NumberField field=Field::Mov />
                <Select label="Drive" binding=model.bind(Field::Drive) choices=drives />
                <NumberField field=Field::Size />
                <NumberField field=Field::Multiplier />
                <NumberField field=Field::CovenantSize />
                <Select
                    label="Covenant build"
                    binding=model.bind(Field::Build)
                    choices={or_unset("Ordinary", choices_of::<Build>())}
                />
                <TextField
                    label="Dice to bump a scale"
                    class="wide"
                    binding=model.bind(Field::Damage)
                    hint=Bumped
                />
            </div>
            <div class="row">
                <p class="note">"Add drives to the house table in Rules."</p>
                <OriginTag rule=Rule::Drives />
            </div>
        </Fold>
    }
}

#[component]
fn NumberField(field: Field) -> impl IntoView {
    let binding = expect_context::<SizeModel>().bind(field);
    view! { <TextField label=field.label() binding unsigned=true /> }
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
