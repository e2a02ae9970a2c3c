//! A d00Lite attack: the odds before the roll, and what happened after it.

use leptos::prelude::*;
use tall_order::action::PreviewDetails;
use tall_order::rules::{Blocked, Resolved};
use tall_order::text;

use super::common::Needed;
use super::rolled::{RolledAttack, attacks};
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::time_slicer::sliced;
use crate::app::screens::fight::model::FightModel;

#[component]
pub fn AttackPanel() -> impl IntoView {
    let model = expect_context::<FightModel>();
    // One that needs no roll has hit as soon as it has a target.
    let is_rolled = move || match &model.preview.read().details {
        PreviewDetails::Attacks(attacks) => attacks.iter().any(|attack| attack.result.is_some()),
        _ => false,
    };
    view! {
        <Show when=is_rolled fallback=Odds>
            <RolledAttack />
        </Show>
    }
}

#[component]
fn Odds() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let explained = LastingMemo::new(move || {
        let first = attacks(model).into_iter().next()?;
        model.action().explain_attack(first.attacker, &model.fight.read())
    });
    let odds = sliced(move || Ok(explained.get().ok_or(Blocked::Pending)?.odds_query()?.work()));
    let needs = LastingMemo::new(move || {
        let explained = explained.get()?;
        let drop_chance = odds.get().and_then(|odds| odds?.drop_in_one()).ok();
        Some(text::attack_needs(&attacks(model), &explained, drop_chance))
    });
    view! { <Needed needs /> }
}
