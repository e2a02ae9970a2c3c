//! An attack or a contest that is settled by bids.

use leptos::prelude::*;
use tall_order::action::PreviewDetails;
use tall_order::notation::words::grouped;
use tall_order::rules::{Resolved, Role, Value, covenant};
use tall_order::text;

use super::common::Prompt;
use super::maneuvers::{GrabButton, HostChanges};
use super::total::{Changes, ConditionButton, ConditionsGiven};
use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::manage::Posture;
use crate::app::screens::fight::model::{FightDialog, FightModel};
use crate::app::ui::{Binding, Button, Checkbox, Icon, Select, Stepper, icon, row_choices};

#[component]
pub fn BidPanel() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let outcome = LastingMemo::new(move || match &model.preview.read().details {
        PreviewDetails::Bids(outcome) => Some(covenant::CovenantOutcome::clone(outcome)),
        _ => None,
    });
    let headline = move || {
        let outcome = outcome.get()?;
        let is_settled = model.preview.read().result.is_ok();
        let winner = if is_settled { outcome.winner().ok() } else { None };
        Some(match (winner, outcome.dealt()) {
            (Some(Role::Attacker), Ok(dealt)) => format!("Hit for {}", grouped(&dealt)),
            (Some(Role::Defender), Ok(_)) => "Miss".into(),
            (Some(winner), Err(_)) => format!("{} wins", text::side_name(&outcome.names, winner)),
            (None, Ok(dealt)) => format!("{} on a hit", grouped(&dealt)),
            (None, Err(_)) => String::new(),
        })
    };
    let warning = move || outcome.get()?.warnings().first().map(text::warning);
    let is_attack = move || model.action().is_attack(&model.fight.read());

    view! {
        <Show when=move || outcome.read().is_some()>
            <div class="bids">
                <Bid role=Role::Attacker outcome />
                <Bid role=Role::Defender outcome />
            </div>
            <div class="bid-result">
                <div>
                    <p class="bid-headline">{headline}</p>
                    <Changes />
                    <HostChanges />
                    <p class="note">{warning}</p>
                </div>
                <div class="buttons">
                    <Button label="Options" on_press=move || model.show(FightDialog::BidOptions) />
                    <Button label="Why?" on_press=move || model.show(FightDialog::Why) />
                    <Show when=is_attack>
                        <ConditionButton />
                        <GrabButton />
                    </Show>
                </div>
            </div>
        </Show>
        <ConditionsGiven />
        <Prompt />
    }
}

#[component]
fn Bid(role: Role, outcome: LastingMemo<Option<covenant::CovenantOutcome>>) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let bid = move || outcome.get()?.bid(role).ok().cloned();
    let get = move || role.pick(model.action().bids.attack, model.action().bids.defense);
    let set = move |bid| {
        model
            .action_store
            .edit(|action| *role.pick(&mut action.bids.attack, &mut action.bids.defense) = bid)
    };
    let name =
        move || outcome.get().map(|outcome| text::side_name(&outcome.names, role).to_owned());
    let cost = move || {
        let bid = bid()?;
        let pays = bid.cost().map(|cost| format!(" · pays {}", grouped(&cost))).unwrap_or_default();
        Some(format!("{}{pays}", Value::Rate(bid.rate)))
    };
    view! {
        <section class=role.pick("bid attacker", "bid defender")>
            <h3 class="caption role">
                <Icon path=icon::of_role(role) />
                <bdi>{name}</bdi>
                " bids"
            </h3>
            <Stepper
                label=role.pick("Attack bid", "Defense bid")
                binding=Binding::optional(role.pick("a.bid", "d.bid"), get, set)
            />
            <p class="detail">{cost}</p>
        </section>
    }
}

/// What else bears on the two bids.
#[component]
pub fn BidOptions() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let actions = model.action_store;
    let part = Binding::new(
        "part",
        move || model.action().bids.part.clone().unwrap_or_default(),
        move |name| {
            actions.edit(|action| action.bids.part = (!name.is_empty()).then(|| name.into()))
        },
    );
    let parts = move || row_choices(&model.campaign.house().parts, |part| part.name.clone());
    let unsuited = Binding::flag(
        "unsuited",
        move || model.action().bids.unsuited,
        move |on| actions.edit(|action| action.bids.unsuited = on),
    );
    let own = Binding::parsed(
        "a.extra",
        move || model.action().modifier,
        move |by| actions.edit(|action| action.modifier = by),
    );
    let other = Binding::parsed(
        "d.extra",
        move || model.action().bids.defender_extra,
        move |by| actions.edit(|action| action.bids.defender_extra = by),
    );
    let both =
        [model.preview.read().actors.first().copied(), model.action().targets.first().copied()];
    let posture = move |id| {
        view! {
            <h3 class="caption">
                <bdi>{model.name_of(&[id])}</bdi>
                ", until changed"
            </h3>
            <Posture id />
        }
    };
    view! {
        <h3 class="caption">"For this action only"</h3>
        <div class="fields">
            <Select label="Called shot" binding=part choices=parts />
            <Checkbox label="Armor not made for this damage" binding=unsuited />
        </div>
        <div class="row">
            <span class="grow">"Attacker’s other advantages"</span>
            <Stepper label="Attacker’s other advantages" binding=own least=-99 />
        </div>
        <div class="row">
            <span class="grow">"Defender’s other advantages"</span>
            <Stepper label="Defender’s other advantages" binding=other least=-99 />
        </div>
        {both.into_iter().flatten().map(posture).collect_view()}
    }
}
