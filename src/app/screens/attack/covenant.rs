//! The Covenant panel: the damage, what each bid costs, and who wins.

use leptos::prelude::*;
use tall_order::formats::link::ResultName;
use tall_order::rules::{Field, Role, Value};

use super::AttackModel;
use crate::app::ui::{Icon, ResultValue, Stepper, icon};

#[component]
pub fn CovenantAnswer() -> impl IntoView {
    let model = expect_context::<AttackModel>();
    let results = model.results;
    let has_winner = move || results.read().get(ResultName::Winner).is_some();
    view! {
        <section class="figure">
            <h2 class="caption">"Damage on a hit"</h2>
            <div class="big harm">
                <ResultValue results name=ResultName::Damage />
            </div>
        </section>
        <div class="bids">
            <Bid role=Role::Attacker />
            <Bid role=Role::Defender />
        </div>
        <p class="verdict">
            <Show
                when=has_winner
                fallback=|| {
                    view! {
                        <span class="note">
                            "There are no dice. Each side bids Discipline, and the attacker must bid more."
                        </span>
                    }
                }
            >
                <strong>
                    <ResultValue results name=ResultName::Winner />
                </strong>
                " wins the bid."
            </Show>
        </p>
    }
}

#[component]
fn Bid(role: Role) -> impl IntoView {
    let model = expect_context::<AttackModel>();
    let results = model.results;
    let (standing, cost) = role.pick(
        (ResultName::AttackModifier, ResultName::AttackCost),
        (ResultName::DefenseModifier, ResultName::DefenseCost),
    );
    let rate = move || {
        let outcome = model.outcome.get().ok()?;
        Some(Value::Rate(outcome.covenant()?.bid(role).ok()?.rate).to_string())
    };
    view! {
        <section class=role.pick("bid attacker", "bid defender")>
            <h2 class="caption role">
                <Icon path=icon::of_role(role) />
                {role.pick("Attack bid", "Defense bid")}
            </h2>
            <p class="bid-rate">{move || rate().unwrap_or("–".into())}</p>
            <p class="detail">
                <ResultValue results name=standing />
            </p>
            <Stepper
                label=role.pick("Attack bid", "Defense bid")
                binding=model.bind(role.pick(Field::ABid, Field::DBid))
            />
            <p class="detail">
                <Show when=move || {
                    results.read().get(cost).is_some()
                }>"Costs "<ResultValue results name=cost />" Discipline"</Show>
            </p>
        </section>
    }
}
