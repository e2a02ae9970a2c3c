use leptos::prelude::*;
use tall_order::notation::words::in_reading_order;
use tall_order::rules::{Names, Step};
use tall_order::text;

use super::OriginTag;

/// Steps, each with its reason, its origin and its value.
#[component]
pub fn Working(steps: Vec<Step>, names: Names) -> impl IntoView {
    let row = |step: Step| {
        view! {
            <li class=if step.rule.is_some() { "step" } else { "step total" }>
                <span class="step-reason">
                    {in_reading_order(&text::reason(&step.reason, &names))}
                </span>
                {step.rule.map(|rule| view! { <OriginTag rule /> })}
                <span class="step-value">{step.value.to_string()}</span>
            </li>
        }
    };
    view! { <ol class="working">{steps.into_iter().map(row).collect_view()}</ol> }
}
