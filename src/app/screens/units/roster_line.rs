//! One line of the roster. A search changes what each line says, and builds few new ones.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::campaign::{Id, RosterLine, Unit};
use tall_order::text;

use super::model::RosterModel;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{CampaignStore, Router, SettingsStore};
use crate::app::ui::{Button, FigureIcon, Icon, icon};

/// Shows whichever line stands at `place`.
#[component]
pub fn LineAt(place: usize) -> impl IntoView {
    let model = expect_context::<RosterModel>();
    let line = LastingMemo::new(move || model.lines.read().get(place).copied());
    let id = LastingMemo::new(move || match line.get() {
        Some(RosterLine::Unit(id)) => Some(id),
        _ => None,
    });
    let heading = move || view! { <Heading line /> };
    view! {
        <Show when=move || id.read().is_some() fallback=heading>
            <UnitButton id />
        </Show>
    }
}

#[component]
fn Heading(line: LastingMemo<Option<RosterLine>>) -> impl IntoView {
    let system = expect_context::<SettingsStore>().system;
    let title = move || match line.get() {
        Some(RosterLine::Scale(Ok(scale))) => scale.name(),
        Some(RosterLine::Scale(Err(off_scale))) => off_scale.label(),
        _ => "Library",
    };
    let about = move || match line.get() {
        Some(RosterLine::Scale(Ok(scale))) => text::span_of(scale.meters(), system.get()),
        Some(RosterLine::Library) => "Stats by Tall Order".into(),
        _ => String::new(),
    };
    view! {
        <div class="roster-heading">
            <span class="caption">{title}</span>
            <span>{about}</span>
        </div>
    }
}

#[derive(Clone, Default, PartialEq)]
struct ListedUnit {
    unit: Arc<Unit>,
    is_saved: bool,
    /// Where it is now, if it is in the fight or the party.
    mark: &'static str,
}

#[component]
fn UnitButton(id: LastingMemo<Option<Id>>) -> impl IntoView {
    let model = expect_context::<RosterModel>();
    let campaign = expect_context::<CampaignStore>();
    let rules = expect_context::<Router>().rules;
    let system = expect_context::<SettingsStore>().system;
    let listed = LastingMemo::new(move || {
        let Some(id) = id.get() else { return ListedUnit::default() };
        campaign.fight(|campaign| ListedUnit {
            unit: campaign.unit(id).cloned().unwrap_or_default(),
            is_saved: campaign.is_saved(id),
            mark: match campaign.copies(id).next() {
                Some(_) if campaign.is_fighting() => "In fight",
                Some(_) => "In party",
                None => "",
            },
        })
    });
    let figure = LastingMemo::new(move || listed.read().unit.figure());
    let detail = move || {
        let listed = listed.read();
        let source = if listed.is_saved { "" } else { " · library" };
        text::unit_summary(&listed.unit, rules.get(), system.get()) + source
    };
    let size = move || text::size_label(&listed.read().unit.sizes, rules.get());
    let is_pressed = move || id.get().is_some_and(|id| model.is_marked(id));
    let press = move || {
        if let Some(id) = id.get() {
            model.press(id);
        }
    };

    view! {
        <Button class="unit-row" pressed=is_pressed on_press=press>
            <Show when=move || model.is_selecting.get()>
                <span class="roster-tick">
                    <Icon path=icon::CHECK />
                </span>
            </Show>
            {move || view! { <FigureIcon figure=figure.get() /> }}
            <span class="unit-row-text">
                <bdi class="unit-row-name">{move || listed.read().unit.title()}</bdi>
                <span class="detail">{detail}</span>
            </span>
            <span class="unit-row-size">{size}</span>
            <span class="detail roster-mark" hidden=move || listed.read().mark.is_empty()>
                {move || listed.read().mark}
            </span>
        </Button>
    }
}
