//! Answers on screen, marked so that scripts can read them.

use leptos::prelude::*;
use tall_order::formats::link::{ResultName, Results, plain_value};
use tall_order::notation::Named;
use tall_order::notation::words::percentage;
use tall_order::rules::Value;

use crate::app::platform::lasting::LastingMemo;

/// One result, or a dash while it is blocked. Its text and its `data-value` come from one value.
#[component]
pub fn ResultValue(results: LastingMemo<Results>, name: ResultName) -> impl IntoView {
    let value = LastingMemo::new(move || results.read().get(name).cloned());
    let text = value.part(|value| match value {
        Some(Value::Chance(chance)) => percentage(*chance),
        Some(value) => value.to_string(),
        None => "–".into(),
    });
    let unit = value.part(|value| match value {
        Some(Value::Chance(_)) => "%".to_owned(),
        _ => String::new(),
    });
    view! {
        <span
            class="result"
            data-result=move || value.read().is_some().then(|| name.key())
            data-value=move || value.get().as_ref().map(plain_value)
        >
            {text}
            <span class="result-unit">{unit}</span>
        </span>
    }
}

/// Two results as `4–94`, or as one where they are the same.
#[component]
pub fn ResultRange(
    results: LastingMemo<Results>,
    low: ResultName,
    high: ResultName,
) -> impl IntoView {
    let is_one = LastingMemo::new(move || results.read().get(low) == results.read().get(high));
    let one = move || {
        let plain = move || results.read().get(low).map(plain_value);
        view! {
            <span data-result=move || plain().map(|_| low.key()) data-value=plain>
                <ResultValue results name=high />
            </span>
        }
    };
    view! {
        <Show when=move || !is_one.get() fallback=one>
            <ResultValue results name=low />
            "–"
            <ResultValue results name=high />
        </Show>
    }
}
