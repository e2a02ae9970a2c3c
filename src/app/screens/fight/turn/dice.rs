//! Fields for dice. Each shows what the app rolled, and takes what real dice showed.

use leptos::prelude::*;
use tall_order::campaign::Id;
use tall_order::notation::{Dice, Term, text_of};
use tall_order::rules::d00::read_d00;

use crate::app::screens::fight::model::FightModel;
use crate::app::ui::{Binding, TextField};

/// A d00 is taken at its second digit, so that the first is never judged alone.
#[component]
pub fn D00Field(
    #[prop(into)] label: Signal<String>,
    /// Whose roll it is, or whose attack is resisted.
    #[prop(into)]
    actor: Signal<Id>,
    /// The target that resists with this roll.
    #[prop(optional)]
    resister: Option<Id>,
) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let get = move || {
        let rolls = model.action().rolls_of(actor.get());
        let roll = resister.map_or(rolls.d00, |target| rolls.resistance(target));
        roll.map(|roll| format!("{:02}", roll.get())).unwrap_or_default()
    };
    let set = move |text: &str| {
        let roll = read_d00(text)?;
        model.action_store.edit(|action| {
            let rolls = action.rolls_mut(actor.get());
            match resister {
                Some(target) => rolls.set_resistance(target, roll),
                None => rolls.d00 = roll,
            }
        });
        Ok(())
    };
    let binding = Binding::checked(if resister.is_some() { "d.d00" } else { "d00" }, get, set);
    view! {
        <TextField
            label
            binding
            class="unlabeled die-field"
            unsigned=true
            placeholder="d00"
            is_complete={|text: &str| text.len() >= 2}
        />
    }
}

/// A field for each term of the dice, since a phone's keypad has no way to separate their sums.
#[component]
pub fn DiceFields(
    label: &'static str,
    actor: Id,
    #[prop(into)] dice: Signal<Option<Dice>>,
) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let terms = move || {
        let terms = dice.get().map(|dice| dice.terms().to_vec()).unwrap_or_default();
        terms.into_iter().enumerate()
    };
    let field = move |(place, term): (usize, Term)| {
        let get = move || {
            text_of(dice.get().and_then(|dice| model.action().rolls_of(actor).sum(&dice, place)))
        };
        let set = move |text: &str| {
            let sum = if text.trim().is_empty() { Ok(None) } else { term.read_sum(text).map(Some) };
            if let Some(dice) = dice.get() {
                // Bad text takes the old sum away, so that it cannot be applied by mistake.
                let kept = sum.clone().unwrap_or(None);
                model
                    .action_store
                    .edit(|action| action.rolls_mut(actor).set_sum(&dice, place, kept));
            }
            sum.map(drop)
        };
        let binding = Binding::checked("roll", get, set);
        view! {
            <TextField
                label=format!("{label}, {}", term.bare())
                binding
                class="unlabeled die-field sum"
                forgets_old_value=true
                unsigned=true
                placeholder=term.bare()
            />
        }
    };
    view! { <For each=terms key=|(place, term)| (*place, term.bare()) children=field /> }
}
