//! Every input that is not on a card or beside the answer, behind a fold.

use leptos::prelude::*;
use tall_order::rules::{AttackInputs, Field, Role, RuleSet, Topic};
use wasm_split_helpers::wasm_split;

use super::AttackModel;
use super::inputs::{Controls, fields_under, is_on_card};
use super::option_inputs::option_control;
use crate::app::stores::Router;
use crate::app::ui::{Fetched, FetchedView, Fold};

/// The bids stand beside the answer.
fn is_option(field: Field) -> bool {
    field.topic() != Topic::Bid && !field.role().is_some_and(|role| is_on_card(field, role))
}

/// The options of one side or, with `None`, the dice. Names and shapes matter least, and come last.
fn options_of(role: Option<Role>, rules: RuleSet) -> Vec<Field> {
    let mut fields = fields_under(rules);
    fields.retain(|field| is_option(*field) && field.role() == role);
    let (names, mut others): (Vec<Field>, Vec<Field>) = fields.iter().partition(|field| {
        matches!(field.topic(), Topic::Name | Topic::Figure) || **field == Field::Weapon
    });
    others.extend(names);
    others
}

/// What only a spell or power has is shown only where the weapon or the link brings it.
fn is_shown(field: Field, inputs: &AttackInputs) -> bool {
    let is_set = |field| inputs.slot(field).is_some_and(|slot| !slot.text().is_empty());
    match field {
        Field::NeedsNoRoll | Field::ResistedWith | Field::IgnoresArmor => is_set(field),
        Field::DAbility => is_set(field) || is_set(Field::ResistedWith),
        _ => true,
    }
}

#[component]
pub fn Options() -> impl IntoView {
    let view = expect_context::<AttackModel>().view;
    let has_error =
        Memo::new(move |_| view.read().errors.iter().any(|(field, _)| is_option(*field)));
    view! {
        <Fold
            class="attack-options"
            title="Stats and options"
            summary="Resisting, modifiers, real dice"
            open=has_error
        >
            <Fetched fetch=fetch_options />
        </Fold>
    }
}

#[wasm_split(dialogs, fallible)]
fn fetch_options() -> FetchedView {
    Ok(ViewFn::from(|| {
        view! {
            <p class="note">"Nothing typed on this screen changes a saved unit."</p>
            <Group title="Attacker" role=Some(Role::Attacker) />
            <Group title="Defender" role=Some(Role::Defender) />
            <Group title="Real dice" role=None />
        }
    }))
}

#[component]
fn Group(title: &'static str, role: Option<Role>) -> impl IntoView {
    let rules = expect_context::<Router>().rules;
    let view = expect_context::<AttackModel>().view;
    let fields = Memo::new(move |_| {
        let mut fields = options_of(role, rules.get());
        fields.retain(|field| is_shown(*field, &view.read().inputs));
        fields
    });
    view! {
        <Show when=move || !fields.get().is_empty()>
            <h3 class="caption">{title}</h3>
            <div class="fields" role="group" aria-label=format!("{title} options")>
                <Controls fields control=option_control />
            </div>
        </Show>
    }
}
