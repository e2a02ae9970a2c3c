//! The two sides, their figures to scale, and the attacker's weapons.

use leptos::prelude::*;
use tall_order::attack::AttackForm;
use tall_order::rules::Role;
use tall_order::text::Label;

use super::AttackModel;
use super::inputs::{Controls, card_fields, fields_under, typed_control};
use super::picker::fetch_picker;
use super::view::SideView;
use super::view::WeaponChoice;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{Router, SettingsStore};
use crate::app::ui::{Actor, Button, Dialog, Fetched, Icon, IconButton, Portrait, icon};

#[component]
pub fn Sides() -> impl IntoView {
    let model = expect_context::<AttackModel>();
    let system = expect_context::<SettingsStore>().system;
    let actors = LastingMemo::new(move || {
        let view = model.view.read();
        view.attacker.actor.iter().chain(&view.defender.actor).cloned().collect::<Vec<Actor>>()
    });
    let both_picked = model.view.part(|view| view.attacker.is_picked && view.defender.is_picked);

    view! {
        <div class="duel plate">
            <div class="side-cards" class:picked=both_picked>
                <SideCard role=Role::Attacker />
                <SideCard role=Role::Defender />
            </div>
            <Portrait actors system />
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
    let view = expect_context::<AttackModel>().view;
    let rules = expect_context::<Router>().rules;
    let is_choosing = RwSignal::new(false);

    let name = Signal::derive(move || view.read().side(role).name.clone());
    let about_size = move |words: fn(&SideView) -> String| {
        Signal::derive(move || {
            let view = view.read();
            let side = view.side(role);
            if side.actor.is_some() { words(side) } else { "No size yet".into() }
        })
    };
    let wide = about_size(|side| format!("Size {}: {}", side.size, side.size_meaning));
    let narrow = about_size(|side| format!("{} · size {}", side.length, side.size));
    let fields = move || {
        let all = fields_under(rules.get());
        card_fields(role).into_iter().filter(|field| all.contains(field)).collect::<Vec<_>>()
    };

    view! {
        <section class=role.pick("side-card attacker", "side-card defender") aria-label=role.label()>
            <h2 class="caption role">
                <Icon path=icon::of_role(role) />
                {role.label()}
            </h2>
            <Button class="chooser" on_press=move || is_choosing.set(true)>
                <bdi>{name}</bdi>
                <Icon path=icon::DOWN />
            </Button>
            <p class="detail when-wide">{wide}</p>
            <p class="detail when-narrow">{narrow}</p>
            <div class="side-fields">
                <Controls fields control=typed_control />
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
    let model = expect_context::<AttackModel>();
    let weapons = LastingMemo::new(move || model.view.read().weapons.clone());
    let button = move |WeaponChoice { place, name }| {
        view! {
            <Button
                class="weapon-choice"
                pressed=move || model.view.read().chosen_weapon() == Some(place)
                on_press=move || model.edit(|form| form.pick_weapon(place))
            >
                <bdi>{name}</bdi>
            </Button>
        }
    };
    view! {
        <div class="weapons" role="group" aria-label="Weapon">
            {move || weapons.get().into_iter().map(button).collect_view()}
        </div>
    }
}
