//! Which of an encounter's members arrive riding, or aboard, another.

use leptos::prelude::*;
use tall_order::campaign::{Id, Side};
use tall_order::forecast::Scenario;
use tall_order::rules::Relation;
use tall_order::text;

use super::model::{ForecastModel, Source};
use crate::app::ui::{Binding, Choices, Fold, Select, or_unset};

/// It shows only where some member could carry another. A link's sides are always on foot.
#[component]
pub fn MountsAndCrews() -> impl IntoView {
    let model = expect_context::<ForecastModel>();
    let passengers = move || {
        let kept = model.kept.read();
        let members = kept.encounter.members.iter().map(|member| (member.unit, member.side));
        members.filter(|(unit, side)| !places(&kept, *unit, *side).is_empty()).collect::<Vec<_>>()
    };
    let summary = move || {
        let kept = model.kept.read();
        let mut parts = Vec::new();
        for link in &kept.encounter.hosts {
            let place = text::relation_with(link.relation, &title(&kept, link.host));
            parts.push(format!("{}: {place}", title(&kept, link.unit)));
        }
        if parts.is_empty() { "None in this encounter".into() } else { parts.join(" · ") }
    };
    view! {
        <Show when=move || model.source.get() != Source::Link && !passengers().is_empty()>
            <Fold title="Mounts and crews" summary>
                <div class="fields">
                    <For each=passengers key=|member| *member let((unit, side))>
                        <Place unit side />
                    </For>
                </div>
            </Fold>
        </Show>
    }
}

fn title(scenario: &Scenario, unit: Id) -> String {
    scenario.unit(unit).map(|unit| unit.title()).unwrap_or_default()
}

fn key_of((host, relation): (Id, Relation)) -> String {
    format!("{relation} {host}")
}

/// Each place that a member could have. Those whose host is too small come last, and say so.
fn places(scenario: &Scenario, unit: Id, side: Side) -> Choices {
    let (mut fitting, mut too_small) = (Choices::new(), Choices::new());
    let encounter = &scenario.encounter;
    for other in &encounter.members {
        let (Some(own), Some(host)) = (scenario.unit(unit), scenario.unit(other.unit)) else {
            continue;
        };
        if other.side != side || !encounter.can_be_host(other.unit, unit, side) {
            continue;
        }
        for relation in [Relation::Riding, Relation::Aboard] {
            let (key, label) =
                (key_of((other.unit, relation)), text::relation_with(relation, &host.title()));
            if relation.fits(&own.sizes, &host.sizes) {
                fitting.push((key, label));
            } else {
                too_small.push((key, format!("{label} (too small)")));
            }
        }
    }
    fitting.append(&mut too_small);
    fitting
}

#[component]
fn Place(unit: Id, side: Side) -> impl IntoView {
    let model = expect_context::<ForecastModel>();
    let current =
        move || model.kept.read().encounter.host_of(unit, side).map(key_of).unwrap_or_default();
    let choose = move |key: &str| {
        let host = key
            .split_once(' ')
            .and_then(|(relation, host)| host.parse().ok().zip(relation.parse().ok()));
        model.edit(false, |encounter| encounter.set_host(unit, side, host));
    };
    view! {
        <Select
            label=untrack(|| title(&model.kept.read(), unit))
            binding=Binding::new("host", current, choose)
            choices=move || or_unset("On its own", places(&model.kept.read(), unit, side))
        />
    }
}
