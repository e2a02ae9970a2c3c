//! An attack with dice: the odds before the roll, and what happened after it.

use leptos::prelude::*;
use tall_order::fight::{ActionPreview, Incomplete, Kind};
use tall_order::notation::words::counted;
use tall_order::rules::conditions::PRONE;
use tall_order::rules::covenant::Stance;
use tall_order::rules::{Blocked, Game, Resolved, Role};
use tall_order::text;

use super::blows::{Blows, blows};
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::time_slicer::sliced;
use crate::app::screens::fight::model::{FightModel, Open};
use crate::app::stores::SettingsStore;
use crate::app::ui::{Actor, Button, Portrait, icon};

#[component]
pub fn StrikePanel() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let is_rolled = LastingMemo::new(move || {
        model.action().has_dice()
            && matches!(model.resolution.read().preview, ActionPreview::Strike { .. })
    });
    view! {
        <Show
            when=move || is_rolled.get()
            fallback=|| {
                view! {
                    <Pair />
                    <Odds />
                }
            }
        >
            <Blows />
        </Show>
    }
}

/// The actor and its first target, to scale.
#[component]
pub fn Pair() -> impl IntoView {
    let (model, settings) = (expect_context::<FightModel>(), expect_context::<SettingsStore>());
    let actors = LastingMemo::new(move || {
        let action = model.action();
        let drawn = |role: Role| {
            model.fighter(*role.pick(&action.actors, &action.targets).first()?, |fighter| {
                let actor = Actor::of(fighter, role.pick("attacker", "defender"));
                match model.game() {
                    Game::D00Lite => {
                        Actor { is_prone: fighter.state.active_condition(PRONE).is_some(), ..actor }
                    }
                    Game::Covenant => Actor {
                        is_prone: fighter.state.stance_in_play() == Stance::Prone,
                        cover: role.pick(0.0, fighter.cover().share()),
                        ..actor
                    },
                }
            })
        };
        Role::BOTH.into_iter().filter_map(drawn).collect::<Vec<_>>()
    });
    view! {
        <div class="turn-picture plate">
            <Portrait actors system=settings.system />
        </div>
    }
}

/// What the action waits for, where that is not plain from the buttons.
#[component]
pub fn Prompt() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let prompt = move || match model.resolution.read().result {
        Err(Incomplete::Target)
            if model.campaign.fight(|it| model.action().is_area(it, model.game())) =>
        {
            "Tap each target in the list.".into()
        }
        Err(waiting) => text::waiting(waiting),
        Ok(_) => String::new(),
    };
    let is_won = move || {
        model.resolution.read().result == Err(Incomplete::Target)
            && model.action().kind == Kind::Attack
            && model.campaign.fight(|it| it.are_foes_down(model.game()))
    };
    view! {
        <Show when=is_won fallback=move || view! { <p class="prompt">{prompt}</p> }>
            <div class="prompt row">
                <p class="grow">"Every foe is down."</p>
                <Button label="End the fight" icon=icon::CHECK on_press=move || model.end_fight() />
            </div>
        </Show>
    }
}

/// The roll that a check needs, with some lines about it.
#[component]
pub fn Needed(
    /// The highest roll that passes, for each who rolls.
    rolls: Vec<i32>,
    caption: String,
    lines: Vec<String>,
) -> impl IntoView {
    let ends = [rolls.iter().min(), rolls.iter().max()].into_iter().flatten();
    let mut ends = Vec::from_iter(ends.map(|roll| format!("{roll:02}")));
    ends.dedup();
    let model = expect_context::<FightModel>();
    view! {
        <div class="needed">
            <p class="needed-caption">
                <bdi>{caption}</bdi>
            </p>
            <p class="needed-roll">
                <span class="big">{ends.join("–")}</span>
                " "
                <span>"or under"</span>
            </p>
            <div class="needed-lines">
                {lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
            </div>
            <Button label="Why?" on_press=move || model.show(Open::Why) />
        </div>
    }
}

#[component]
fn Odds() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let outcome = LastingMemo::new(move || match &model.resolution.read().preview {
        ActionPreview::Strike { odds, .. } => Some(odds.clone()),
        _ => None,
    });
    let odds = sliced(move || Ok(outcome.get().ok_or(Blocked::Pending)?.odds_query()?.work()));
    move || {
        let Some((test, outcome)) = outcome.get().and_then(|it| Some((it.hit().ok()?.clone(), it)))
        else {
            return view! { <Prompt /> }.into_any();
        };
        let others = model.action().targets.len().saturating_sub(1);
        let others =
            if others > 0 { format!(" and {}", counted(others, "other")) } else { String::new() };
        let on_first = blows(model)
            .into_iter()
            .filter(|it| Some(&it.target) == model.action().targets.first());
        let rolls = Vec::from_iter(on_first.map(|blow| blow.to_hit.highest));
        let verb = if rolls.len() > 1 { "Each hits" } else { "Hits" };
        let caption =
            format!("{verb} {}{others} on", text::side_name(&outcome.names, Role::Defender));
        let drop = odds.get().and_then(|odds| odds?.drop_in_one()).ok();
        let mut lines = text::odds_lines(&outcome, &test, drop);
        if rolls.iter().any(|roll| *roll != rolls[0]) {
            lines[0] = format!("{}: {}", text::side_name(&outcome.names, Role::Attacker), lines[0]);
        }
        view! { <Needed rolls caption lines /> }.into_any()
    }
}
