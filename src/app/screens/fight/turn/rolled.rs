//! An attack once its dice are on the table: the d00, who resists, and the damage.

use leptos::prelude::*;
use tall_order::action::{AttackDetails, PreviewDetails};
use tall_order::campaign::Id;
use tall_order::notation::words::in_reading_order;
use tall_order::text;

use super::dice::{D00Field, DiceFields};
use super::maneuvers::{GrabButton, HostChanges};
use super::total::{ConditionsGiven, Total};
use crate::app::platform::chance;
use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::model::{FightDialog, FightModel};
use crate::app::ui::{Button, icon};

/// Each attacker's attack on each target.
pub fn attacks(model: FightModel) -> Vec<AttackDetails> {
    match &model.preview.read().details {
        PreviewDetails::Attacks(attacks) => attacks.clone(),
        _ => Vec::new(),
    }
}

fn attacks_by(model: FightModel, attacker: Id) -> Vec<AttackDetails> {
    match &model.preview.read().details {
        PreviewDetails::Attacks(attacks) => {
            attacks.iter().filter(|attack| attack.attacker == attacker).cloned().collect()
        }
        _ => Vec::new(),
    }
}

#[component]
pub fn RolledAttack() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let attackers = move || model.preview.read().actors.clone();
    view! {
        <div class="rolled plate" class:several=move || { attacks(model).len() > 1 }>
            <div class="throws">
                <For each=attackers key=|id| *id let:attacker>
                    <AttackerRolls attacker />
                </For>
            </div>
            <Total />
            <ConditionsGiven />
            <HostChanges />
        </div>
    }
}

/// One attacker's dice, against each target.
#[component]
fn AttackerRolls(attacker: Id) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let own = move || attacks_by(model, attacker);
    let is_volley = move || model.preview.read().actors.len() > 1;
    let is_spread = LastingMemo::new(move || match &model.preview.read().details {
        PreviewDetails::Attacks(attacks) => text::is_spread(attacks),
        _ => false,
    });
    let hits = move || own().into_iter().filter(AttackDetails::is_hit);

    let verdict = move || {
        let shown = hits().next().or_else(|| own().into_iter().next())?;
        shown.result.as_ref().map(text::verdict)
    };
    let yet_to_resist = move || {
        let rolls = model.action().rolls_of(attacker);
        let able = hits().filter(|hit| hit.to_resist.is_some());
        able.map(|hit| hit.target)
            .filter(|target| rolls.resistance(*target).is_none())
            .collect::<Vec<_>>()
    };
    let all_resist = move || {
        let targets = yet_to_resist();
        model.action_store.edit(|action| {
            for target in targets {
                action.roll_resistance(attacker, target, &mut chance::die);
            }
        });
    };
    let needs_damage = move || own().iter().any(AttackDetails::needs_damage);
    let dice = Signal::derive(move || own().first()?.dice.clone());
    let has_d00 = move || own().iter().any(|attack| !attack.to_hit.needs_no_roll);

    view! {
        <div class="throw" class:in-volley=is_volley>
            <div class="throw-step">
                <Show when=has_d00>
                    <D00Field label=move || format!("{}’s d00", model.name_of(&[attacker])) actor=attacker />
                </Show>
                <div class="throw-outcome">
                    <strong class="throw-verdict">{verdict}</strong>
                    <span class="detail">
                        {move || in_reading_order(&text::needed_to_hit(&own(), is_volley(), is_spread.get()))}
                    </span>
                </div>
                <Show when=move || !has_d00() && !is_volley()>
                    <Button label="Why?" on_press=move || model.show(FightDialog::Why) />
                </Show>
                <Show when=move || { yet_to_resist().len() > 1 }>
                    <Button label="All resist" icon=icon::SHIELD on_press=all_resist />
                </Show>
            </div>
            <For each=hits key=|hit| hit.target let:hit>
                <Resistance attacker target=hit.target />
            </For>
            <Show when=move || needs_damage() || (model.action().grabs && hits().next().is_some())>
                <div class="throw-step">
                    <Show when=needs_damage>
                        <DiceFields label="Damage" actor=attacker dice />
                        <span class="throw-sum">{move || text::damage_roll(&own())}</span>
                    </Show>
                    <Show when=move || !is_volley()>
                        <GrabButton />
                    </Show>
                </div>
            </Show>
        </div>
    }
}

/// A target that has been hit may resist, by the app's dice or its own.
#[component]
fn Resistance(attacker: Id, target: Id) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let hit =
        move || attacks_by(model, attacker).into_iter().find(|attack| attack.target == target);
    let name = move || model.name_of(&[target]);
    let may_resist = move || hit().is_some_and(|hit| hit.to_resist.is_some());
    let has_tried = move || model.action().rolls_of(attacker).resistance(target).is_some();
    let outcome = move || Some(text::resistance(&hit()?, model.action().targets.len() > 1));
    let resist = move || {
        model
            .action_store
            .edit(|action| action.roll_resistance(attacker, target, &mut chance::die));
    };

    view! {
        <div class="throw-step defender">
            <Show when=may_resist>
                <D00Field
                    label=move || format!("{}’s d00 to resist", name())
                    actor=attacker
                    resister=target
                />
            </Show>
            <span class="throw-resister">
                <bdi>{name}</bdi>
                " "
                <span class="detail">{outcome}</span>
            </span>
            <Show when=may_resist>
                <Button
                    label="Resist"
                    icon=icon::SHIELD
                    spoken=move || format!("Resist: {}", name())
                    disabled=has_tried
                    on_press=resist
                />
            </Show>
        </div>
    }
}
