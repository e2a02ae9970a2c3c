//! The Covenant panel: the damage, what each bid costs, and who wins.

use leptos::prelude::*;
use tall_order::formats::link::ResultName;
use tall_order::rules::{Field, Role, Value};

use super::AttackModel;
use super::view::AttackView;
use crate::app::ui::{Icon, ResultValue, Stepper, icon};

#[component]
pub fn CovenantAnswer() -> impl IntoView {
    let AttackModel { view, results, .. } = expect_context();
    let how_to_win = || {
        view! {
            <span class="note">
                "There are no dice. Each side bids Discipline, and the attacker must bid more."
            </span>
        }
    };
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
            <Show when=move || view.read().has(ResultName::Winner) fallback=how_to_win>
                <strong>
                    <ResultValue results name=ResultName::Winner />
                </strong>
                " wins the bid."
            </Show>
        </p>
    }
}

/// Such as `Half cost`.
fn bid_rate(view: &AttackView, role: Role) -> Option<String> {
    let bid = view.outcome.as_ref().ok()?.covenant()?.bid(role).ok()?;
    Some(Value::Rate(bid.rate).to_string())
}

#[component]
fn Bid(role: Role) -> impl IntoView {
    let model = expect_context::<AttackModel>();
    let AttackModel { view, results, .. } = model;
    let title = role.pick("Attack bid", "Defense bid");
    let advantages = role.pick(ResultName::AttackModifier, ResultName::DefenseModifier);
    let cost = role.pick(ResultName::AttackCost, ResultName::DefenseCost);
    let has_cost = move || view.read().has(cost);
    let rate = Signal::derive(move || bid_rate(&view.read(), role).unwrap_or("–".into()));
    view! {
        <section class=role.pick("bid attacker", "bid defender")>
            <h2 class="caption role">
                <Icon path=icon::of_role(role) />
                {title}
            </h2>
            <p class="bid-rate">{rate}</p>
            <p class="detail">
                <ResultValue results name=advantages />
            </p>
            <Stepper label=title binding=model.bind(role.pick(Field::ABid, Field::DBid)) />
            <p class="detail">
                <Show when=has_cost>"Costs "<ResultValue results name=cost />" Discipline"</Show>
            </p>
        </section>
    }
}
