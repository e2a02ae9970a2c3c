//! What the players are told. None of it has a foe's numbers.

use super::endings::listed;
use super::{Label, health, host_changes};
use crate::action::{HostChange, name_of};
use crate::campaign::{ActionSummary, Id, Side, Verb};
use crate::fight::FightState;
use crate::rules::Relation;
use crate::rules::unit::Withdrawal;

/// How many are named before the rest are left out or counted.
const MOST_NAMED: usize = 3;

/// `then Troll, Knight, Goblin ×4`
pub fn who_is_next(fight: &FightState) -> String {
    let groups = fight.still_to_come().take(MOST_NAMED);
    let names = Vec::from_iter(groups.map(|group| name_of(&fight.groups()[group].members, fight)));
    if names.is_empty() { "then a new round".into() } else { format!("then {}", names.join(", ")) }
}

/// `19 BP` for one of the party, `Hurt` for anyone else, and `3 standing` for several.
pub fn how_they_are(fighters: &[usize], fight: &FightState) -> String {
    let standing = fighters.iter().filter(|fighter| fight.is_standing(**fighter)).count();
    match fighters {
        _ if fighters.iter().all(|fighter| fight.is_down(*fighter)) => "Down".into(),
        [only] if fight.entrants()[*only].side == Side::Party => {
            health(fight.health(*only), fight.game())
        }
        [only] if fight.withdrawal(*only).is_none() => {
            fight.health(*only).appearance().label().into()
        }
        _ if standing == 0 => Withdrawal::Surrendered.label().into(),
        _ => format!("{standing} standing"),
    }
}

/// `Knight hits Troll. Troll is down.`
pub fn what_happened(summaries: &[ActionSummary], fight: &FightState) -> String {
    let sentences = summaries.iter().take(MOST_NAMED).map(|summary| sentence(summary, fight));
    sentences.collect::<Vec<_>>().join(" ")
}

fn sentence(summary: &ActionSummary, fight: &FightState) -> String {
    let by = names(&summary.by, fight);
    let to = names(&summary.to, fight);
    let does = |one, several| if summary.by.len() == 1 { one } else { several };
    let with_host = |relation, begins, falls| {
        host_changes(&[HostChange { name: by.clone(), host: to.clone(), relation, begins, falls }])
    };
    match summary.verb {
        Verb::Hit => format!("{by} {} {to}.{}", does("hits", "hit"), fallen(&summary.to, fight)),
        Verb::Miss => format!("{by} {} {to}.", does("misses", "miss")),
        Verb::Heal => format!("{by} {} {to}.", does("heals", "heal")),
        Verb::Pass => format!("{by} {} a check.", does("passes", "pass")),
        Verb::Fail => format!("{by} {} a check.", does("fails", "fail")),
        Verb::Act => format!("{by} {} an action.", does("takes", "take")),
        Verb::Join(relation) => with_host(relation, true, false),
        Verb::Leave(relation) => with_host(relation, false, false),
        Verb::Fall => with_host(Relation::Climbing, false, true),
    }
}

fn fallen(targets: &[Id], fight: &FightState) -> String {
    let mut fallen = fight.indexes_of(targets);
    fallen.retain(|fighter| fight.is_down(*fighter));
    let names = names(&fight.ids_of(&fallen), fight);
    match fallen.len() {
        0 => String::new(),
        1 => format!(" {names} is down."),
        _ => format!(" {names} are down."),
    }
}

/// `Knight, Wizard and Goblin ×2`
fn names(ids: &[Id], fight: &FightState) -> String {
    let fighters = fight.indexes_of(ids);
    let mut names = Vec::new();
    for group in fight.groups() {
        let mut members = group.members.clone();
        members.retain(|member| fighters.contains(member));
        if !members.is_empty() {
            names.push(name_of(&members, fight));
        }
    }
    if names.len() > MOST_NAMED + 1 {
        names.truncate(MOST_NAMED);
        names.push("others".into());
    }
    listed(&names)
}
