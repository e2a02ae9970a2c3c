//! What Undo calls each deed, what the log says of it, and why one was refused.

use std::fmt;

use super::{Label, health, report};
use crate::campaign::{Deed, Event, FighterPart, HouseChange, Refusal, Settlement, UnitPart};
use crate::campaign::{MOST_ENCOUNTERS, MOST_FIGHTERS, MOST_UNITS};
use crate::formats::link::share::{MOST_SHARED, ShareError};
use crate::notation::words::{counted, grouped};
use crate::rules::RuleSet;

/// To follow "Undo" or "Redo".
pub fn undo_name(deed: &Deed) -> String {
    let change = |name: &str, part: &str| format!("the change to {name}’s {part}");
    match deed {
        Deed::Nothing => "the last change".into(),
        Deed::SavedUnit(name) | Deed::SavedEncounter(name) => format!("saving {name}"),
        Deed::AddedUnits(count) => format!("adding {}", counted(*count, "unit")),
        Deed::EditedUnit(name, UnitPart::Field(field)) => change(name, field.label()),
        Deed::EditedUnit(name, UnitPart::Weapon(_) | UnitPart::Weapons) => change(name, "attacks"),
        Deed::EditedUnit(name, UnitPart::Stats) => change(name, "stats"),
        Deed::DuplicatedUnit(name) => format!("duplicating {name}"),
        Deed::DeletedUnit(name) | Deed::DeletedEncounter(name) => format!("deleting {name}"),
        Deed::RemovedSamples => "removing the samples".into(),
        Deed::ImportedUnits(count) => format!("importing {}", counted(*count, "unit")),
        Deed::TaggedUnits(count) => {
            format!("the change to the tags of {}", counted(*count, "unit"))
        }
        Deed::DeletedUnits(count) => format!("deleting {}", counted(*count, "unit")),
        Deed::RestoredBackup(_) => "restoring a backup".into(),
        Deed::ChangedHouse(HouseChange::Switch(switch)) => {
            format!("the house rule on {}", switch.label().to_lowercase())
        }
        Deed::ChangedHouse(HouseChange::Cell(table, ..) | HouseChange::Rows(table)) => {
            format!("the change to {}", table.rule().label().to_lowercase())
        }
        Deed::ChangedHouse(HouseChange::Defaults) => "restoring the default house rules".into(),
        Deed::ChangedHouse(HouseChange::Adopted) => "saving the shared house rules".into(),

        Deed::RenamedEncounter => "renaming the encounter".into(),
        Deed::EditedEncounter(name) => format!("the change to {name}"),
        Deed::StartedFight(name) => format!("starting {name}"),
        Deed::Reinforced(name) => format!("sending in {name}"),
        Deed::RenamedFight => "renaming the fight".into(),
        Deed::EndedFight => "ending the fight".into(),
        Deed::Rested => "resting the party".into(),
        Deed::Joined(name) => format!("adding {name}"),
        Deed::Left(name) => format!("removing {name}"),
        Deed::ChangedOrder => "the change to the order".into(),
        Deed::NextTurn { new_round: Some(round), .. } => format!("starting round {round}"),
        Deed::NextTurn { whose, .. } => {
            format!("starting {}’s turn", whose.as_deref().unwrap_or("no one"))
        }

        Deed::Acted(settlement) => action_name(settlement),
        Deed::EditedFighter(name, part) => change(name, fighter_part(*part)),
        Deed::Hurt(name, amount, _) => format!("{} damage to {name}", grouped(amount)),
        Deed::Healed(name, amount, _) => format!("{} healing to {name}", grouped(amount)),
        Deed::SetHealth(name, _) => change(name, "health"),
        Deed::Resized(name, _) => change(name, "size"),
        Deed::Afflicted { name, .. } => change(name, "conditions"),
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
    }
}

fn action_name(settlement: &Settlement) -> String {
    let actor = &settlement.actor;
    match (&settlement.event, &settlement.changes().collect::<Vec<_>>()[..]) {
        (Event::Blows(_), [only]) => {
            format!("{} damage to {}", grouped(&settlement.damage()), only.name)
        }
        (Event::Blows(_) | Event::Bids(_), _) => format!("{actor}’s attack"),
        (Event::Check { .. } | Event::Contest(..), _) => format!("{actor}’s check"),
        (Event::Healing { target, healed, .. }, _) => {
            format!("{} healing to {target}", grouped(healed))
        }
        (Event::Other { .. }, _) => format!("{actor}’s action"),
    }
}

pub fn log_line(deed: &Deed, rules: RuleSet) -> Option<String> {
    let game = rules.game();
    Some(match deed {
        Deed::Acted(settlement) => report(settlement, game),
        Deed::Hurt(name, _, left) | Deed::Healed(name, _, left) => {
            format!("{}. {name}: {}.", undo_name(deed), health(*left, game))
        }
        Deed::SetHealth(name, left) => format!("{name}: {}.", health(*left, game)),
        Deed::Resized(name, size) => format!("{name} is now size {size}."),
        Deed::Afflicted { name, condition, gained: true } => format!("{name} is now {condition}."),
        Deed::Afflicted { name, condition, .. } => format!("{name} is no longer {condition}."),
        Deed::StartedFight(name) if name.is_empty() => "A fight begins.".into(),
        Deed::StartedFight(name) => format!("A fight begins: {name}."),
        Deed::EndedFight => "The fight is over.".into(),
        Deed::Reinforced(name) | Deed::Joined(name) => format!("Joining the fight: {name}."),
        Deed::Left(name) => format!("Leaving the fight: {name}."),
        Deed::NextTurn { new_round, ended, passed_over, .. } => {
            let passed_over = passed_over.iter().map(|name| format!("{name} loses a turn."));
            let ended =
                ended.iter().map(|(name, condition)| format!("{name} is no longer {condition}."));
            let round = new_round.map(|round| format!("Round {round}."));
            let news = Vec::from_iter(passed_over.chain(ended).chain(round)).join(" ");
            return Some(news).filter(|news| !news.is_empty());
        }
        _ => return None,
    })
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyUnits => write!(f, "The limit is {} saved units.", grouped(&MOST_UNITS)),
            Self::TooManyFighters => write!(f, "The limit is {MOST_FIGHTERS} units in a fight."),
            Self::TooManyEncounters => write!(f, "The limit is {MOST_ENCOUNTERS} encounters."),
            Self::Gone => f.write_str("That is no longer there."),
            Self::ChangedElsewhere => {
                f.write_str("Another tab has changed that since, so it was left as it is.")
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
