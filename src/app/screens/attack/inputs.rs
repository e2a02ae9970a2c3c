//! The control for each input that an attack can have.

use leptos::prelude::*;
use tall_order::Scale;
use tall_order::rules::covenant::Stance;
use tall_order::rules::d00::{Focus, Resisted};
use tall_order::rules::{Field, Reach, Role};

use super::AttackModel;
use super::sides::figure_of;
use crate::app::stores::{SettingsStore, named_lengths};
use crate::app::ui::{Checkbox, Choices, FigureButton, LengthField, Select, TextField};
use crate::app::ui::{choices_of, or_unset, row_choices};

/// What stands on a side's card. Everything else is under the options.
pub fn on_card(role: Role) -> [Field; 3] {
    role.pick(
        [Field::ALength, Field::Damage, Field::Score],
        [Field::DLength, Field::DBp, Field::DArmor],
    )
}

#[component]
pub fn InputFor(field: Field) -> impl IntoView {
    use Field::*;
    let (model, system) =
        (expect_context::<AttackModel>(), expect_context::<SettingsStore>().system);
    let (binding, label) = (model.bind(field), field.label());
    let has_dice = move || model.active_rules().rules.game().has_dice();
    let menu =
        move |choices: Signal<Choices>| view! { <Select label binding choices /> }.into_any();

    match field {
        Field::Reach => menu(choices_of::<self::Reach>().into()),
        AFocus => menu(choices_of::<Focus>().into()),
        AStance | DStance => menu(choices_of::<Stance>().into()),
        Field::Resisted => menu(choices_of::<self::Resisted>().into()),
        AMagnitude | Magnitude | DMagnitude => {
            menu(or_unset("Follows size", choices_of::<Scale>()).into())
        }
        Sized => menu(vec![("1".into(), "Yes".into()), ("0".into(), "No".into())].into()),
        Part => menu(Signal::derive(move || {
            row_choices(&model.active_rules().house.parts, |it| it.name.clone())
        })),
        AHero | Area | SharedRoll | DSwarm | Unsuited | Critical => {
            view! { <Checkbox label binding /> }.into_any()
        }
        AFigure | DFigure => {
            let figure =
                move || figure_of(&model.attack.read(), field.role().unwrap_or(Role::Attacker));
            view! { <FigureButton binding figure /> }.into_any()
        }
        ALength | DLength => {
            let by_size = move || {
                let sizes = model.attack.read().sizes(field.role().unwrap_or(Role::Attacker));
                sizes.map_or("40 ft".into(), |sizes| system.get().show(sizes.length().meters()))
            };
            view! { <LengthField names=named_lengths() label binding system class="length" placeholder=by_size /> }
                .into_any()
        }
        Damage => {
            let example = move || if has_dice() { "2D+3" } else { "40" }.to_owned();
            view! { <TextField label binding placeholder=example /> }.into_any()
        }
        DBp => {
            let label = move || if has_dice() { "Body points" } else { "Discipline" }.to_owned();
            view! { <TextField label binding unsigned=true /> }.into_any()
        }
        // These need letters, a minus or a comma, which a number pad may lack.
        AName | DName | Weapon | Modifier | DModifier | AExtra | DExtra | Roll => {
            view! { <TextField label binding /> }.into_any()
        }
        _ => view! { <TextField label binding unsigned=true /> }.into_any(),
    }
}
