//! What size does to each of a pair's attacks, and the way on to Attack.

use leptos::prelude::*;
use tall_order::attack::AttackForm;
use tall_order::campaign::Unit;
use tall_order::chart::{AttackBySize, Picks, View};
use tall_order::formats::link::Screen;
use tall_order::rules::{ActiveRules, Role, SizeLine};
use tall_order::text::chart::{size_effects, weights};
use tall_order::text::{self, Label};

use super::{Camera, ChartModel};
use crate::app::parts::OriginTag;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{Router, SettingsStore};
use crate::app::ui::{Button, Dialog, IconButton, icon};

/// The first pick's attack on the second, and the second's on the first.
fn both_ways(picks: &Picks, active_rules: &ActiveRules) -> Option<[AttackBySize; 2]> {
    let (first, second) = (picks[0].as_ref()?, picks[1].as_ref()?);
    Some([
        AttackBySize::of(first, second, active_rules)?,
        AttackBySize::of(second, first, active_rules)?,
    ])
}

/// A line for each of the pair, with the rules behind them a tap away.
#[component]
pub fn SizeEffects() -> impl IntoView {
    let model = expect_context::<ChartModel>();
    let router = expect_context::<Router>();
    let attacks =
        LastingMemo::new(move || both_ways(&model.picks.read(), &router.active_rules.read()));
    let is_open = RwSignal::new(false);
    let details = move || {
        let attacks = attacks.get()?;
        Some(view! { <BothWays attacks picks=model.picks.get() /> })
    };
    let lines = move || {
        let line = |role: Role| {
            let name = model.picks.read()[role as usize].as_ref()?.name.clone();
            let effects = size_effects(&attacks.get()?[role as usize]);
            Some(view! {
                <span>
                    <bdi>{name}</bdi>
                    {effects}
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
            {details}
        </Dialog>
    }
}

#[component]
fn BothWays(attacks: [AttackBySize; 2], picks: Picks) -> impl IntoView {
    let rules = expect_context::<Router>().rules;
    let system = expect_context::<SettingsStore>().system;
    let [Some(first), Some(second)] = picks else { return None };
    let [there, back] = attacks;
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
    let weights = weights(&first, &second, system.get());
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
        <p class="note">{weights}</p>
    })
}

/// The first pick attacks. One that is no saved or library unit is typed in.
fn attack_form(picks: &Picks, active_rules: &ActiveRules) -> AttackForm {
    let [attacker, defender] = picks.each_ref().map(|pick| pick.as_ref()?.unit_id());
    let mut form = AttackForm::between(attacker, defender);
    form.rules = active_rules.rules;
    if attacker.is_some()
        && let Some([attack, _]) = both_ways(picks, active_rules)
    {
        form.weapon = attack.weapon;
    }
    for (role, member) in Role::BOTH.into_iter().zip(picks.iter().flatten()) {
        if member.unit_id().is_none() {
            let sizes = member.combatant().sizes();
            let unit = Unit { name: member.name.clone(), sizes, ..Unit::clone(&member.unit) };
            form.type_unit(role, &unit, active_rules);
        }
    }
    form
}

#[component]
pub fn PairActions() -> impl IntoView {
    let model = expect_context::<ChartModel>();
    let camera = expect_context::<Camera>();
    let router = expect_context::<Router>();
    let toggle_alone = move || {
        model.set_alone(!model.is_alone.get());
        if model.is_alone.get() {
            camera.fit();
        } else {
            camera.glide(|stage, view| stage.picked[0].map_or(view, View::of));
        }
    };
    let swap = move || {
        let [first, second] = model.picks.get();
        model.set_picks([second, first]);
    };
    let attack = move || {
        let form = attack_form(&model.picks.read(), &router.active_rules.read());
        router.go_with(Screen::Attack, |route| route.attack = form);
    };
    view! {
        <IconButton label="Swap sides" icon=icon::SWAP on_press=swap />
        <Button label="Just these two" pressed=model.is_alone on_press=toggle_alone />
        <Button label="Attack" icon=icon::SWORD class="primary" on_press=attack />
    }
}
