//! The dialogs that open over the fight. One is open at a time.

mod add;
mod conditions;
mod fighter;
mod group;
mod menu;
mod order;

use leptos::prelude::*;
use tall_order::fight::{Action, ActionPreview};
use tall_order::rules::{Blocked, Names, Resolved};
use tall_order::text;

pub use self::add::AddUnits;
use self::conditions::ConditionForAction;
pub use self::fighter::Posture;
use self::group::GroupSheet;
use self::menu::{Log, Menu};
use self::order::{ChooseActor, Order};
use super::encounters::{EncounterEditor, EncounterList};
use super::model::{FightModel, Open};
use super::turn::Circumstances;
use crate::app::parts::{FightGrid, Working};
use crate::app::platform::lasting::LastingMemo;
use crate::app::ui::Dialog;

#[component]
pub fn Dialogs() -> impl IntoView {
    let model = expect_context::<FightModel>();
    // Keyed, so that going from one dialog to another makes a new one.
    view! {
        <For each=move || model.open.get() key=|open| *open let:open>
            <OpenDialog open />
        </For>
    }
}

#[component]
fn OpenDialog(open: Open) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let title = LastingMemo::new(move || match open {
        Open::Menu => "The fight".into(),
        Open::Add if model.is_fighting.get() => "Add to the fight".into(),
        Open::Add => "Add to the party".into(),
        Open::Order => "Order of turns".into(),
        Open::Grid => "Who can hurt whom".into(),
        Open::Log => "Log".into(),
        Open::Encounters => "Encounters".into(),
        Open::Encounter { .. } => "Prepare an encounter".into(),
        Open::Group(group) => {
            model.row(group).map(|row| model.name_of(&row.members)).unwrap_or_default()
        }
        Open::Actor => "Who acts?".into(),
        Open::Condition => "Give a condition".into(),
        Open::Notes => model.name_of(&model.action().actors),
        Open::Why => "Why?".into(),
        Open::Circumstances => "Options for the bids".into(),
    });
    let take_up = move |action: Action| {
        model.actions.edit(|current| *current = action);
        model.close();
    };
    let body = move || match open {
        Open::Menu => view! { <Menu /> }.into_any(),
        Open::Add => view! { <add::AddToFight /> }.into_any(),
        Open::Order => view! { <Order /> }.into_any(),
        Open::Grid => view! { <FightGrid on_pick=take_up /> }.into_any(),
        Open::Log => view! { <Log /> }.into_any(),
        Open::Encounters => view! { <EncounterList /> }.into_any(),
        Open::Encounter { id, is_new } => view! { <EncounterEditor id is_new /> }.into_any(),
        Open::Group(group) => view! { <GroupSheet group /> }.into_any(),
        Open::Actor => view! { <ChooseActor /> }.into_any(),
        Open::Condition => view! { <ConditionForAction /> }.into_any(),
        Open::Notes => view! { <Notes /> }.into_any(),
        Open::Why => view! { <Why /> }.into_any(),
        Open::Circumstances => view! { <Circumstances /> }.into_any(),
    };
    view! {
        <Dialog title open=true wide=open == Open::Grid on_close=move || model.close()>
            {body()}
        </Dialog>
    }
}

#[component]
fn Notes() -> impl IntoView {
    let model = expect_context::<FightModel>();
    view! {
        <p class="card-notes" dir="auto">
            {move || model.actor(text::notes_in_play)}
        </p>
    }
}

#[component]
fn Why() -> impl IntoView {
    let model = expect_context::<FightModel>();
    move || {
        let (steps, names) = match &model.resolution.read().preview {
            ActionPreview::Strike { odds, .. } => {
                (odds.steps(Err(Blocked::Pending)), odds.names.clone())
            }
            ActionPreview::Bids(outcome) => {
                (outcome.steps(Err(Blocked::Inapplicable)), outcome.names.clone())
            }
            ActionPreview::Check(test) => (test.working.0.clone(), Names::default()),
            ActionPreview::Nothing => Default::default(),
        };
        view! { <Working steps names /> }
    }
}
