//! The dialogs that open over the fight. One is open at a time.

mod add;
mod conditions;
mod fighter;
mod group;
mod host;
mod log;
mod menu;
mod order;
mod party_healing;
mod wounds;

use leptos::prelude::*;
use tall_order::action::PreviewDetails;
use tall_order::rules::{Blocked, Names, Resolved, Step};
use tall_order::text;
use wasm_split_helpers::wasm_split;

pub use self::add::AddUnits;
use self::conditions::ConditionForAction;
pub use self::fighter::Posture;
use self::group::GroupSheet;
use self::log::Log;
pub use self::log::log_as_text;
use self::menu::Menu;
use self::order::{ChooseActor, Order};
use super::encounters::{EncounterList, RecapAndStage};
use super::model::{FightDialog, FightModel};
use super::turn::BidOptions;
use crate::app::parts::Working;
use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::forecast::FightForecast;
use crate::app::ui::{Dialog, Fetched, FetchedView};

#[component]
pub fn Dialogs() -> impl IntoView {
    let model = expect_context::<FightModel>();
    // Keyed, so that going from one dialog to another makes a new one.
    view! {
        <For each=move || model.dialog.get() key=|open| *open let:open>
            <OpenDialog open />
        </For>
    }
}

#[component]
fn OpenDialog(open: FightDialog) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let title = LastingMemo::new(move || match open {
        FightDialog::Menu => "The fight".into(),
        FightDialog::Add if model.is_fighting.get() => "Add to the fight".into(),
        FightDialog::Add => "Add to the party".into(),
        FightDialog::Order => "Order of turns".into(),
        FightDialog::Forecast => "Who wins?".into(),
        FightDialog::Log => "Log".into(),
        FightDialog::Encounters => "Encounters".into(),
        FightDialog::Recap(id) => {
            let encounter = model.campaign.fight(|campaign| campaign.encounter(id).cloned());
            encounter.map(|encounter| encounter.name.clone()).unwrap_or_default()
        }
        FightDialog::Group(group) => model.name_of(&model.members_of(group)),
        FightDialog::Actor => "Who acts?".into(),
        FightDialog::Condition => "Give a condition".into(),
        FightDialog::Notes => model.name_of(&model.action().actors),
        FightDialog::Why => "Why?".into(),
        FightDialog::BidOptions => "Options for the bids".into(),
    });
    let wide = matches!(open, FightDialog::Forecast | FightDialog::Recap(_));
    view! {
        <Dialog title open=true wide on_close=move || model.close()>
            <Fetched fetch=move || fetch_dialog_body(open) />
        </Dialog>
    }
}

#[wasm_split(forecast_and_fight_dialogs, fallible)]
fn fetch_dialog_body(open: FightDialog) -> FetchedView {
    Ok(ViewFn::from(move || dialog_body(open)))
}

fn dialog_body(open: FightDialog) -> AnyView {
    let model = expect_context::<FightModel>();
    match open {
        FightDialog::Menu => view! { <Menu /> }.into_any(),
        FightDialog::Add => view! { <add::AddToFight /> }.into_any(),
        FightDialog::Order => view! { <Order /> }.into_any(),
        FightDialog::Forecast => {
            view! { <FightForecast on_pick=move |action| model.start_action(action) /> }.into_any()
        }
        FightDialog::Log => view! { <Log /> }.into_any(),
        FightDialog::Encounters => view! { <EncounterList /> }.into_any(),
        FightDialog::Recap(id) => view! { <RecapAndStage id /> }.into_any(),
        FightDialog::Group(group) => view! { <GroupSheet group /> }.into_any(),
        FightDialog::Actor => view! { <ChooseActor /> }.into_any(),
        FightDialog::Condition => view! { <ConditionForAction /> }.into_any(),
        FightDialog::Notes => view! { <Notes /> }.into_any(),
        FightDialog::Why => view! { <Why /> }.into_any(),
        FightDialog::BidOptions => view! { <BidOptions /> }.into_any(),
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
        let (steps, names) = working(model).unwrap_or_default();
        view! { <Working steps names /> }
    }
}

/// The steps behind the action in hand, for the first of its actors.
fn working(model: FightModel) -> Option<(Vec<Step>, Names)> {
    Some(match &model.preview.read().details {
        PreviewDetails::Attacks(attacks) => {
            let outcome =
                model.action().explain_attack(attacks.first()?.attacker, &model.fight.read())?;
            (outcome.steps(Err(Blocked::Pending)), outcome.names)
        }
        PreviewDetails::Bids(outcome) => {
            (outcome.steps(Err(Blocked::Inapplicable)), outcome.names.clone())
        }
        PreviewDetails::Checks(checks) => (checks.first()?.working.0.clone(), Names::default()),
        PreviewDetails::Nothing | PreviewDetails::Dice(_) => return None,
    })
}
