//! An attack once its dice are on the table: the d00, who resists, and the damage.

use leptos::prelude::*;
use tall_order::campaign::Id;
use tall_order::fight::{ActionPreview, TargetAttack};
use tall_order::notation::words::{grouped, in_reading_order};
use tall_order::rules::Role;
use tall_order::rules::d00::Resisted;
use tall_order::text;

use super::dice::{D00Field, DiceFields};
use super::total::Total;
use crate::app::platform::chance;
use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::model::FightModel;
use crate::app::ui::{Button, icon};

pub fn blows(model: FightModel) -> Vec<TargetAttack> {
    match &model.resolution.read().preview {
        ActionPreview::Strike { blows, .. } => blows.clone(),
        _ => Vec::new(),
    }
}

#[component]
pub fn Blows() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let attackers = move || model.resolution.read().actors.clone();
    view! {
        <div class="rolled plate" class:several=move || { blows(model).len() > 1 }>
            <div class="throws">
                <For each=attackers key=|id| *id let:attacker>
                    <ActorRolls attacker />
                </For>
            </div>
            <Total />
        </div>
    }
}

/// One attacker's dice, against each target.
#[component]
fn ActorRolls(attacker: Id) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let own = LastingMemo::new(move || {
        blows(model).into_iter().filter(|it| it.attacker == attacker).collect::<Vec<_>>()
    });
    let first = move || own.read().first().cloned();
    let is_volley = move || model.resolution.read().actors.len() > 1;
    let whose = move || model.name_of(&[attacker]);
    let verdict = move || {
        let own = own.read();
        let shown = own.iter().find(|blow| blow.is_hit()).or(own.first())?;
        shown.landed.as_ref().map(text::verdict)
    };
    let needed = move || match &own.read()[..] {
        [only] if is_volley() => format!("{}, needed {:02}", whose(), only.to_hit.highest),
        _ if is_volley() => whose(),
        [only] => format!("needed {:02} or under", only.to_hit.highest),
        all => format!("on {} of {}", all.iter().filter(|blow| blow.is_hit()).count(), all.len()),
    };
    let hit_targets = move || {
        own.read().iter().filter(|blow| blow.is_hit()).map(|blow| blow.target).collect::<Vec<_>>()
    };
    let yet_to_resist = move || {
        let throw = model.action().throw(attacker);
        let may = |it: &&TargetAttack| {
            it.is_hit() && it.to_resist.is_some() && throw.resist(it.target).is_none()
        };
        own.read().iter().filter(may).map(|blow| blow.target).collect::<Vec<_>>()
    };
    let all_resist = move || {
        for target in yet_to_resist() {
            model.actions.edit(|it| it.roll_resistance(attacker, target, &mut chance::die));
        }
    };
    let sum = move || match &own.read()[..] {
        [only] => only.landed.as_ref().map(text::arithmetic).filter(|it| !it.is_empty()),
        _ => None,
    };
    let dice = Signal::derive(move || first().map(|blow| blow.dice));

    view! {
        <div class="throw" class:in-volley=is_volley>
            <div class="throw-step">
                <D00Field label=move || format!("{}’s d00", whose()) actor=attacker />
                <strong class="throw-verdict">{verdict}</strong>
                <span class="detail grow">{move || in_reading_order(&needed())}</span>
                <Show when=move || { yet_to_resist().len() > 1 }>
                    <Button label="All resist" icon=icon::SHIELD on_press=all_resist />
                </Show>
            </div>
            <For each=hit_targets key=|id| *id let:target>
                <Resistance attacker target own />
            </For>
            <Show when=move || own.read().iter().any(TargetAttack::needs_damage)>
                <div class="throw-step">
                    <DiceFields label="Damage" actor=attacker dice />
                    <span class="throw-sum">
                        {move || {
                            sum()
                                .or(
                                    dice
                                        .get()
                                        .map(|dice| {
                                            format!(
                                                "Damage is {dice}. Give the sum of the faces, or each one.",
                                            )
                                        }),
                                )
                        }}
                    </span>
                </div>
            </Show>
        </div>
    }
}

/// A target that has been hit may resist, by the app's dice or its own.
#[component]
fn Resistance(attacker: Id, target: Id, own: LastingMemo<Vec<TargetAttack>>) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let blow = move || own.read().iter().find(|blow| blow.target == target).cloned();
    let name = move || {
        blow().map(|it| text::side_name(&it.names, Role::Defender).to_owned()).unwrap_or_default()
    };
    let has_tried = move || model.action().throw(attacker).resist(target).is_some();
    let outcome = move || {
        let blow = blow()?;
        let (landed, needs) = (blow.landed?, blow.to_resist.map(|check| check.highest));
        let what = match (needs, landed.resistance) {
            (None, _) => "can’t resist".into(),
            (Some(needs), None) => format!("needs {needs:02}"),
            (Some(_), Some(_)) if landed.negated => "resists it all".into(),
            (Some(_), Some(_)) if landed.resisted == Resisted::Yes => "resists: half damage".into(),
            (Some(needs), Some(_)) => format!("fails: needed {needs:02}"),
        };
        let dealt = landed.damage().ok().filter(|_| own.read().len() > 1);
        Some(dealt.map_or(what.clone(), |dealt| format!("{what} · takes {}", grouped(&dealt))))
    };
    let resist =
        move || model.actions.edit(|it| it.roll_resistance(attacker, target, &mut chance::die));
    let can_resist = move || blow().is_some_and(|blow| blow.to_resist.is_some());

    view! {
        <div class="throw-step defender">
            <Show when=can_resist>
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
            <Show when=can_resist>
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
