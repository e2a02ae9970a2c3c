//! What the players may see: the stage, whose turn it is, and what just happened.
//!
//! All of it is drawn from the fight without its hidden fighters, so nothing here can tell of them.

mod order;

use leptos::html::Div;
use leptos::prelude::*;
use tall_order::action::{Action, name_of};
use tall_order::campaign::{ActionSummary, Side, without_hidden};
use tall_order::fight::FightState;
use tall_order::formats::link::{Params, Screen};
use tall_order::notation::words::in_reading_order;
use tall_order::rules::unit::Appearance;
use tall_order::stage::StageFigure;
use tall_order::text;

use self::order::PlayersOrder;
use super::hiding::play_on_reveal;
use super::model::FightModel;
use super::stage::{fighters_of, figures_of, save_picture, statuses_of};
use crate::app::parts::stage::{Reveal, Stage, Status};
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{Messages, Router};
use crate::app::ui::{Button, IconButton, icon};

#[component]
pub fn PlayersView() -> impl IntoView {
    let model = expect_context::<FightModel>();
    // What the GM was last told may have a foe's numbers in it.
    let messages = expect_context::<Messages>();
    messages.announcement.set(String::new());
    messages.toast.set(None);

    let fight = LastingMemo::new(move || without_hidden(&model.fight.read()));
    let summaries = LastingMemo::new(move || {
        let fight = fight.read();
        model.campaign.fight(|campaign| campaign.latest_action(&fight))
    });
    let figures = LastingMemo::new(move || figures(&fight.read()));
    let statuses = LastingMemo::new(move || {
        statuses(&fight.read(), &summaries.read(), model.is_fighting.get())
    });
    let detail = move |figures: Vec<usize>| {
        let fight = fight.read();
        let fighters = fighters_of(&figures, &fight);
        let mut parts = vec![text::players::how_they_are(&fighters, &fight)];
        if let [only] = fighters[..] {
            parts.extend(text::chips(&[fight.entrants()[only].combatant()], fight.active_rules()));
        }
        // A foe's surrender is both how it is and one of its chips.
        parts.dedup();
        parts.join(" · ")
    };
    let news =
        move || in_reading_order(&text::players::what_happened(&summaries.read(), &fight.read()));
    let reveal = play_on_reveal(model);
    let screen = NodeRef::<Div>::new();
    view! {
        <div class="screen players always-one-page" node_ref=screen>
            <Show when=move || model.is_fighting.get() fallback=PartyHead>
                <TurnHead fight />
            </Show>
            <div class="stage-spot">
                <Stage figures statuses detail reveal is_large=true />
            </div>
            <p class="players-news" role="status">
                {news}
            </p>
            <PlayersOrder fight />
            <Tools screen reveal />
        </div>
    }
}

#[component]
fn PartyHead() -> impl IntoView {
    view! {
        <div class="players-head">
            <h2>"The party"</h2>
        </div>
    }
}

#[component]
fn TurnHead(fight: LastingMemo<FightState>) -> impl IntoView {
    let whose = move || {
        let fight = fight.read();
        match fight.turn() {
            Some(group) => format!("{}’s turn", name_of(&fight.groups()[group].members, &fight)),
            None => "End of the round".into(),
        }
    };
    view! {
        <div class="players-head">
            <h2>{move || in_reading_order(&whose())}</h2>
            <p class="players-next">
                {move || in_reading_order(&text::players::who_is_next(&fight.read()))}
            </p>
            <p class="players-round">{move || format!("Round {}", fight.read().round())}</p>
        </div>
    }
}

#[component]
fn Tools(screen: NodeRef<Div>, reveal: Reveal) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let router = expect_context::<Router>();
    let messages = expect_context::<Messages>();
    let fill_the_screen = move || _ = screen.get().map(|screen| screen.request_fullscreen());
    view! {
        <div class="players-tools">
            <Button label="Pull back" class="plain pull-back" on_press=move || reveal.play() />
            <Show when=|| document().fullscreen_enabled()>
                <Button label="Full screen" class="plain" on_press=fill_the_screen />
            </Show>
            <Button
                label="GM’s view"
                class="plain"
                on_press=move || router.go(Screen::Fight, Params::default())
            />
            <IconButton
                label="Save as a picture"
                icon=icon::PICTURE
                plain=true
                on_press=move || save_picture(model.campaign, messages)
            />
        </div>
    }
}

/// One that has surrendered by itself needs only its name, since the line under that says so.
fn figures(fight: &FightState) -> Vec<StageFigure> {
    let mut figures = figures_of(fight);
    for index in 0..figures.len() {
        let is_alike = |other: &&StageFigure| other.label == figures[index].label;
        if figures[index].has_surrendered && figures.iter().filter(is_alike).count() == 1 {
            figures[index].label = figures[index].name.clone();
        }
    }
    figures
}

/// Marks whose turn it is, and whom they have just aimed at. A foe's bar shows only how it looks.
fn statuses(fight: &FightState, summaries: &[ActionSummary], is_fighting: bool) -> Vec<Status> {
    let mut action = Action::default();
    if is_fighting {
        action.actors = fight.ids_of(&fight.actors_in_turn());
    }
    if let Some(summary) = summaries.first()
        && summary.by.iter().any(|id| action.actors.contains(id))
    {
        action.targets.clone_from(&summary.to);
    }
    let mut statuses = statuses_of(fight, &action);
    for (fighter, status) in fight.present().into_iter().zip(&mut statuses) {
        if fight.entrants()[fighter].side != Side::Party {
            status.health = match fight.health(fighter).appearance() {
                Appearance::Unhurt => 1.0,
                Appearance::Hurt => 0.7,
                Appearance::BadlyHurt => 0.3,
                Appearance::Down => 0.0,
            };
        }
    }
    statuses
}
