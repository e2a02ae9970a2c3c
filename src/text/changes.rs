//! What Undo calls each change, what the log says of it, and why one was refused.

use std::fmt;

use super::endings::{self, withdrawal_name, withdrew};
use super::hosts::host_changes;
use super::turn::total_damage;
use super::{Label, amount_of, health, report};
use crate::action::{ActionResult, Event};
use crate::campaign::{ChangeKind, FighterPart, HouseChange, Refusal, UnitPart};
use crate::campaign::{MOST_CAMPAIGNS, MOST_ENCOUNTERS, MOST_FIGHTERS, MOST_UNITS};
use crate::formats::link::share::{MOST_SHARED, ShareError};
use crate::formats::log::{FIGHT_BEGINS, FIGHT_IS_OVER};
use crate::notation::words::{counted, grouped};
use crate::rules::RuleSet;

/// To follow "Undo" or "Redo".
pub fn undo_name(change_kind: &ChangeKind) -> String {
    let change = |name: &str, part: &str| format!("the change to {name}’s {part}");
    match change_kind {
        ChangeKind::Nothing => "the last change".into(),
        ChangeKind::SavedUnit(name) | ChangeKind::SavedEncounter(name) => format!("saving {name}"),
        ChangeKind::AddedUnits(count) => format!("adding {}", counted(*count, "unit")),
        ChangeKind::EditedUnit(name, UnitPart::Field(field)) => change(name, field.label()),
        ChangeKind::EditedUnit(name, UnitPart::Weapon(_) | UnitPart::Weapons) => {
            change(name, "attacks")
        }
        ChangeKind::EditedUnit(name, UnitPart::Stats) => change(name, "stats"),
        ChangeKind::DuplicatedUnit(name) => format!("duplicating {name}"),
        ChangeKind::DeletedUnit(name) | ChangeKind::DeletedEncounter(name) => {
            format!("deleting {name}")
        }
        ChangeKind::RemovedSamples => "removing the samples".into(),
        ChangeKind::ImportedUnits(count) => format!("importing {}", counted(*count, "unit")),
        ChangeKind::TaggedUnits(count) => {
            format!("the change to the tags of {}", counted(*count, "unit"))
        }
        ChangeKind::DeletedUnits(count) => format!("deleting {}", counted(*count, "unit")),
        ChangeKind::RestoredBackup => "restoring a backup".into(),
        ChangeKind::AddedCampaign(name) => format!("making the campaign {name}"),
        ChangeKind::RenamedCampaign => "renaming the campaign".into(),
        ChangeKind::ChangedGame => "the change of game".into(),
        ChangeKind::ChangedMeasures => "the change of measures".into(),
        ChangeKind::DeletedCampaign(name) => format!("deleting the campaign {name}"),
        ChangeKind::ChangedHouse(HouseChange::Switch(switch)) => {
            format!("the house rule on {}", switch.label().to_ascii_lowercase())
        }
        ChangeKind::ChangedHouse(HouseChange::Cell(table, ..) | HouseChange::Rows(table)) => {
            format!("the change to {}", table.rule().label().to_ascii_lowercase())
        }
        ChangeKind::ChangedHouse(HouseChange::Defaults) => {
            "restoring the default house rules".into()
        }
        ChangeKind::ChangedHouse(HouseChange::Adopted) => "saving the shared house rules".into(),

        ChangeKind::RenamedEncounter => "renaming the encounter".into(),
        ChangeKind::EditedEncounter(name) => format!("the change to {name}"),
        ChangeKind::ResetEncounter(name) => format!("resetting {name}"),
        ChangeKind::StartedFight(name) => format!("starting {name}"),
        ChangeKind::Reinforced(name) => format!("sending in {name}"),
        ChangeKind::RenamedFight => "renaming the fight".into(),
        ChangeKind::EndedFight | ChangeKind::FightOver(..) => "ending the fight".into(),
        ChangeKind::Rested => "resting the party".into(),
        ChangeKind::ClearedLog => "clearing the log".into(),
        ChangeKind::Joined(name) => format!("adding {name}"),
        ChangeKind::Left(name) => format!("removing {name}"),
        ChangeKind::Withdrew(names, how) => withdrawal_name(names, *how),
        ChangeKind::ChangedOrder => "the change to the order".into(),
        ChangeKind::NextTurn { new_round: Some(round), .. } => format!("starting round {round}"),
        ChangeKind::NextTurn { whose, .. } => {
            format!("starting {}’s turn", whose.as_deref().unwrap_or("no one"))
        }

        ChangeKind::Acted(result) => action_name(result),
        ChangeKind::EditedFighter(name, part) => change(name, fighter_part(*part)),
        ChangeKind::Hurt(name, amount, left) => {
            format!("{} to {name}", amount_of(*amount, "damage", left.scale))
        }
        ChangeKind::Healed(name, amount, left) => {
            format!("{} to {name}", amount_of(*amount, "healing", left.scale))
        }
        ChangeKind::SetHealth(name, _) => change(name, "health"),
        ChangeKind::ChangedHosts(changes) => match &changes[..] {
            [only] => change(&only.name, "place"),
            _ => "the change of places".into(),
        },
        ChangeKind::Resized(name, _) => change(name, "size"),
        ChangeKind::ChangedCondition { name, .. } => change(name, "conditions"),
    }
}

