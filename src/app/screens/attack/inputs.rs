//! An attack's inputs, and the controls for those on its two cards.

use leptos::prelude::*;
use tall_order::rules::{AttackInputs, Field, Game, Role, RuleSet};
use tall_order::text;

use super::AttackModel;
use crate::app::stores::{Router, SettingsStore, named_lengths};
use crate::app::ui::{LengthField, TextField};

/// What stands on a side's card, in order. Everything else is under the options.
pub fn card_fields(role: Role) -> [Field; 3] {
    role.pick(
        [Field::ALength, Field::Damage, Field::Score],
        [Field::DLength, Field::DBp, Field::DArmor],
    )
}

pub fn is_on_card(field: Field, role: Role) -> bool {
    card_fields(role).contains(&field)
}

/// The inputs that an attack has under a rule set.
pub fn fields_under(rules: RuleSet) -> Vec<Field> {
    AttackInputs::new(rules).as_inputs().slots().iter().map(|slot| slot.field()).collect()
}

#[component]
pub fn Controls(
    #[prop(into)] fields: Signal<Vec<Field>>,
    control: fn(Field) -> AnyView,
) -> impl IntoView {
    view! { <For each=move || fields.get() key=|field| *field as u8 children=control /> }
}

/// A box for a length, dice or a number.
pub fn typed_control(field: Field) -> AnyView {
    use Field as F;
    let model = expect_context::<AttackModel>();
    let rules = expect_context::<Router>().rules;
    let system = expect_context::<SettingsStore>().system;
    let is_amount = matches!(field, F::DBp | F::DArmor | F::Limit);
    let binding = if is_amount { model.bind_amount(field) } else { model.bind(field) };
    let label = field.label();
    let role = field.role().unwrap_or(Role::Attacker);

    let by_game = move |d00: &'static str, covenant: &'static str| {
        Signal::derive(move || match rules.get().game() {
            Game::D00Lite => d00.to_owned(),
            Game::Covenant => covenant.to_owned(),
        })
    };

    match field {
        F::ALength | F::DLength => {
            // Where a size is typed, the empty field shows the length that it stands for.
            let placeholder = move || match model.view.read().side(role).length.as_str() {
                "" => "40 ft".to_owned(),
                length => length.to_owned(),
            };
            let names = named_lengths();
            view! { <LengthField label binding names system class="length" placeholder /> }
                .into_any()
        }
        F::Damage => {
            let label = Signal::derive(move || {
                let view = model.view.read();
                let scale = view.d00().map(|outcome| outcome.dice_scale).unwrap_or_default();
                text::dice_field_on_scale(label, scale)
            });
            view! { <TextField label binding placeholder=by_game("2D+3", "40") /> }.into_any()
        }
        F::DBp => {
            let label = move || match (rules.get().game(), model.view.read().scale()) {
                (Game::Covenant, _) => "Discipline".into(),
                (Game::D00Lite, scale) if scale.named().is_some() => text::on_scale("BP", scale),
                (Game::D00Lite, _) => "Body points".to_owned(),
            };
            view! { <TextField label binding unsigned=true /> }.into_any()
        }
        F::DArmor | F::Limit => {
            let label = move || text::field_on_scale(label, model.view.read().scale());
            view! { <TextField label binding unsigned=true /> }.into_any()
        }
        _ => view! { <TextField label binding unsigned=true /> }.into_any(),
    }
}
