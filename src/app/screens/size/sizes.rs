//! The size in each rule set. The chosen one is first and largest.

use leptos::prelude::*;
use tall_order::formats::link::ResultName;
use tall_order::notation::{Named, System};
use tall_order::rules::{Rule, RuleSet, Sizes, Value};
use tall_order::text::{self, Label};
use tall_order::{OffScale, Scale};

use super::SizeModel;
use super::model::SizeView;
use crate::app::parts::OriginTag;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{Router, SettingsStore};
use crate::app::ui::ResultValue;

#[component]
pub fn SizesInOwnGame() -> impl IntoView {
    let chosen = expect_context::<Router>().rules;
    let chosen_first = move || {
        let chosen = chosen.get();
        let mut all = RuleSet::ALL.to_vec();
        all.retain(|rules| *rules != chosen && rules.game() == chosen.game());
        all.insert(0, chosen);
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

/// The rule sets of the game that is not in play.
#[component]
pub fn SizesInOtherGame() -> impl IntoView {
    let chosen = expect_context::<Router>().rules;
    let others = move || {
        let mut all = RuleSet::ALL.to_vec();
        all.retain(|rules| rules.game() != chosen.get().game());
        all
    };
    view! {
        <div class="other-sizes">
            <For each=others key=|rules| rules.key() let:rules>
                <SizeUnder rules />
            </For>
        </div>
    }
}

/// What stands around one rule set's size.
#[derive(PartialEq)]
struct About {
    /// How many the size has, so that a long one can shrink to fit.
    letters: usize,
    has_scale: bool,
    detail: String,
    rule: Option<Rule>,
}

impl About {
    fn new(view: &SizeView, rules: RuleSet, system: System) -> Self {
        let size = view.results.get(ResultName::size_under(rules));
        let sizes = size.and(view.likeness()).map(|unit| unit.sizes);
        let is_set_by_hand =
            sizes.is_some_and(|sizes| sizes.length.is_some() && rules.is_set(&sizes));
        let detail = match size {
            _ if is_set_by_hand => "Set by hand".into(),
            Some(Value::Size(Ok(size))) => text::span_of(size.meters(), system),
            Some(Value::Size(Err(OffScale::Insect))) => {
                "Under size 0.1, so it fights only as a swarm".into()
            }
            Some(Value::Size(Err(OffScale::OffChart))) => {
                format!("Longer than Planetary’s {}", system.show(Scale::Planetary.meters().1))
            }
            _ => format!("A human is {}", text::size_label(&Sizes::human_length().into(), rules)),
        };
        Self {
            letters: size.map_or(1, |size| size.to_string().chars().count()),
            has_scale: matches!(size, Some(Value::Size(Ok(_)))),
            detail,
            rule: sizes.map(|sizes| rules.size(&sizes).1),
        }
    }
}

#[component]
fn SizeUnder(rules: RuleSet) -> impl IntoView {
    let SizeModel { view, results, .. } = expect_context();
    let system = expect_context::<SettingsStore>().system;
    let about = LastingMemo::new(move || About::new(&view.read(), rules, system.get()));
    let letters = about.part(|about| about.letters.to_string());
    let rule = LastingMemo::new(move || about.read().rule);
    let subsize_name = view.part(|view| match view.stats() {
        Some(stats) if !stats.subsize_name.is_empty() => format!(", {}", stats.subsize_name),
        _ => String::new(),
    });

    view! {
        <div class="size-entry">
            <h2 class="caption">{rules.label()}</h2>
            <div class="size-value" style:--letters=letters>
                <ResultValue results name=ResultName::size_under(rules) />
            </div>
            <Show when=move || about.read().has_scale>
                <div class="scale-name"><ResultValue results name=ResultName::ScaleName />{subsize_name}</div>
            </Show>
            <div class="size-detail">
                <span>{about.part(|about| about.detail.clone())}</span>
                {move || rule.get().map(|rule| view! { <OriginTag rule /> })}
            </div>
        </div>
    }
}