fn fighter_part(part: FighterPart) -> &'static str {
    match part {
        FighterPart::Side => "side",
        FighterPart::Actions => "actions",
        FighterPart::Stance => "stance",
        FighterPart::Cover => "cover",
        FighterPart::Shield => "shield",
        FighterPart::Uses => "uses",
        FighterPart::Duration => "condition",
        FighterPart::Hiding => "hiding",
        FighterPart::Fall => "fall",
    }
}

fn action_name(result: &ActionResult) -> String {
    let actor = &result.actor;
    match (&result.event, &result.changes().collect::<Vec<_>>()[..]) {
        (Event::Attacks(_), [only]) => {
            format!("{} to {}", total_damage(result), only.name)
        }
        (Event::Attacks(_) | Event::Bids(_), _) => format!("{actor}’s attack"),
        (Event::Check { .. } | Event::Contest(..), _) => format!("{actor}’s check"),
        (Event::Healing { healed, .. }, _) => match &healed[..] {
            [one] => format!("{} to {}", amount_of(one.amount, "healing", one.scale), one.target),
            _ => format!("{actor}’s healing"),
        },
        (Event::Moved, _) => format!("{actor}’s move"),
        (Event::Fall { .. }, _) => format!("{actor}’s fall"),
        (Event::Other { .. }, _) => format!("{actor}’s action"),
    }
}

pub fn log_line(change_kind: &ChangeKind, rules: RuleSet) -> Option<String> {
    let game = rules.game();
    Some(match change_kind {
        ChangeKind::Acted(result) => report(result, game),
        ChangeKind::Hurt(name, _, left) | ChangeKind::Healed(name, _, left) => {
            format!("{}. {name}: {}.", undo_name(change_kind), health(*left, game))
        }
        ChangeKind::SetHealth(name, left) => format!("{name}: {}.", health(*left, game)),
        ChangeKind::ChangedHosts(changes) => host_changes(changes),
        ChangeKind::Resized(name, size) => format!("{name} is now size {size}."),
        ChangeKind::ChangedCondition { name, condition, gained: true } => {
            format!("{name} is now {condition}.")
        }
        ChangeKind::ChangedCondition { name, condition, .. } => {
            format!("{name} is no longer {condition}.")
        }
        ChangeKind::StartedFight(name) => with_name(FIGHT_BEGINS, name),
        ChangeKind::FightOver(name, recap) => {
            let mut lines = vec![with_name(FIGHT_IS_OVER, name)];
            lines.extend(recap.iter().flat_map(endings::recap));
            lines.join("\n")
        }
        ChangeKind::Withdrew(names, how) => withdrew(names, *how),
        ChangeKind::Reinforced(name) | ChangeKind::Joined(name) => {
            format!("Joining the fight: {name}.")
        }
        ChangeKind::Left(name) => format!("Leaving the fight: {name}."),
        ChangeKind::NextTurn { new_round, ended, passed_over, .. } => {
            let passed_over = passed_over.iter().map(|name| format!("{name} loses a turn."));
            let ended =
                ended.iter().map(|(name, condition)| format!("{name} is no longer {condition}."));
            let round = new_round.map(|round| format!("Round {round}."));
            let news: Vec<String> = passed_over.chain(ended).chain(round).collect();
            if news.is_empty() {
                return None;
            }
            news.join(" ")
        }
        _ => return None,
    })
}

fn with_name(words: &str, name: &str) -> String {
    if name.is_empty() { format!("{words}.") } else { format!("{words}: {name}.") }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyUnits => write!(f, "The limit is {} saved units.", grouped(&MOST_UNITS)),
            Self::TooManyFighters => write!(f, "The limit is {MOST_FIGHTERS} units in a fight."),
            Self::TooManyEncounters => write!(f, "The limit is {MOST_ENCOUNTERS} encounters."),
            Self::TooManyCampaigns => write!(f, "The limit is {MOST_CAMPAIGNS} campaigns."),
            Self::WaitingForLibrary => {
                f.write_str("That needs the library, which has not arrived yet.")
            }
            Self::Gone => f.write_str("That is no longer there."),
            Self::ChangedElsewhere => f.write_str(
                "That has since been changed in another tab or campaign, so it was left as it is.",
            ),
            Self::Conflict => f.write_str(
                "Another tab changed the same thing first, so a change made here was not kept.",
            ),
            Self::Unreadable => {
                f.write_str("That has a number or a name too long to save, so nothing was changed.")
            }
        }
    }
}

impl fmt::Display for ShareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CutOff => f.write_str(
                "This link was cut off on its way here, so it is not shown. Ask for it again, and copy all of it.",
            ),
            Self::Newer => f.write_str(
                "This link comes from a newer version of Tall Order. Update the app to open it.",
            ),
            Self::TooLong => f.write_str("This link holds a name or notes longer than a unit can have."),
            Self::TooManyUnits => write!(f, "The limit is {MOST_SHARED} units in a link."),
        }
    }
}
