//! The d00Lite panel: the chance to hit, the damage, the chance to drop, and a roll if one is tried.

use leptos::prelude::*;
use tall_order::attack::AttackForm;
use tall_order::formats::link::ResultName;
use tall_order::notation::words::{grouped, span};
use tall_order::rules::Blocked;
use tall_order::rules::d00::{D00Outcome, Resisted, Roll, RollResult};
use tall_order::text::{self, DropSentence};

use super::AttackModel;
use super::view::AttackView;
use crate::app::platform::lasting::LastingMemo;
use crate::app::ui::{IconButton, ResultRange, ResultValue, icon};

#[component]
pub fn D00Answer() -> impl IntoView {
    let view = expect_context::<AttackModel>().view;
    view! {
        <Show when=move || view.read().roll().is_some()>
            <TriedRoll />
        </Show>
        <div class="figures">
            <ChanceToHit />
            <Damage />
        </div>
        <ChanceToDrop />
    }
}

#[component]
fn ChanceToHit() -> impl IntoView {
    let AttackModel { view, results, .. } = expect_context();
    let needed = view.part(|view| match view.d00().map(D00Outcome::hit) {
        Some(Ok(hit)) if hit.check.needs_no_roll => "It needs no roll. ".into(),
        Some(Ok(hit)) => format!("Roll {} on d00 (percentile dice). ", text::rolls(hit.check)),
        Some(Err(Blocked::Missing(_))) => "Type an attack score to see the chance. ".into(),
        Some(Err(_)) | None => String::new(),
    });
    view! {
        <section class="figure">
            <h2 class="caption">"Chance to hit"</h2>
            <div class="big">
                <ResultValue results name=ResultName::Hit />
            </div>
            <p>
                {needed}
                <ForSize name=ResultName::AttackModifier when=AttackView::size_changes_score />
            </p>
        </section>
    }
}

#[component]
fn Damage() -> impl IntoView {
    let AttackModel { view, results, odds_results, .. } = expect_context();
    let shown = view.part(|view| match view.d00().map(D00Outcome::damage) {
        Some(Ok(damage)) => span(&view.scale().show(damage.min), &view.scale().show(damage.max)),
        _ => "–".into(),
    });
    let letters = move || shown.get().chars().count().to_string();
    let reductions = view.part(|view| match view.d00().map(D00Outcome::damage) {
        Some(Ok(damage)) => text::reductions(damage, view.scale()),
        _ => String::new(),
    });
    let caption = view.part(|view| match view.scale().named() {
        Some(_) => text::on_scale("damage", view.scale()),
        None => "Damage".into(),
    });
    let is_restated = move || view.read().scale().is_restated();
    let range = move || view! { <ResultRange results low=ResultName::Min high=ResultName::Max /> };
    let has_mean = move || odds_results.read().get(ResultName::Mean).is_some();
    // Named results keep their own scale, so they follow a restated figure in small.
    view! {
        <section class="figure">
            <h2 class="caption">{caption}</h2>
            <div class="big harm" style:--letters=letters>
                <Show when=is_restated fallback=range>{shown}</Show>
            </div>
            <p>
                <Show when=is_restated>
                    {reductions}"That is "{range}" "<OwnScale />": "
                </Show>
                <ForSize name=ResultName::Factor when=AttackView::size_changes_damage />
                <Show when=move || !is_restated()>{reductions}</Show>
                <Show when=has_mean>
                    <ResultValue results=odds_results name=ResultName::Mean />" on average."
                </Show>
            </p>
        </section>
    }
}

/// `Giant damage`, after a named result.
#[component]
fn OwnScale() -> impl IntoView {
    let view = expect_context::<AttackModel>().view;
    view.part(|view| text::on_scale("damage", view.own_scale()))
}

/// What size does to a figure. Where it does nothing, the number is among the minor results.
#[component]
fn ForSize(name: ResultName, when: fn(&AttackView) -> bool) -> impl IntoView {
    let AttackModel { view, results, .. } = expect_context();
    view! {
        <Show when=move || when(&view.read())>
            <ResultValue results name />
            " for size. "
        </Show>
    }
}

#[component]
fn ChanceToDrop() -> impl IntoView {
    let AttackModel { view, odds, odds_results, .. } = expect_context();
    let sentence = LastingMemo::new(move || {
        let in_one = odds.get()?.drop_in_one()?;
        let in_three = odds_results.read().chance(ResultName::DropInThree);
        let view = view.read();
        let resists = view.d00().is_some_and(|outcome| matches!(outcome.resistance, Ok(Some(_))));
        Ok(DropSentence::new(&view.defender.name, in_one, in_three, resists))
    });
    let words = move |part: fn(DropSentence) -> String| {
        Signal::derive(move || sentence.get().map(part).unwrap_or_default())
    };
    let why_not = sentence.part(|sentence| {
        String::from(match sentence {
            Err(Blocked::Pending) => "Working out the odds…",
            Err(Blocked::TooManyTotals) => "These dice have too many different totals for odds.",
            Err(Blocked::Missing(_)) => {
                "With damage, a score and body points, this says how often the defender drops."
            }
            _ => "",
        })
    });
    view! {
        <p class="verdict">
            <span class="note">{why_not}</span>
            <Show when=move || sentence.read().is_ok()>
                {words(|sentence| sentence.opening)}
                <strong>
                    <ResultValue results=odds_results name=ResultName::DropInOne />
                </strong>
                {words(|sentence| sentence.middle)}
                <ResultValue results=odds_results name=ResultName::DropInThree />
                {words(|sentence| sentence.ending)}
            </Show>
        </p>
    }
}

#[component]
fn TriedRoll() -> impl IntoView {
    let model = expect_context::<AttackModel>();
    let roll = LastingMemo::new(move || model.view.read().roll().cloned());
    let check = |d00: Option<Roll>, verdict: &'static str| {
        let die = d00.map(|d00| view! { <span class="die">{format!("{:02}", d00.get())}</span> });
        view! {
            {die}
            <strong>{verdict}</strong>
        }
    };
    let dice = move || {
        let roll = roll.get()?;
        let attack = check(roll.attack.map(|(d00, _)| d00), text::verdict(&roll));
        let resisted = if roll.resisted == Resisted::No { "Not resisted" } else { "Resisted" };
        let resistance = roll.resistance.map(|(d00, _)| check(Some(d00), resisted));
        Some(view! {
            {attack}
            {resistance}
            <span class="detail">{text::arithmetic(&roll.shown(model.view.read().scale()))}</span>
        })
    };
    let restated = model.view.part(|view| match view.roll().map(RollResult::damage) {
        Some(Ok(damage)) => grouped(&view.scale().show(damage)),
        _ => "–".into(),
    });
    let named = move || view! { <ResultValue results=model.results name=ResultName::Damage />" "<OwnScale /> };
    view! {
        <section class="tried-roll plate" aria-label="The roll">
            <div class="tried-dice">{dice}</div>
            <p class="tried-damage">
                <Show when=move || model.view.read().scale().is_restated() fallback=named>
                    <span class="result">{restated}</span>
                    " damage"
                    <span class="detail own-scale">{named}</span>
                </Show>
            </p>
            <IconButton
                label="Clear the roll"
                icon=icon::CLOSE
                plain=true
                on_press=move || model.edit(AttackForm::clear_rolls)
            />
        </section>
    }
}
