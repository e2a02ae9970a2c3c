//! What an action comes to, and the last choices before it is applied.

use leptos::prelude::*;
use tall_order::campaign::{Effect, Settlement};
use tall_order::fight::Blow;
use tall_order::notation::words::{counted, grouped, span};
use tall_order::rules::d00::Landed;
use tall_order::text;

use super::blows::blows;
use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::model::{FightModel, Open};
use crate::app::ui::{Binding, Button, TextField, icon};

/// A large figure and its caption. Across several targets a sum would say nothing, so it is a range.
fn figures(blows: &[Blow], settlement: &Settlement, targets: usize) -> Option<(String, String)> {
    let hits: Vec<&Landed> =
        blows.iter().filter_map(|blow| blow.landed.as_ref()).filter(|it| !it.missed).collect();
    let each = || hits.iter().filter_map(|hit| hit.damage().ok());
    let (least, most) = (each().min()?, each().max()?);
    let criticals = match hits.iter().filter(|hit| hit.critical).count() {
        0 => String::new(),
        count => format!(", {count} critical"),
    };
    Some(match blows.len() {
        1 => (grouped(&most), "damage".into()),
        _ if targets > 1 => {
            (span(&least, &most), format!("each, on {}", counted(hits.len(), "hit")))
        }
        _ => (
            grouped(&settlement.damage()),
            format!("from {}{criticals}", counted(hits.len(), "hit")),
        ),
    })
}

#[component]
pub fn Total() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let figures = LastingMemo::new(move || {
        let settlement = model.resolution.read().settlement.clone().ok()?;
        figures(&blows(model), &settlement, model.action().targets.len())
    });
    let (damage, caption) =
        (move || figures.get().map(|it| it.0), move || figures.get().map(|it| it.1));
    let is_holding_back = RwSignal::new(false);
    let limit = Binding::optional(
        "limit",
        move || model.action().limit,
        move |limit| model.actions.edit(|it| it.limit = limit),
    );
    let hold_back = move || view! { <Button label="Hold back" class="plain" on_press=move || is_holding_back.set(true) /> };

    view! {
        <Show when=move || figures.read().is_some()>
            <div class="dealt">
                <p class="big harm" style:--letters=move || damage().map_or(1, |it| it.len()).to_string()>{damage}</p>
                <div class="dealt-text"><p class="dealt-caption">{caption}</p><Changes /></div>
                <div class="dealt-tools">
                    <Show when=move || is_holding_back.get() || model.action().limit.is_some() fallback=hold_back>
                        <TextField label="Hold back to" binding=limit unsigned=true />
                    </Show>
                    <ConditionButton />
                </div>
            </div>
        </Show>
    }
}

/// What applying would do to each fighter.
#[component]
pub fn Changes() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let change = move |effect: &Effect| {
        let (name, change) = (effect.name.clone(), text::change(effect, model.game()));
        view! {
            <li>
                <bdi>{name}</bdi>
                " "
                <strong>{change}</strong>
            </li>
        }
    };
    let changes = move || {
        model
            .resolution
            .read()
            .settlement
            .iter()
            .flat_map(|it| it.changes())
            .map(change)
            .collect_view()
    };
    // A longer list scrolls, so a keyboard must be able to reach it.
    let count =
        move || model.resolution.read().settlement.iter().flat_map(|it| it.changes()).count();
    view! {
        <ul class="changes" tabindex=move || (count() > 3).then_some("0")>
            {changes}
        </ul>
    }
}

/// A condition to give along with the action.
#[component]
pub fn ConditionButton() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let label = move || {
        let chosen = model
            .action()
            .condition
            .and_then(|it| Some(model.terms().house.condition(it.condition)?.name.clone()));
        chosen.unwrap_or("Condition".into())
    };
    view! { <Button label icon=icon::PLUS on_press=move || model.show(Open::Condition) /> }
}
