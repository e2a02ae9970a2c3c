//! The control for each of an attack's options.

use leptos::prelude::*;
use tall_order::Scale;
use tall_order::rules::covenant::Stance;
use tall_order::rules::d00::{Focus, Resisted, ResistedWith};
use tall_order::rules::{Field, Reach, Role};

use super::AttackModel;
use super::inputs::typed_control;
use crate::app::ui::{
    Checkbox, Choices, FigureButton, Select, TextField, choices_of, or_unset, row_choices,
};

pub fn option_control(field: Field) -> AnyView {
    use Field as F;
    let model = expect_context::<AttackModel>();
    let label = field.label();
    let role = field.role().unwrap_or(Role::Attacker);
    let binding = model.bind(field);
    let menu =
        move |choices: Signal<Choices>| view! { <Select label binding choices /> }.into_any();
    match field {
        F::Reach => menu(choices_of::<Reach>().into()),
        F::AFocus => menu(choices_of::<Focus>().into()),
        F::AStance | F::DStance => menu(choices_of::<Stance>().into()),
        F::Resisted => menu(choices_of::<Resisted>().into()),
        F::ResistedWith => menu(choices_of::<ResistedWith>().into()),
        F::AMagnitude | F::Magnitude | F::DMagnitude => {
            menu(or_unset("Follows size", choices_of::<Scale>()).into())
        }
        F::Sized => menu(vec![("1".into(), "Yes".into()), ("0".into(), "No".into())].into()),
        F::Part => menu(Signal::derive(move || {
            row_choices(&model.active_rules().house.parts, |part| part.name.clone())
        })),
        F::AHero
        | F::Area
        | F::SharedRoll
        | F::DSwarm
        | F::Unsuited
        | F::Critical
        | F::NeedsNoRoll
        | F::IgnoresArmor => view! { <Checkbox label binding /> }.into_any(),
        F::AFigure | F::DFigure => {
            let figure = move || model.view.read().side(role).figure;
            view! { <FigureButton binding figure /> }.into_any()
        }
        // These need letters, a minus or a comma, which a number pad may lack.
        F::AName
        | F::DName
        | F::Weapon
        | F::Modifier
        | F::DModifier
        | F::AExtra
        | F::DExtra
        | F::Roll => view! { <TextField label binding /> }.into_any(),
        F::ALength
        | F::DLength
        | F::Damage
        | F::DBp
        | F::DArmor
        | F::Limit
        | F::ASize
        | F::DSize
        | F::Score
        | F::AStrength
        | F::ADex
        | F::DDex
        | F::DAbility
        | F::ALevel
        | F::AAction
        | F::DAction
        | F::ABid
        | F::DBid
        | F::DCover
        | F::AttackRoll
        | F::ResistRoll => typed_control(field),
        // These are the Size screen's.
        F::Length
        | F::Size
        | F::Multiplier
        | F::CovenantSize
        | F::Build
        | F::Figure
        | F::Strength
        | F::Mov
        | F::Drive
        | F::Price => ().into_any(),
    }
}
