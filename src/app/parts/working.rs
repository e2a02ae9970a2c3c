use leptos::prelude::*;
use tall_order::notation::words::in_reading_order;
use tall_order::rules::{Names, Rule, Step};
use tall_order::text;

use super::OriginTag;

/// Steps, each with its reason, its origin and its value.
#[component]
pub fn Working(
    #[prop(into)] steps: Signal<Vec<Step>>,
    #[prop(into)] names: Signal<Names>,
) -> impl IntoView {
    // A row keeps its elements for as long as it cites the same rule.
    let rules = move || steps.get().into_iter().map(|step| step.rule).enumerate();
    let row = move |(place, rule): (usize, Option<Rule>)| {
        let step = move || steps.with(|steps| steps.get(place).cloned());
        let reason = move || Some(in_reading_order(&text::reason(&step()?.reason, &names.get())));
        let value = move || Some(step()?.value.to_string());
        view! {
            <li class=if rule.is_some() { "step" } else { "step total" }>
                <span class="step-reason">{reason}</span>
                {rule.map(|rule| view! { <OriginTag rule /> })}
                <span class="step-value">{value}</span>
            </li>
        }
    };
    view! {
        <ol class="working">
            <For each=rules key=|row| *row children=row />
        </ol>
    }
}
