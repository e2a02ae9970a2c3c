//! The encounter's name, its two sides drawn to scale, and the ways to add to them.

use leptos::prelude::*;
use tall_order::campaign::{Member, Side};
use tall_order::formats::link::{Param, Params, Screen};
use tall_order::notation::{Named, read_name};
use tall_order::stage::StageFigure;
use tall_order::text::roll_call;

use super::model::{ForecastModel, Source};
use crate::app::parts::stage::Stage;
use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::AddUnits;
use crate::app::stores::{Messages, Router, SettingsStore};
use crate::app::ui::{Binding, Button, Dialog, Fold, IconButton, TextField, icon};

#[component]
pub fn Head() -> impl IntoView {
    let model = expect_context::<ForecastModel>();
    let router = expect_context::<Router>();
    let messages = expect_context::<Messages>();
    let is_link = LastingMemo::new(move || model.source.get() == Source::Link);
    let rename = move |text: &str| {
        let name = read_name(text)?;
        model.edit(true, |encounter| encounter.name = name);
        Ok(())
    };
    let name = Binding::checked("encounter-name", move || model.name.get(), rename);

    let is_adding = RwSignal::new(false);
    let add = move |member: Member| {
        if is_link.get() && member.side == Side::Others {
            return messages.say("A forecast has only the party and its foes.");
        }
        model.edit(false, |encounter| encounter.add(member));
    };
    let so_far = move || {
        let kept = model.kept.read();
        if kept.encounter.members.is_empty() {
            return "No one yet.".into();
        }
        format!(
            "So far: {}.",
            roll_call(&kept.encounter.members, |id| Some(kept.unit(id)?.title()))
        )
    };
    view! {
        <div class="forecast-head">
            <IconButton
                label="Back to Fight"
                icon=icon::LEFT
                plain=true
                on_press=move || router.go(Screen::Fight, Params::default())
            />
            <Show when=move || !is_link.get() fallback=|| view! { <h2>"Who wins?"</h2> }>
                <h2 class="unseen">"Prepare an encounter"</h2>
                <TextField label="Name" class="unlabeled" binding=name />
            </Show>
            <Button
                label="Add"
                icon=icon::PLUS
                spoken="Add to the encounter"
                on_press=move || is_adding.set(true)
            />
        </div>
        <Dialog title="Add to the encounter" open=is_adding on_close=move || is_adding.set(false)>
            <p class="note so-far">{so_far}</p>
            <AddUnits on_add=add>
                <Button label="Done" class="primary" on_press=move || is_adding.set(false) />
            </AddUnits>
        </Dialog>
    }
}

#[component]
pub fn Picture() -> impl IntoView {
    let model = expect_context::<ForecastModel>();
    let system = expect_context::<SettingsStore>().system;
    let figures = LastingMemo::new(move || {
        let Ok(fight) = model.shown.read().fight_state() else { return Vec::new() };
        let mut figures = Vec::new();
        let present = fight.present();
        for &index in &present {
            let entrant = &fight.entrants()[index];
            let mut figure = StageFigure::of(entrant.combatant(), entrant.side);
            figure.pose.figure = fight.figures()[index];
            figure.host = fight.host_among(&present, index);
            figure.label = match entrant.side {
                Side::Party => "The party".into(),
                Side::Foes | Side::Others => {
                    format!("{}, {}", entrant.unit.title(), system.get().show(figure.pose.meters))
                }
            };
            figures.push(figure);
        }
        figures
    });
    let nobody = || view! { <p class="note">"Tap Add, and everyone appears here to scale."</p> };
    view! {
        <div class="plate forecast-picture">
            <Show when=move || !figures.read().is_empty() fallback=nobody>
                <Stage figures />
            </Show>
        </div>
    }
}

/// A link's sides as it names them, so that a mistake can be put right.
#[component]
pub fn TypedSides() -> impl IntoView {
    let model = expect_context::<ForecastModel>();
    let router = expect_context::<Router>();
    let bind = move |param: Param| {
        Binding::new(
            param.key(),
            move || router.param(param),
            move |text| router.set_param(param, text),
        )
    };
    let has_mistake = move || !model.errors.read().is_empty() && !model.is_waiting_for_library();
    view! {
        <Show when=move || model.source.get() == Source::Link>
            <Fold title="Type the sides" summary="Knight, Goblin x6" open=has_mistake>
                <TextField label="Party" binding=bind(Param::Party) />
                <TextField label="Foes" binding=bind(Param::Foes) />
            </Fold>
        </Show>
    }
}
