//! What the players are told just happened. The log has numbers and hidden foes in it, so each
//! fighter also keeps its last action as bare facts: who did what to whom.

use serde::{Deserialize, Serialize};

use super::{Campaign, Id};
use crate::action::{ActionResult, Event};
use crate::fight::FightState;
use crate::rules::{Relation, Role};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LastAction {
    /// Ids rise with time, so the highest is the latest.
    pub id: Id,
    pub summaries: Vec<ActionSummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActionSummary {
    pub by: Vec<Id>,
    pub verb: Verb,
    pub to: Vec<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verb {
    Hit,
    Miss,
    Heal,
    Pass,
    Fail,
    Act,
    /// These three are done to a host.
    Join(Relation),
    Leave(Relation),
    Fall,
}

impl ActionSummary {
    /// What an action came to, leaving aside any change of hosts.
    pub(super) fn all_in(result: &ActionResult) -> Vec<Self> {
        let actors = &result.action.actors;
        let targets = &result.action.targets;
        let summary = |verb, to: &[Id]| Self { by: actors.clone(), verb, to: to.to_vec() };
        match &result.event {
            // A spell on a friend, or on oneself, is no blow.
            Event::Attacks(attacks) if attacks.iter().all(|attack| attack.is_on_friend) => {
                let has_worked = attacks.iter().any(|attack| attack.is_hit());
                vec![summary(if has_worked { Verb::Act } else { Verb::Fail }, &[])]
            }
            Event::Attacks(attacks) => {
                let mut hits = Self { by: Vec::new(), verb: Verb::Hit, to: Vec::new() };
                for attack in attacks.iter().filter(|attack| attack.is_hit()) {
                    hits.by.push(attack.attacker);
                    hits.to.push(attack.target);
                }
                for ids in [&mut hits.by, &mut hits.to] {
                    ids.sort_unstable();
                    ids.dedup();
                }
                vec![if hits.to.is_empty() { summary(Verb::Miss, targets) } else { hits }]
            }
            Event::Bids(outcome) if outcome.winner() == Ok(Role::Attacker) => {
                vec![summary(Verb::Hit, targets)]
            }
            Event::Bids(_) => vec![summary(Verb::Miss, targets)],
            Event::Healing { healed, .. } if healed.is_empty() => vec![summary(Verb::Fail, &[])],
            Event::Healing { .. } => vec![summary(Verb::Heal, targets)],
            // A maneuver's check may be its target's, so only its outcome is told.
            Event::Check { rolls, .. } if result.action.maneuver.is_none() && rolls.len() == 1 => {
                let has_passed = rolls[0].check.succeeds(rolls[0].roll);
                vec![summary(if has_passed { Verb::Pass } else { Verb::Fail }, &[])]
            }
            _ if !result.host_changes.is_empty() => Vec::new(),
            _ => vec![summary(Verb::Act, &[])],
        }
    }

    /// The same without anyone who is not in this fight. `None` if that leaves too little to tell.
    fn within(&self, fight: &FightState) -> Option<Self> {
        let by = fight.ids_of(&fight.indexes_of(&self.by));
        let to = fight.ids_of(&fight.indexes_of(&self.to));
        if by.is_empty() || (to.is_empty() && !self.to.is_empty()) {
            return None;
        }
        Some(Self { by, verb: self.verb, to })
    }
}

impl Campaign {
    /// The latest action that can be told with only the fighters in `seen`.
    pub fn latest_action(&self, seen: &FightState) -> Vec<ActionSummary> {
        let mut latest = (0, Vec::new());
        for action in self.fighters().filter_map(|(_, fighter)| fighter.last_action.as_ref()) {
            if action.id > latest.0 {
                let summaries = Vec::from_iter(
                    action.summaries.iter().filter_map(|summary| summary.within(seen)),
                );
                if !summaries.is_empty() {
                    latest = (action.id, summaries);
                }
            }
        }
        latest.1
    }
}
