//! The two sides, their figures to scale, and the attacker's weapons.

use leptos::prelude::*;
use tall_order::attack::AttackForm;
use tall_order::campaign::Figure;
use tall_order::rules::covenant::{Cover, Stance};
use tall_order::rules::{AttackInputs, Field, Role, WeaponSummary};
use tall_order::text::{self, Label};

use super::AttackModel;
use super::inputs::{InputFor, on_card};
use super::picker::fetch_picker;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{CampaignStore, SettingsStore};
use crate::app::ui::{Actor, Button, Dialog, Fetched, Icon, IconButton, Portrait, icon};

pub fn figure_of(attack: &AttackInputs, role: Role) -> Figure {
    let named = attack.pair().names();
    let by_name = || Figure::guess(role.pick(named.attacker, named.defender).as_deref()?);
    let by_size = || attack.sizes(role).map_or(Figure::Person, |it| Figure::for_size(it.scale()));
    attack.pair().figure(role).or_else(by_name).unwrap_or_else(by_size)
}

#[component]
pub fn Sides() -> impl IntoView {
    let (model, settings) = (expect_context::<AttackModel>(), expect_context::<SettingsStore>());
    let actor = move |role: Role| {
        let attack = model.attack.read();
        let class = role.pick("attacker", "defender");
        let actor = Actor::new(
            model.name(role),
            figure_of(&attack, role),
            &attack.sizes(role).ok()?,
            class,
        );
        let text = |field| attack.slot(field).map(|slot| slot.text()).unwrap_or_default();
        Some(Actor {
            cover: role.pick(0.0, text(Field::DCover).parse().map_or(0.0, Cover::share)),
            is_prone: text(role.pick(Field::AStance, Field::DStance)).parse() == Ok(Stance::Prone),
            ..actor
        })
    };
    let actors =
        LastingMemo::new(move || Role::BOTH.into_iter().filter_map(actor).collect::<Vec<_>>());

    view! {
        <div class="duel plate">
            <div class="side-cards">
                <SideCard role=Role::Attacker />
                <SideCard role=Role::Defender />
            </div>
            <Portrait actors system=settings.system />
            <div class="duel-tools">
                <Weapons />
                <IconButton
                    label="Swap sides"
                    icon=icon::SWAP
                    on_press=move || model.edit(AttackForm::swap)
                />
            </div>
        </div>
    }
}

#[component]
fn SideCard(role: Role) -> impl IntoView {
    let (model, settings) = (expect_context::<AttackModel>(), expect_context::<SettingsStore>());
    let is_choosing = RwSignal::new(false);
    let size = move || {
        let (sizes, rules) = (model.attack.read().sizes(role).ok()?, model.active_rules().rules);
        let length = settings.system.get().show(sizes.length().meters());
        Some((length, text::size_label(&sizes, rules), text::size_meaning(&sizes, rules)))
    };
    let has_error =
        move || model.attack.read().errors().iter().any(|it| on_card(role).contains(&it.0));
    let fields =
        move || on_card(role).into_iter().filter(|field| model.has(*field)).collect::<Vec<_>>();

    view! {
        <section
            class=role.pick("side-card attacker", "side-card defender")
            class:picked=move || model.form.read().unit(role).is_some() && !has_error()
            aria-label=role.label()
        >
            <h2 class="caption role">
                <Icon path=icon::of_role(role) />
                {role.label()}
            </h2>
            <Button class="chooser" on_press=move || is_choosing.set(true)>
                <bdi>{move || model.name(role)}</bdi>
                <Icon path=icon::DOWN />
            </Button>
            <p class="detail when-wide">
                {move || {
                    size()
                        .map_or(
                            "No size yet".into(),
                            |(_, size, meaning)| format!("Size {size}: {meaning}"),
                        )
                }}
            </p>
            <p class="detail when-narrow">
                {move || {
                    size()
                        .map_or(
                            "No size yet".into(),
                            |(length, size, _)| format!("{length} · size {size}"),
                        )
                }}
            </p>
            <div class="side-fields">
                <For each=fields key=|field| *field as u8 let:field>
                    <InputFor field />
                </For>
            </div>
            <Dialog
                title=role.pick("Choose the attacker", "Choose the defender")
                open=is_choosing
                on_close=move || is_choosing.set(false)
            >
                <Fetched fetch=move || fetch_picker(role, is_choosing) />
            </Dialog>
        </section>
    }
}

#[component]
fn Weapons() -> impl IntoView {
    let (model, campaign) = (expect_context::<AttackModel>(), expect_context::<CampaignStore>());
    let weapons = LastingMemo::new(move || {
        let unit = campaign.units(|campaign| campaign.unit(model.form.read().attacker?).cloned());
        unit.map(|unit| model.active_rules().rules.game().weapons(&unit)).unwrap_or_default()
    });
    let button = move |(place, weapon): (usize, WeaponSummary)| {
        view! {
            <Button
                class="weapon-choice"
                pressed=move || model.form.read().weapon == place
                on_press=move || model.edit(|form| form.pick_weapon(place))
            >
                <bdi>{weapon.name}</bdi>
            </Button>
        }
    };
    view! {
        <div class="weapons" role="group" aria-label="Weapon">
            {move || weapons.get().into_iter().enumerate().map(button).collect_view()}
        </div>
    }
}
