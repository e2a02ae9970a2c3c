//! What size does to each of a pair's attacks, and the way on to Attack.

use leptos::prelude::*;
use tall_order::attack::AttackForm;
use tall_order::campaign::Unit;
use tall_order::chart::{Picks, SizeEffect, View};
use tall_order::formats::link::Screen;
use tall_order::rules::{ActiveRules, Role, SizeLine};
use tall_order::text::chart::weight;
use tall_order::text::{self, Label};

use super::{Camera, ChartModel};
use crate::app::parts::OriginTag;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{Router, SettingsStore};
use crate::app::ui::{Button, Dialog, IconButton, icon};

/// The first pick's attack on the second, and the second's on the first.
fn both_ways(picks: &Picks, active_rules: &ActiveRules) -> Option<[SizeEffect; 2]> {
    let (first, second) = (picks[0].as_ref()?, picks[1].as_ref()?);
    Some([
        SizeEffect::of(first, second, active_rules)?,
        SizeEffect::of(second, first, active_rules)?,
    ])
}

/// A line for each of the pair, with the rules behind them a tap away.
#[component]
pub fn SizeEffects() -> impl IntoView {
    let (model, router) = (expect_context::<ChartModel>(), expect_context::<Router>());
    let attacks =
        LastingMemo::new(move || both_ways(&model.picks.read(), &router.active_rules.read()));
    let is_open = RwSignal::new(false);
    let lines = move || {
        let line = |role: Role| {
            let name = model.picks.read()[role as usize].as_ref()?.name.clone();
            let effect =
                |it: &SizeLine| format!("{} {}", it.aspect.label().to_lowercase(), it.value);
            let effects = Vec::from_iter(attacks.get()?[role as usize].lines.iter().map(effect));
            Some(view! {
                <span>
                    <bdi>{name}</bdi>
                    ": "
                    {effects.join(", ")}
                </span>
            })
        };
        Role::BOTH.map(line)
    };
    let cannot_fight = move || {
        let is_pair = model.picks.read()[1].is_some();
        is_pair.then(|| view! { <p class="note">"These two can’t fight under these rules."</p> })
    };
    view! {
        <Show when=move || attacks.read().is_some() fallback=cannot_fight>
            <Button class="plain compare-effects" on_press=move || is_open.set(true)>
                <span class="compare-lines">{lines}</span>
                "Why?"
            </Button>
        </Show>
        <Dialog title="What size does" open=is_open on_close=move || is_open.set(false)>
            {move || {
                attacks.get().map(|attacks| view! { <BothWays attacks picks=model.picks.get() /> })
            }}
        </Dialog>
    }
}

#[component]
fn BothWays(attacks: [SizeEffect; 2], picks: Picks) -> impl IntoView {
    let (rules, system) =
        (expect_context::<Router>().rules, expect_context::<SettingsStore>().system);
    let ([Some(first), Some(second)], [there, back]) = (picks, attacks) else { return None };
    let gap = rules.get().gap(&first.combatant().sizes(), &second.combatant().sizes());
    let row = |(there, back): (SizeLine, SizeLine)| {
        view! {
            <tr>
                <th scope="row">{there.aspect.label()}</th>
                <td>{there.value.to_string()}</td>
                <td>{back.value.to_string()}</td>
                <td>
                    <OriginTag rule=there.rule />
                </td>
            </tr>
        }
    };
    let heading = |name: &String| {
        view! {
            <th scope="col">
                <bdi>{name.clone()}</bdi>
            </th>
        }
    };
    let [one, other] = [&first, &second].map(|it| weight(it.kilograms(), system.get()));
    Some(view! {
        <p>{text::gap(gap)}". Each column is that one attacking the other."</p>
        <table class="both-ways">
            <thead>
                <tr>
                    <td></td>
                    {heading(&first.name)}
                    {heading(&second.name)}
                    <td></td>
                </tr>
            </thead>
            <tbody>{there.lines.into_iter().zip(back.lines).map(row).collect_view()}</tbody>
        </table>
        <p class="note">
            {format!(
                "They weigh {one} and {other}: each is scaled from a real thing of its shape, by the cube of its length.",
            )}
        </p>
    })
}

#[component]
pub fn PairActions() -> impl IntoView {
    let (model, camera) = (expect_context::<ChartModel>(), expect_context::<Camera>());
    let router = expect_context::<Router>();
    let toggle_alone = move || {
        model.set_alone(!model.is_alone.get());
        if model.is_alone.get() {
            camera.fit();
        } else {
            camera.glide(|stage, view| stage.chosen[0].map_or(view, View::of));
        }
    };
    let swap = move || {
        let [first, second] = model.picks.get();
        model.set_picks([second, first]);
    };
    let attack = move || {
        let (picks, active_rules) = (model.picks.get(), router.active_rules.read());
        let [attacker, defender] = picks.each_ref().map(|pick| pick.as_ref()?.unit_id());
        let weapon = both_ways(&picks, &active_rules)
            .filter(|_| attacker.is_some())
            .map_or(0, |it| it[0].weapon);
        let mut form = AttackForm {
            rules: active_rules.rules,
            weapon,
            ..AttackForm::between(attacker, defender)
        };
        for (role, member) in Role::BOTH.into_iter().zip(picks.iter().flatten()) {
            if member.unit_id().is_none() {
                let (name, sizes) = (member.name.clone(), member.combatant().sizes());
                form.type_unit(
                    role,
                    &Unit { name, sizes, ..Unit::clone(&member.unit) },
                    &active_rules,
                );
            }
        }
        router.go_with(Screen::Attack, |route| route.attack = form);
    };
    view! {
        <IconButton label="Swap sides" icon=icon::SWAP on_press=swap />
        <Button label="Just these two" pressed=model.is_alone on_press=toggle_alone />
        <Button label="Attack" icon=icon::SWORD class="primary" on_press=attack />
    }
}
