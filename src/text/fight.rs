//! Fighters in words: their health, their conditions and their notes.

use super::units::abilities;
use super::{Headline, Label, on_scale};
use crate::action::Effect;
use crate::campaign::{Combatant, library};
use crate::fight::FightState;
use crate::notation::words::{counted, grouped};
use crate::rules::conditions::{PRONE, Turns};
use crate::rules::covenant::{Cover, Stance};
use crate::rules::unit::{Appearance, Health, Withdrawal};
use crate::rules::{ActiveRules, Game};

/// `BP`, `Giant BP` or `Discipline`.
pub fn pool_name(health: Health, game: Game) -> String {
    let pool = match game {
        Game::D00Lite => "BP",
        Game::Covenant => "Discipline",
    };
    on_scale(pool, health.scale)
}

/// `25.5 Giant BP`, or `down`.
pub fn health(health: Health, game: Game) -> String {
    if health.is_down() {
        return "down".into();
    }
    format!("{} {}", grouped(&health.shown_left()), pool_name(health, game))
}

/// `32 → 3 BP`
pub fn change(effect: &Effect, game: Game) -> String {
    format!("{} → {}", grouped(&effect.before.shown_left()), health(effect.after, game))
}

/// What one fighter has left, or how many of a group stand.
pub fn tally(members: &[(Health, Option<Withdrawal>)], game: Game) -> Headline {
    let out_of = |health: &Health| {
        format!("of {} {}", grouped(&health.scale.show(health.full)), pool_name(*health, game))
    };
    let up = Vec::from_iter(members.iter().filter(|(health, _)| !health.is_down()));
    let standing = up.iter().filter(|(_, withdrawal)| withdrawal.is_none()).count();
    let (figure, caption) = match (members, up.len()) {
        ([(only, _)], 0) => ("Down".into(), format!("0 {}", out_of(only))),
        ([(only, _)], _) => (grouped(&only.shown_left()), out_of(only)),
        (_, 0) => ("Down".into(), "all of them".into()),
        _ => (standing.to_string(), "standing".into()),
    };
    Headline { figure, caption }
}

/// `2 unhurt · 1 down`, for fighters whose numbers are not to be seen.
pub fn appearances(healths: &[Health]) -> String {
    let mut parts = Vec::new();
    for appearance in Appearance::ALL {
        let count = healths.iter().filter(|health| health.appearance() == appearance).count();
        if count > 0 {
            parts.push(format!("{count}\u{a0}{}", appearance.label().to_lowercase()));
        }
    }
    parts.join(" · ")
}

/// Each condition that any of a group bears, with how many do where it is not all who stand.
pub fn chips(fighters: &[Combatant], active_rules: &ActiveRules) -> Vec<String> {
    let mut counts: Vec<(String, usize)> = Vec::new();
    let mut shown = 0;
    for fighter in fighters {
        if fighters.len() > 1 && fighter.health(active_rules.rules).is_down() {
            continue;
        }
        shown += 1;
        for chip in chips_of(*fighter, active_rules) {
            match counts.iter_mut().find(|(known, _)| *known == chip) {
                Some((_, count)) => *count += 1,
                None => counts.push((chip, 1)),
            }
        }
    }
    let with_count = |(chip, count)| if count < shown { format!("{count}× {chip}") } else { chip };
    counts.into_iter().map(with_count).collect()
}

/// `Grabbed, 2 turns`, or only the name of one that lasts until it is removed.
pub fn condition_label(name: &str, turns: Option<Turns>) -> String {
    match turns {
        Some(turns) => format!("{name}, {}", counted(turns.get(), "turn")),
        None => name.to_owned(),
    }
}

fn chips_of(fighter: Combatant, active_rules: &ActiveRules) -> Vec<String> {
    let state = fighter.state;
    let mut chips = Vec::from_iter(state.withdrawal.map(|how| how.label().to_owned()));
    for active in &state.conditions {
        let Some(row) = active_rules.house.condition(active.condition) else { continue };
        chips.push(condition_label(&row.name, active.turns));
    }
    if active_rules.rules.game() == Game::Covenant {
        if state.stance != Stance::Standing && !state.has_condition(PRONE) {
            chips.push(state.stance.label().into());
        }
        if state.cover != Cover::NONE {
            chips.push(format!("{}% cover", state.cover));
        }
        if state.shield_raised {
            chips.push("Shield up".into());
        }
    }
    chips
}

/// The line under the name of whoever acts.
pub fn stats_in_turn(index: usize, fight: &FightState) -> String {
    let (fighter, active_rules) = (fight.entrants()[index].combatant(), fight.active_rules());
    let unit = fighter.unit;
    let left = || health(fighter.health(active_rules.rules), Game::Covenant);
    match active_rules.rules.game() {
        Game::D00Lite => {
            let mover = fight.entrants()[fight.mover_of(index)].combatant();
            let abilities = abilities(fighter, mover, active_rules);
            format!("Action {} · {abilities}", fighter.next_action())
        }
        Game::Covenant if unit.discipline.is_none() && unit.covenant_weapons.is_empty() => {
            left() + " · No Covenant stats are set, so these are the defaults"
        }
        Game::Covenant => left(),
    }
}

/// A fighter's notes, less the library's credit, which is no help in a turn.
pub fn notes_in_play(fighter: Combatant) -> String {
    fighter.unit.notes.replace(library::CREDIT, "").trim().into()
}

/// Those notes on one line. What a 5e creature does in a turn is far down its notes, so it leads.
pub fn notes_in_brief(fighter: Combatant) -> String {
    let notes = notes_in_play(fighter);
    let mut lines: Vec<&str> =
        notes.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let leads = |line: &&str| line.starts_with("Multiattack") || line.contains("(Recharge");
    lines.sort_by_key(|line| !leads(line));
    lines.join(" · ")
}
