//! What the turn's panel says once the dice are down, and what it waits for.

use super::amounts::bare_amount;
use super::endings::listed;
use super::hosts::out_of_reach;
use super::{Label, amount_of, arithmetic, needed_roll, on_scale, side_name};
use crate::action::{ActionResult, AttackDetails, Event, Incomplete};
use crate::notation::words::{counted, grouped};
use crate::rules::Role;
use crate::rules::d00::{Resisted, ResistedWith};

/// How many amounts are listed before only the least and the most are given.
const MOST_LISTED: usize = 4;

/// A large figure, and the words that go with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Headline {
    pub figure: String,
    pub caption: String,
}

/// The words beside one attacker's d00.
pub fn needed_to_hit(attacks: &[AttackDetails], is_volley: bool, is_spread: bool) -> String {
    let Some(first) = attacks.first() else { return String::new() };
    let name = side_name(&first.names, Role::Attacker);
    if first.to_hit.needs_no_roll {
        return if is_volley { name.into() } else { "needs no roll".into() };
    }
    let needed = first.to_hit.highest;
    let hits = attacks.iter().filter(|attack| attack.is_hit()).count();
    match (attacks.len(), is_volley) {
        (1, true) if is_spread => {
            format!("{name} on {}, needed {needed:02}", side_name(&first.names, Role::Defender))
        }
        (1, true) => format!("{name}, needed {needed:02}"),
        (_, true) => name.into(),
        (1, false) => format!("needed {}", needed_roll(first.to_hit)),
        (targets, false) => format!("on {hits} of {targets}"),
    }
}

/// The words beside one attacker's damage dice.
pub fn damage_roll(attacks: &[AttackDetails]) -> String {
    match attacks {
        [AttackDetails { result: Some(result), scale, .. }] if result.damage().is_ok() => {
            arithmetic(&result.shown(*scale))
        }
        [AttackDetails { dice: Some(dice), .. }, ..] => {
            format!("Damage is {dice}. Give the sum of the faces, or each one.")
        }
        _ => String::new(),
    }
}

/// The words beside a target that has been hit.
pub fn resistance(hit: &AttackDetails, shows_damage: bool) -> String {
    let Some(result) = &hit.result else { return String::new() };
    let outcome = match (hit.to_resist, result.resistance) {
        (None, _) => "can’t resist".into(),
        (Some(check), None) if hit.resisted_with != ResistedWith::Dex => {
            format!("needs {:02} on {}", check.highest, hit.resisted_with.label())
        }
        (Some(check), None) => format!("needs {:02}", check.highest),
        _ if hit.dice.is_none() && result.resisted != Resisted::No => "resists it".into(),
        _ if hit.grabs && result.resisted != Resisted::No => "resists, and is not held".into(),
        _ if result.negated => "resists it all".into(),
        _ if result.resisted == Resisted::Yes => "resists: half damage".into(),
        (Some(check), Some(_)) => format!("fails: needed {:02}", check.highest),
    };
    match hit.damage() {
        Some(damage) if shows_damage && hit.dice.is_some() => {
            format!("{outcome} · takes {}", bare_amount(damage, hit.scale))
        }
        _ => outcome,
    }
}

fn deals_damage(attacks: &[AttackDetails]) -> bool {
    attacks.iter().any(|attack| attack.dice.is_some() && !attack.grabs)
}

