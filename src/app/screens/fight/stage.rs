//! The fight on the stage, as the GM sees it. A tap on a figure targets it.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::action::{Action, name_of};
use tall_order::fight::FightState;
use tall_order::rules::covenant::Stance;
use tall_order::rules::unit::Withdrawal;
use tall_order::rules::{Game, Role};
use tall_order::stage::StageFigure;
use tall_order::text::endings;

use super::hiding::play_on_reveal;
use super::model::FightModel;
use crate::app::parts::stage::{Stage, Status};
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::page::{self, matches_media};
use crate::app::stores::{CampaignStore, Messages};

/// Where the stage is depends on the shape of the window. `style/fight.css` has the same query.
#[derive(Clone, Copy, PartialEq)]
pub enum Spot {
    AtTheTop,
    InTheTurn,
}

impl Spot {
    fn for_this_window() -> Self {
        if matches_media("(min-width: 800px) and (orientation: landscape)") {
            Self::InTheTurn
        } else {
            Self::AtTheTop
        }
    }
}

/// Shows the stage whenever this is the spot for it.
#[component]
pub fn GmStage(spot: Spot) -> impl IntoView {
    let current = RwSignal::new(Spot::for_this_window());
    let listener = window_event_listener(ev::resize, move |_| current.set(Spot::for_this_window()));
    on_cleanup(move || listener.remove());
    view! {
        <Show when=move || current.get() == spot>
            <TappableStage />
        </Show>
    }
}

#[component]
fn TappableStage() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let figures = LastingMemo::new(move || figures_of(&model.fight.read()));
    let statuses = LastingMemo::new(move || statuses_of(&model.fight.read(), &model.action()));
    let aim = move |tapped: Vec<usize>| {
        let fight = model.fight.read();
        let ids = fight.ids_of(&fighters_of(&tapped, &fight));
        if model.action().can_target(&ids, &fight) {
            model.edit_action(|action, fight| action.aim_at(&ids, fight));
        }
    };
    view! {
        <div class="stage-spot">
            <Stage figures statuses on_tap=aim reveal=play_on_reveal(model) />
        </div>
    }
}

/// A figure for each fighter who is [present](FightState::present), in that order.
pub fn figures_of(fight: &FightState) -> Vec<StageFigure> {
    let mut labels = vec![None; fight.entrants().len()];
    for group in fight.groups() {
        for withdrawal in [None, Some(Withdrawal::Surrendered)] {
            let mut alike = group.members.clone();
            alike.retain(|member| fight.withdrawal(*member) == withdrawal);
            if alike.len() > 1 || withdrawal.is_some() {
                let label = endings::stage_label(name_of(&alike, fight), withdrawal);
                for member in alike {
                    labels[member] = Some(label.clone());
                }
            }
        }
    }
    let present = fight.present();
    let mut figures = Vec::new();
    for &index in &present {
        let entrant = &fight.entrants()[index];
        let mut figure = StageFigure::of(entrant.combatant(), entrant.side);
        figure.pose.figure = fight.figures()[index];
        figure.is_down = fight.is_down(index);
        figure.has_surrendered = fight.withdrawal(index) == Some(Withdrawal::Surrendered);
        figure.pose.is_prone = figure.is_down || entrant.state.stance_in_play() == Stance::Prone;
        figure.host = fight.host_among(&present, index);
        if let Some(label) = labels[index].take() {
            figure.label = label;
        }
        figures.push(figure);
    }
    figures
}

/// The fighters that these figures stand for.
pub fn fighters_of(figures: &[usize], fight: &FightState) -> Vec<usize> {
    let present = fight.present();
    figures.iter().filter_map(|figure| present.get(*figure).copied()).collect()
}

pub fn statuses_of(fight: &FightState, action: &Action) -> Vec<Status> {
    let mut statuses = Vec::new();
    for index in fight.present() {
        let entrant = &fight.entrants()[index];
        let role = if action.targets.contains(&entrant.id) {
            Some(Role::Defender)
        } else if action.actors.contains(&entrant.id) {
            Some(Role::Attacker)
        } else {
            None
        };
        let cover = match fight.game() {
            Game::D00Lite => 0.0,
            Game::Covenant => entrant.combatant().cover().share(),
        };
        let health = fight.health(index).share();
        statuses.push(Status { role, health, cover, is_hidden: entrant.state.hidden });
    }
    statuses
}

/// Shares or saves the stage that is on the page.
pub fn save_picture(campaign: CampaignStore, messages: Messages) {
    let Ok(Some(drawing)) = document().query_selector(".fight-stage > svg") else { return };
    let caption = campaign.untracked(|campaign| campaign.fight().name.clone());
    spawn_local(async move {
        if page::share_picture(&drawing, &caption).await.is_err() {
            messages.say("The picture could not be made.");
        }
    });
}
