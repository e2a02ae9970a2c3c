//! On, in and held, in words.

use super::Label;
use crate::action::{HostChange, Maneuver, Offer, name_of};
use crate::fight::{FightState, GroupId, OutOfReach};
use crate::notation::text_of;
use crate::notation::words::{amount, percent};
use crate::rules::relation::Fall;
use crate::rules::{Game, Relation, Value};

/// `Riding Warhorse`
pub fn relation_with(relation: Relation, host: &str) -> String {
    match relation {
        Relation::Riding => format!("Riding {host}"),
        Relation::Aboard => format!("Aboard {host}"),
        Relation::Climbing => format!("Climbing {host}"),
        Relation::Held => format!("Held by {host}"),
    }
}

/// The relations that any of a group has, with how many do where it is not all of them.
pub fn host_chips(members: &[usize], fight: &FightState) -> Vec<String> {
    // By relation and the host's group: the hosts, one for each member that has such a host.
    let mut kinds: Vec<((Relation, GroupId), Vec<usize>)> = Vec::new();
    for (host, relation) in members.iter().filter_map(|member| fight.host_of(*member)) {
        let kind = (relation, fight.entrants()[host].group);
        match kinds.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, hosts)) => hosts.push(host),
            None => kinds.push((kind, vec![host])),
        }
    }
    let mut chips = Vec::new();
    for ((relation, _), mut hosts) in kinds {
        let count = hosts.len();
        hosts.sort_unstable();
        hosts.dedup();
        let chip = relation_with(relation, &name_of(&hosts, fight));
        chips.push(if count < members.len() { format!("{count}× {chip}") } else { chip });
    }
    chips
}

/// For a host that is shorter than the rules suggest.
pub fn host_too_small(relation: Relation, host: &str) -> String {
    let needed = match relation {
        Relation::Held => "as long".into(),
        _ => format!("{} times as long", amount(relation.least_ratio())),
    };
    format!(
        "{host} is too small for that: a host should be at least {needed}. You can go on anyway."
    )
}

fn host_change(change: &HostChange) -> String {
    let HostChange { name, host, relation, begins, falls } = change;
    let verb = match (relation, begins) {
        (Relation::Riding, true) => "mounts",
        (Relation::Riding, false) => "is no longer riding",
        (Relation::Aboard, true) => "boards",
        (Relation::Aboard, false) => "is no longer aboard",
        (Relation::Climbing, true) => "climbs onto",
        (Relation::Climbing, false) if *falls => "falls from",
        (Relation::Climbing, false) => "is no longer on",
        (Relation::Held, true) => "is held by",
        (Relation::Held, false) => "is free of",
    };
    format!("{name} {verb} {host}.")
}

pub fn host_changes(changes: &[HostChange]) -> String {
    changes.iter().map(host_change).collect::<Vec<_>>().join(" ")
}

/// What a maneuver's button says, for an actor that has this relation with its host.
pub fn maneuver_name(maneuver: Maneuver, relation: Option<Relation>) -> &'static str {
    match (maneuver, relation) {
        (Maneuver::Ride, _) => "Ride",
        (Maneuver::Board, _) => "Board",
        (Maneuver::Climb, _) => "Climb",
        (Maneuver::Shake, _) => "Shake off",
        (Maneuver::Escape, _) => "Escape",
        (Maneuver::Leave, Some(Relation::Riding)) => "Dismount",
        (Maneuver::Leave, Some(Relation::Climbing)) => "Climb down",
        (Maneuver::Leave, _) => "Get out",
        (Maneuver::LetGo, _) => "Let go",
        (Maneuver::Fall, _) => "Fall",
    }
}

/// `75%`, `Double cost` or `no roll`.
pub fn offer_odds(offer: &Offer) -> String {
    match (offer.chance, offer.rate, offer.maneuver.ability()) {
        (Some(chance), ..) => percent(chance),
        (_, Some(rate), _) => Value::Rate(rate).to_string(),
        (.., Some(ability)) => ability.label().into(),
        _ => "no roll".into(),
    }
}

/// `Halfling falls: 2D, ignoring armor.`
pub fn fall(name: &str, fall: Fall, game: Game) -> String {
    let damage = match game {
        Game::D00Lite => text_of(fall.dice()),
        Game::Covenant => fall.discipline().to_string(),
    };
    format!("{name} falls: {damage} damage, ignoring armor.")
}

pub(super) fn out_of_reach(reason: OutOfReach) -> &'static str {
    match reason {
        OutOfReach::TargetIsAboard => "That target is aboard something. Attack what carries it.",
        OutOfReach::NeedsVesselWeapon => "From aboard, only the host’s weapons reach outside.",
        OutOfReach::NeedsOwnWeapon => "The host’s weapons reach only what is outside it.",
        OutOfReach::AreaOnClimber => "An area can’t cover someone who is climbing the attacker.",
    }
}
