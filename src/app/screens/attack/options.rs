//! Every input that is not on a card or beside the answer, behind a fold.

use leptos::prelude::*;
use tall_order::rules::{Field, Role};

use super::AttackModel;
use super::inputs::{InputFor, on_card};
use crate::app::ui::Fold;

/// These stand beside the answer.
const BIDS: [Field; 2] = [Field::ABid, Field::DBid];
const DICE: [Field; 6] = [
    Field::AttackRoll,
    Field::Critical,
    Field::ResistRoll,
    Field::Resisted,
    Field::Roll,
    Field::Limit,
];
/// These matter least, so they come last.
const LABELS: [Field; 5] =
    [Field::AName, Field::Weapon, Field::AFigure, Field::DName, Field::DFigure];

fn is_here(field: Field) -> bool {
    !on_card(field.role().unwrap_or(Role::Attacker)).contains(&field) && !BIDS.contains(&field)
}

#[component]
pub fn Options() -> impl IntoView {
    let model = expect_context::<AttackModel>();
    let has_error = Memo::new(move |_| model.attack.read().errors().iter().any(|it| is_here(it.0)));
    let of_side =
        |role: Role| move |field: Field| field.role() == Some(role) && !DICE.contains(&field);

    view! {
        <Fold
            class="attack-options"
            title="Stats and options"
            summary="Resisting, modifiers, real dice"
            open=has_error
        >
            <p class="note">"Nothing typed on this screen changes a saved unit."</p>
            <Group title="Attacker" holds=of_side(Role::Attacker) />
            <Group title="Defender" holds=of_side(Role::Defender) />
            <Group title="Real dice" holds=|field: Field| DICE.contains(&field) />
        </Fold>
    }
}

/// Those of the rule set's inputs that `holds` accepts.
#[component]
fn Group(title: &'static str, #[prop(into)] holds: Callback<Field, bool>) -> impl IntoView {
    let model = expect_context::<AttackModel>();
    let fields = move || {
        let mut fields: Vec<Field> =
            model.attack.read().as_inputs().slots().iter().map(|slot| slot.field()).collect();
        fields.retain(|field| is_here(*field) && holds.run(*field));
        fields.sort_by_key(|field| LABELS.contains(field));
        fields
    };
    view! {
        <Show when=move || !fields().is_empty()>
            <h3 class="caption">{title}</h3>
            <div class="fields" role="group" aria-label=format!("{title} options")>
                <For each=fields key=|field| *field as u8 let:field>
                    <InputFor field />
                </For>
            </div>
        </Show>
    }
}
