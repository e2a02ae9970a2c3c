//! The size in every rule set, with the chosen one first and largest.

use leptos::prelude::*;
use tall_order::OffScale;
use tall_order::formats::link::ResultName;
use tall_order::notation::Named;
use tall_order::rules::{RuleSet, Sizes, Value};
use tall_order::text::{self, Label};

use super::SizeModel;
use crate::app::parts::OriginTag;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{Router, SettingsStore};
use crate::app::ui::ResultValue;

#[component]
pub fn SizesInEachRuleSet() -> impl IntoView {
    let router = expect_context::<Router>();
    let chosen_first = move || {
        let mut all = RuleSet::ALL.to_vec();
        all.sort_by_key(|rules| rules.key() != router.rules.get().key());
        all
    };
    view! {
        <div class="sizes">
            <For each=chosen_first key=|rules| rules.key() let:rules>
                <SizeUnder rules />
            </For>
        </div>
    }
}

#[component]
fn SizeUnder(rules: RuleSet) -> impl IntoView {
    let (model, settings) = (expect_context::<SizeModel>(), expect_context::<SettingsStore>());
    let name = ResultName::size_under(rules);
    let size = LastingMemo::new(move || model.results.read().get(name).cloned());
    let sizes =
        move || size.get().and(model.sized.read().likeness.as_ref().ok().map(|unit| unit.sizes));
    let rule = LastingMemo::new(move || sizes().map(|sizes| rules.size(&sizes).1));
    let subsize_name = move || {
        let name = model.sized.read().stats.as_ref().ok()?.subsize_name.clone();
        (!name.is_empty()).then(|| format!(", {name}"))
    };
    let detail = move || match size.get() {
        _ if sizes().is_some_and(|sizes| sizes.length.is_some() && rules.is_set(&sizes)) => {
            "Set by hand".into()
        }
        Some(Value::Size(Ok(size))) => text::span_of(size.meters(), settings.system.get()),
        Some(Value::Size(Err(OffScale::Insect))) => {
            "Under size 0.1, so it fights only as a swarm".into()
        }
        Some(Value::Size(Err(OffScale::OffChart))) => {
            format!(
                "Longer than Planetary’s {}",
                settings.system.get().show(tall_order::Scale::Planetary.meters().1)
            )
        }
        _ => format!("A human is {}", text::size_label(&Sizes::human_length().into(), rules)),
    };

    view! {
        <div class="size-entry">
            <h2 class="caption">{rules.label()}</h2>
            <div class="size-value" style:--letters=move || size.get().map_or(1, |size| size.to_string().chars().count()).to_string()>
                <ResultValue results=model.results name />
            </div>
            <Show when=move || matches!(*size.read(), Some(Value::Size(Ok(_))))>
                <div class="scale-name"><ResultValue results=model.results name=ResultName::ScaleName />{subsize_name}</div>
            </Show>
            <div class="size-detail">
                <span>{detail}</span>
                {move || rule.get().map(|rule| view! { <OriginTag rule /> })}
            </div>
        </div>
    }
}
