//! An action in whole sentences, for the log and for a screen reader.

use super::actions::conditions_given;
use super::amounts::bare_amount;
use super::rule_sets::striker;
use super::{Label, amount_of, explained_damage, health, host_changes, side_name};
use crate::action::{ActionResult, AttackDetails, CheckRoll, Event, Healed, Maneuver, Purpose};
use crate::notation::words::{counted, grouped};
use crate::rules::covenant::CovenantOutcome;
use crate::rules::d00::{Check, Resisted, Roll};
use crate::rules::{Game, Role};

/// Several attacks get a line each, after the first.
pub fn report(result: &ActionResult, game: Game) -> String {
    let mut report = event(result);
    for effect in result.changes() {
        report += &format!(" {}: {}.", effect.name, health(effect.after, game));
    }
    let conditions = conditions_given(result);
    if !conditions.is_empty() {
        report += &format!(" {conditions}");
    }
    if !result.host_changes.is_empty() {
        report += &format!(" {}", host_changes(&result.host_changes));
    }
    if let Event::Attacks(attacks) = &result.event
        && attacks.len() > 1
    {
        for each in attacks {
            report += &format!("\n{}", attack(each));
        }
    }
    report.trim_start().into()
}

fn event(result: &ActionResult) -> String {
    let actor = &result.actor;
    let maneuver = result.action.maneuver;
    match &result.event {
        Event::Attacks(attacks) if attacks.len() == 1 => attack(&attacks[0]),
        Event::Attacks(attacks) => {
            let hits = attacks.iter().filter(|attack| attack.is_hit()).count();
            format!("{actor}: {} of {}.", counted(hits, "hit"), attacks.len())
        }
        Event::Bids(outcome) => {
            let defender = side_name(&outcome.names, Role::Defender);
            let result = match (outcome.winner(), outcome.dealt()) {
                (Ok(Role::Attacker), Ok(dealt)) => {
                    format!("hits {defender} for {}", grouped(&dealt))
                }
                (Ok(Role::Attacker), Err(_)) => format!("hits {defender}"),
                _ => format!("misses {defender}"),
            };
            format!("{}. {} {result}.", bids(outcome), striker(&outcome.names))
        }
        Event::Contest(purpose, outcome) => {
            let winner = side_name(&outcome.names, outcome.winner().unwrap_or(Role::Defender));
            format!("{}. {winner} wins the bid{}.", bids(outcome), for_purpose(*purpose))
        }
        Event::Check { checked, purpose, against: opponent, rolls } => {
            let opponent =
                opponent.as_ref().map(|name| format!(" against {name}")).unwrap_or_default();
            let aim = match maneuver {
                Some(Maneuver::Climb) => " to climb".into(),
                Some(Maneuver::Shake) => format!(" to hold on as {actor} shakes"),
                Some(Maneuver::Escape) => " to escape".into(),
                _ => for_purpose(*purpose),
            };
            let what = format!("{} {checked} check{aim}{opponent}", article(checked));
            let sentence = |CheckRoll { name, roll, check }: &CheckRoll| {
                let verb = if check.succeeds(*roll) { "passes" } else { "fails" };
                format!("{name} {verb} {what} ({}).", against((*roll, *check)))
            };
            rolls.iter().map(sentence).collect::<Vec<_>>().join("\n")
        }
        Event::Healing { with, check, healed } => {
            let healer = match with {
                Some(name) if !name.is_empty() => format!("{actor}’s {name}"),
                _ => actor.clone(),
            };
            let d00 = match check {
                Some(made) => format!(" ({})", against((made.roll, made.check))),
                None => String::new(),
            };
            if healed.is_empty() {
                return format!("{healer} fails{d00}.");
            }
            let amounts: Vec<String> = healed.iter().map(healed_by).collect();
            format!("{healer} heals {}{d00}.", amounts.join(", "))
        }
        Event::Moved => String::new(),
        Event::Fall { dealt, scale } => {
            format!("{actor} takes {} from the fall.", amount_of(*dealt, "damage", *scale))
        }
        Event::Other { note } if note.is_empty() => format!("{actor} takes an action."),
        Event::Other { note } => format!("{actor}: {}.", note.trim_end_matches('.')),
    }
}

/// Abilities are said as words, as skills are.
fn article(name: &str) -> &'static str {
    if name.to_lowercase().starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" }
}

/// `Knight by 7`, or `Knight by 4 of 7` where it stopped at full health.
fn healed_by(Healed { target, rolled, amount, scale }: &Healed) -> String {
    if amount < rolled {
        let amount = grouped(&scale.show(*amount));
        format!("{target} by {amount} of {}", bare_amount(*rolled, *scale))
    } else {
        format!("{target} by {}", bare_amount(*amount, *scale))
    }
}

fn for_purpose(purpose: Purpose) -> String {
    match purpose {
        Purpose::Plain => String::new(),
        purpose => format!(" for {}", purpose.label().to_lowercase()),
    }
}

fn against((roll, check): (Roll, Check)) -> String {
    format!("{:02} against {:02}", roll.get(), check.highest)
}

fn attack(attack: &AttackDetails) -> String {
    let Some(result) = &attack.result else { return String::new() };
    let striker = striker(&attack.names);
    let defender = side_name(&attack.names, Role::Defender);
    let d00 = result.attack.map(|roll| format!(" ({})", against(roll))).unwrap_or_default();
    if result.missed {
        let verb = if attack.is_on_friend { "fails on" } else { "misses" };
        return format!("{striker} {verb} {defender}{d00}.");
    }
    let resistance = match result.resistance {
        None => String::new(),
        Some(roll) if result.resisted == Resisted::No => {
            format!(", who fails to resist ({}),", against(roll))
        }
        Some(roll) => format!(", who resists ({}),", against(roll)),
    };
    if attack.grabs || attack.dice.is_none() {
        let verb = if attack.grabs {
            "grabs at"
        } else if attack.is_on_friend {
            "works on"
        } else {
            "hits"
        };
        return format!("{striker} {verb} {defender}{d00}{}.", resistance.trim_end_matches(','));
    }
    let dealt = explained_damage(result, attack.scale);
    let place = if attack.to_hit.is_always_critical { " in a weak spot" } else { "" };
    format!("{striker} hits {defender}{place}{d00}{resistance} for {dealt}.")
}

fn bids(outcome: &CovenantOutcome) -> String {
    let bid = |role| {
        let bid = outcome.bid(role).ok()?;
        let name = side_name(&outcome.names, role);
        Some(format!("{name} bids {} and pays {}", bid.amount.ok()?, bid.cost().ok()?))
    };
    Role::BOTH.into_iter().filter_map(bid).collect::<Vec<_>>().join("; ")
}
