//! What follows from a size: STR, BP, prices and movement.

use leptos::prelude::*;
use tall_order::Scale;
use tall_order::formats::link::ResultName;
use tall_order::notation::words::{amount, grouped, times};
use tall_order::rules::Rule;
use tall_order::sizing;

use super::SizeModel;
use crate::app::parts::OriginTag;
use crate::app::platform::chance;
use crate::app::platform::lasting::LastingMemo;
use crate::app::ui::{IconButton, ResultRange, ResultValue, icon};

#[component]
pub fn Stats() -> impl IntoView {
    let view = expect_context::<SizeModel>().view;
    let no_size = || {
        view! {
            <p class="note">
                "STR, body points, prices and movement follow from a size on the chart."
            </p>
        }
    };
    view! {
        <div class="stats">
            <Show when=move || view.read().stats().is_some() fallback=no_size>
                <Strength />
                <BodyPoints />
                <Cost />
                <Movement />
            </Show>
        </div>
    }
}

#[component]
fn Strength() -> impl IntoView {
    let model = expect_context::<SizeModel>();
    let SizeModel { view, results, .. } = model;
    let roll = move || {
        if let Some(size) = view.read().size() {
            model.edit(|form| form.roll_strength(size, |sides| chance::die(sides.into()) as u32));
        }
    };
    let own = view.part(|view| Some(format!(" · STR {}", view.stats()?.strength.ok()?)));
    view! {
        <Stat title="STR roll" rule=|stats| Some(stats.str_roll.1)>
            <div class="stat-value">
                <ResultValue results name=ResultName::StrRoll />
                <IconButton label="Roll STR" icon=icon::DICE on_press=roll />
            </div>
            <p class="detail">
                <ResultValue results name=ResultName::StrMin />
                " to "
                <ResultValue results name=ResultName::StrMax />
                <strong>{own}</strong>
            </p>
        </Stat>
    }
}

#[component]
fn BodyPoints() -> impl IntoView {
    let SizeModel { view, results, .. } = expect_context();
    let on_medium = view.part(|view| view.stats().map(range_on_medium));
    let range_alone = move || {
        view! {
            <div class="stat-value">
                <span>
                    <ResultRange results low=ResultName::BpMin high=ResultName::BpMax />
                </span>
            </div>
            <p class="detail">{on_medium}</p>
        }
    };
    let has_own = move || results.read().get(ResultName::Bp).is_some();
    view! {
        <Stat title="Body points (BP)" rule=|_| Some(Rule::BodyPoints)>
            <Show when=has_own fallback=range_alone>
                <div class="stat-value">
                    <ResultValue results name=ResultName::Bp />
                </div>
                <p class="detail">
                    <ResultValue results name=ResultName::BpOnMedium />
                    " on Medium · rolls "
                    <ResultRange results low=ResultName::BpMin high=ResultName::BpMax />
                </p>
            </Show>
        </Stat>
    }
}

fn range_on_medium(stats: &sizing::Stats) -> String {
    if stats.size.scale() == Scale::Medium {
        return "Half of STR".into();
    }
    let (least, most) = stats.bp_range;
    format!("{}–{} on Medium", amount(stats.on_medium(least)), amount(stats.on_medium(most)))
}

#[component]
fn Cost() -> impl IntoView {
    let SizeModel { view, results, .. } = expect_context();
    let listed = view.part(|view| Some(grouped(&view.stats()?.price.ok()?.0)));
    let has_price = move || results.read().get(ResultName::Price).is_some();
    view! {
        <Stat title="Equipment cost" rule=|stats| Some(stats.cost.1)>
            <div class="stat-value">
                <ResultValue results name=ResultName::Cost />
            </div>
            <p class="detail">
                <Show when=has_price fallback=|| "of the listed price">
                    {listed}
                    " becomes "
                    <ResultValue results name=ResultName::Price />
                </Show>
            </p>
        </Stat>
    }
}

#[component]
fn Movement() -> impl IntoView {
    let SizeModel { view, results, .. } = expect_context();
    let rating = view.part(|view| {
        let movement = view.stats()?.movement.ok()?;
        Some(format!("Rating {} {}", movement.rating, times(movement.factor)))
    });
    let has_drive = move || results.read().get(ResultName::TopSpeed).is_some();
    view! {
        <Stat title="MOV" rule=|stats| Some(stats.movement.ok()?.rule)>
            <div class="stat-value">
                <ResultValue results name=ResultName::Move />
            </div>
            <p class="detail">
                {rating}
                <Show when=has_drive>" · top speed "<ResultValue results name=ResultName::TopSpeed /></Show>
            </p>
        </Stat>
    }
}

#[component]
fn Stat(
    title: &'static str,
    /// The rule that it comes from.
    rule: fn(&sizing::Stats) -> Option<Rule>,
    children: Children,
) -> impl IntoView {
    let view = expect_context::<SizeModel>().view;
    let rule = LastingMemo::new(move || view.read().stats().and_then(rule));
    view! {
        <div class="stat">
            <h2 class="caption">{title}</h2>
            {children()}
            {move || rule.get().map(|rule| view! { <OriginTag rule /> })}
        </div>
    }
}
