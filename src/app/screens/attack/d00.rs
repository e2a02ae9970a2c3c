//! The d00Lite panel: the chance to hit, the damage, the chance to drop, and a roll if one is tried.

use leptos::prelude::*;
use tall_order::attack::AttackForm;
use tall_order::formats::link::ResultName;
use tall_order::notation::Points;
use tall_order::notation::words::grouped;
use tall_order::rules::d00::{Resisted, Roll};
use tall_order::rules::{Blocked, Resolved, Role};
use tall_order::text;

use super::AttackModel;
use crate::app::platform::lasting::LastingMemo;
use crate::app::ui::{IconButton, ResultRange, ResultValue, icon};

#[component]
pub fn D00Answer() -> impl IntoView {
    view! {
        <TriedRoll />
        <div class="figures">
            <ChanceToHit />
            <Damage />
        </div>
        <ChanceToDrop />
    }
}

#[component]
fn ChanceToHit() -> impl IntoView {
    let model = expect_context::<AttackModel>();
    let needed = move || {
        let needed = model.d00(|outcome| match outcome.hit() {
            Ok(hit) => Some(format!("Roll {} on d00 (percentile dice). ", text::rolls(hit.check))),
            Err(Blocked::Missing(_)) => Some("Type an attack score to see the chance. ".into()),
            Err(_) => None,
        });
        needed.unwrap_or_default()
    };
    view! {
        <section class="figure">
            <h2 class="caption">"Chance to hit"</h2>
            <div class="big">
                <ResultValue results=model.results name=ResultName::Hit />
            </div>
            <p>
                {needed}<ResultValue results=model.results name=ResultName::AttackModifier />
                " for size."
            </p>
        </section>
    }
}

#[component]
fn Damage() -> impl IntoView {
    let model = expect_context::<AttackModel>();
    let results = model.results;
    let letters = move || {
        model
            .d00(|it| Some(it.summary().damage.ok()?.to_string().chars().count()))
            .unwrap_or(1)
            .to_string()
    };
    let reductions = move || {
        model.d00(|outcome| {
            let damage = outcome.damage().ok()?;
            let armor = (damage.armor > Points::ZERO)
                .then(|| format!(", less {} armor", grouped(&damage.armor)));
            Some(format!(
                "{}{}",
                if damage.halved { ", halved by the swarm" } else { "" },
                armor.unwrap_or_default()
            ))
        })
    };
    view! {
        <section class="figure">
            <h2 class="caption">"Damage"</h2>
            <div class="big harm" style:--letters=letters><ResultRange results low=ResultName::Min high=ResultName::Max /></div>
            <p>
                <ResultValue results name=ResultName::Factor />" for size"{reductions}". "
                <Show when=move || results.read().get(ResultName::Mean).is_some()>
                    <ResultValue results name=ResultName::Mean />" on average."
                </Show>
            </p>
        </section>
    }
}

#[component]
fn ChanceToDrop() -> impl IntoView {
    let model = expect_context::<AttackModel>();
    let results = model.results;
    let chance = LastingMemo::new(move || model.odds.get().and_then(|odds| odds.drop_in_one()));
    let why_not = move || match chance.get() {
        Err(Blocked::Pending) => "Working out the odds…",
        Err(Blocked::TooManyTotals) => "These dice have too many different totals for odds.",
        Err(Blocked::Missing(_)) => {
            "With damage, a score and body points, this says how often the defender drops."
        }
        _ => "",
    };
    let resisting =
        move || model.d00(|it| it.resistance().ok()?.map(|_| ", even if it tries to resist"));
    view! {
        <p class="verdict">
            <Show
                when=move || chance.read().is_ok()
                fallback=move || view! { <span class="note">{why_not}</span> }
            >
                "One attack drops "
                <bdi>{move || model.name(Role::Defender)}</bdi>
                " "
                <strong>
                    <ResultValue results name=ResultName::DropInOne />
                </strong>
                " of the time"
                {resisting}
                ", and three attacks "
                <ResultValue results name=ResultName::DropInThree />
                "."
            </Show>
        </p>
    }
}

/// A hit with fixed damage needs no roll, so its result is always here.
#[component]
fn TriedRoll() -> impl IntoView {
    let model = expect_context::<AttackModel>();
    let landed = LastingMemo::new(move || {
        model
            .d00(|it| it.landed.clone().ok())
            .filter(|landed| landed.attack.is_some() || landed.damage().is_ok())
    });
    let dice = move || {
        let landed = landed.get()?;
        let die = |roll: Roll| view! { <span class="die">{format!("{:02}", roll.get())}</span> };
        let resistance = if landed.resisted == Resisted::No { "Not resisted" } else { "Resisted" };
        Some(view! {
            {landed.attack.map(|(roll, _)| die(roll))}
            <strong>{text::verdict(&landed)}</strong>
            {landed
                .resistance
                .map(|(roll, _)| {
                    view! {
                        {die(roll)}
                        <strong>{resistance}</strong>
                    }
                })}
            <span class="detail">{text::arithmetic(&landed)}</span>
        })
    };
    view! {
        <Show when=move || landed.read().is_some()>
            <section class="tried-roll plate" aria-label="The roll">
                <div class="tried-dice">{dice}</div>
                <p class="tried-damage">
                    <ResultValue results=model.results name=ResultName::Damage />
                    " damage"
                </p>
                <IconButton
                    label="Clear the roll"
                    icon=icon::CLOSE
                    plain=true
                    on_press=move || model.edit(AttackForm::clear_rolls)
                />
            </section>
        </Show>
    }
}