/// What an attack's hits come to. Across several targets a sum would say nothing, so it is a list.
pub fn dealt(result: &ActionResult) -> Option<Headline> {
    let Event::Attacks(attacks) = &result.event else { return None };
    if !deals_damage(attacks) {
        return None;
    }
    let hits: Vec<&AttackDetails> = attacks.iter().filter(|attack| attack.is_hit()).collect();
    let scale = hits.first()?.scale;
    let shown = hits.iter().filter_map(|hit| Some(hit.scale.show(hit.damage()?)));
    let (least, most) = (shown.clone().min()?, shown.clone().max()?);
    let count = counted(hits.len(), "hit");
    let unit = scale.named().map(|_| on_scale("damage ", scale)).unwrap_or_default();

    if attacks.len() == 1 {
        return Some(Headline { figure: grouped(&most), caption: on_scale("damage", scale) });
    }
    if attacks.iter().any(|attack| attack.target != attacks[0].target) {
        let fallen = match result.changes().filter(|effect| effect.after.is_down()).count() {
            0 => String::new(),
            fallen => format!(" · {fallen} down"),
        };
        // Amounts on different scales make no list either.
        if hits.iter().any(|hit| hit.scale.named() != scale.named()) {
            return Some(Headline {
                figure: hits.len().to_string(),
                caption: format!("hits{fallen}"),
            });
        }
        if least != most {
            let amounts = if hits.len() <= MOST_LISTED {
                listed(&Vec::from_iter(shown.map(|amount| grouped(&amount))))
            } else {
                format!("as little as {} and as much as {}", grouped(&least), grouped(&most))
            };
            let caption = format!("for {amounts} {}{fallen}", on_scale("damage", scale));
            return Some(Headline { figure: count, caption });
        }
        let each = if hits.len() == 1 { "from" } else { "each, on" };
        let caption = format!("{unit}{each} {count}{fallen}");
        return Some(Headline { figure: grouped(&most), caption });
    }
    let results = hits.iter().filter_map(|hit| hit.result.as_ref());
    let caption = match results.filter(|result| result.critical).count() {
        0 => format!("{unit}from {count}"),
        criticals => format!("{unit}from {count}, {criticals} critical"),
    };
    Some(Headline { figure: grouped(&scale.show(result.damage())), caption })
}

/// `3 Giant damage`, for attacks that harm no more than one target.
pub(super) fn total_damage(result: &ActionResult) -> String {
    let scale = result.changes().next().map(|effect| effect.after.scale).unwrap_or_default();
    amount_of(result.damage(), "damage", scale)
}

/// What the button that applies an action says.
pub fn apply_label(result: &ActionResult) -> String {
    match &result.event {
        Event::Attacks(attacks) if !attacks.iter().any(AttackDetails::is_hit) => {
            "Apply the miss".into()
        }
        Event::Attacks(attacks) if !deals_damage(attacks) => "Apply".into(),
        Event::Fall { dealt, scale } => format!("Apply {}", amount_of(*dealt, "damage", *scale)),
        Event::Attacks(_) if result.changes().count() > 1 => {
            format!("Apply to {}", result.changes().count())
        }
        Event::Attacks(_) => format!("Apply {}", total_damage(result)),
        Event::Healing { healed, .. } => match &healed[..] {
            [] => "Apply the failure".into(),
            [one] => format!("Apply {}", amount_of(one.amount, "healing", one.scale)),
            several => format!("Apply to {}", several.len()),
        },
        _ => "Apply".into(),
    }
}

/// What an action waits for.
pub fn prompt(incomplete: Incomplete) -> String {
    let prompt = match incomplete {
        Incomplete::NoActor => "No one is left to act in this round.",
        Incomplete::ActorDown => "A fighter that is down, or out of the fight, can’t act.",
        Incomplete::ActorLosesTurns => {
            "Its condition keeps it from acting. It can still make a check."
        }
        Incomplete::ActorIsCrewed => "Those aboard act for it, with its weapons.",
        Incomplete::OutOfReach(reason) => out_of_reach(reason),
        Incomplete::NoSuchHost => "It can’t do that as things stand.",
        Incomplete::NoUsesLeft => "That has no uses left.",
        Incomplete::NoTarget => "Tap the target.",
        Incomplete::OffScale => {
            "One of them is off the size scales, and can’t fight under these rules."
        }
        Incomplete::NoD00 => "Roll, or type the d00.",
        Incomplete::NoDice => "Roll, or type what the dice show.",
        Incomplete::NoAmount => "Type a number or dice.",
        Incomplete::NoBids => "Enter both bids. The attacker must bid more.",
        Incomplete::TooDear { role, most } => {
            let who = role.label().to_lowercase();
            return format!("The {who} can’t pay for that bid. It can afford {}.", grouped(&most));
        }
    };
    prompt.into()
}
