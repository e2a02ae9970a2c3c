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
    let model = expect_context::<SizeModel>();
    let results = model.results;
    let stats = LastingMemo::new(move || model.sized.read().stats.clone().ok());
    let has = move |name| results.read().get(name).is_some();
    let rule = move |of: fn(sizing::Stats) -> Option<Rule>| {
        Signal::derive(move || stats.get().and_then(of))
    };
    let words = move |of: fn(sizing::Stats) -> Option<String>| {
        Signal::derive(move || stats.get().and_then(of).unwrap_or_default())
    };
    let roll = move || {
        if let Some(stats) = stats.get() {
            model.edit(|form| {
                form.roll_strength(stats.size, |sides| chance::die(sides.into()) as u32)
            });
        }
    };
    let no_size = || {
        view! {
            <p class="note">
                "STR, body points, prices and movement follow from a size on the chart."
            </p>
        }
    };
    let bp_range =
        move || view! { <ResultRange results low=ResultName::BpMin high=ResultName::BpMax /> };

    view! {
        <div class="stats">
            <Show when=move || stats.read().is_some() fallback=no_size>
                <Stat title="STR roll" rule=rule(|stats| Some(stats.str_roll.1))>
                    <div class="stat-value">
                        <ResultValue results name=ResultName::StrRoll />
                        <IconButton label="Roll STR" icon=icon::DICE on_press=roll />
                    </div>
                    <p class="detail">
                        <ResultValue results name=ResultName::StrMin />
                        " to "
                        <ResultValue results name=ResultName::StrMax />
                        <strong>
                            {words(|stats| Some(format!(" · STR {}", stats.strength.ok()?)))}
                        </strong>
                    </p>
                </Stat>
                <Stat title="Body points (BP)" rule=Some(Rule::BodyPoints)>
                    <Show when=move || has(ResultName::Bp)>
                        <div class="stat-value">
                            <ResultValue results name=ResultName::Bp />
                        </div>
                        <p class="detail">
                            <ResultValue results name=ResultName::BpOnMedium />
                            " on Medium · rolls "
                            {bp_range()}
                        </p>
                    </Show>
                    <Show when=move || !has(ResultName::Bp)>
                        <div class="stat-value">
                            <span>{bp_range()}</span>
                        </div>
                        <p class="detail">{words(|stats| Some(bp_on_medium(&stats)))}</p>
                    </Show>
                </Stat>
                <Stat title="Equipment cost" rule=rule(|stats| Some(stats.cost.1))>
                    <div class="stat-value">
                        <ResultValue results name=ResultName::Cost />
                    </div>
                    <p class="detail">
                        <Show when=move || has(ResultName::Price) fallback=|| "of the listed price">
                            {words(|stats| Some(grouped(&stats.price.ok()?.0)))}
                            " becomes "
                            <ResultValue results name=ResultName::Price />
                        </Show>
                    </p>
                </Stat>
                <Stat title="MOV" rule=rule(|stats| Some(stats.movement.ok()?.rule))>
                    <div class="stat-value">
                        <ResultValue results name=ResultName::Move />
                    </div>
                    <p class="detail">
                        {words(|stats| {
                            stats
                                .movement
                                .ok()
                                .map(|it| format!("Rating {} {}", it.rating, times(it.factor)))
                        })}
                        <Show when=move || has(
                            ResultName::TopSpeed,
                        )>" · top speed "<ResultValue results name=ResultName::TopSpeed /></Show>
                    </p>
                </Stat>
            </Show>
        </div>
    }
}

fn bp_on_medium(stats: &sizing::Stats) -> String {
    let [least, most] = [stats.bp_range.0, stats.bp_range.1].map(|bp| amount(stats.on_medium(bp)));
    match stats.size.scale() {
        Scale::Medium => "Half of STR".into(),
        _ => format!("{least}–{most} on Medium"),
    }
}

#[component]
fn Stat(
    title: &'static str,
    #[prop(into)] rule: Signal<Option<Rule>>,
    children: Children,
) -> impl IntoView {
    let rule = LastingMemo::new(move || rule.get());
    view! {
        <div class="stat">
            <h2 class="caption">{title}</h2>
            {children()}
            {move || rule.get().map(|rule| view! { <OriginTag rule /> })}
        </div>
    }
}
