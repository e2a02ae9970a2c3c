//! The members of every set, and what a link calls each of them.

use std::sync::Arc;

use super::{Member, Picks, Source, Sources};
use crate::campaign::landmarks::landmarks;
use crate::campaign::{Campaign, Id, Unit};
use crate::search;

/// Every set's members together, shortest first.
#[derive(Debug, PartialEq)]
pub struct Everyone(Vec<Arc<Member>>);

impl Everyone {
    /// What a link calls the length that it brings.
    pub const TYPED: &str = "typed";

    pub fn of(campaign: &Campaign, typed: Option<Unit>) -> Self {
        let mut all = Vec::from_iter(typed.map(|unit| Member::new(None, None, unit.into(), None)));
        let mut add =
            |source, id, unit, fighter| all.push(Member::new(Some(source), id, unit, fighter));
        for (id, fighter) in campaign.fighters() {
            if let Some(unit) = campaign.unit(fighter.unit) {
                add(Source::Fight, Some(id), unit.clone(), Some(fighter.clone()));
            }
        }
        for (id, unit) in campaign.units() {
            add(Source::Units, Some(id), unit.clone(), None);
        }
        for (id, unit) in campaign.library() {
            add(Source::Library, Some(id), unit.clone(), None);
        }
        for unit in landmarks() {
            add(Source::Landmarks, None, unit.into(), None);
        }
        all.sort_by(|a, b| a.pose.meters.total_cmp(&b.pose.meters).then(a.name.cmp(&b.name)));
        Self(all)
    }

    /// The member that a link names, by id or by name, from any set. The sets on show come first.
    pub fn named(&self, key: &str, shown: &Sources) -> Option<Arc<Member>> {
        let key = key.trim();
        if key.is_empty() {
            return None;
        }
        let id = key.parse::<Id>().ok();
        let may_be_exact = key == Self::TYPED || key.contains(':');
        let is_exactly = |member: &Member| {
            (id.is_some() && member.id == id) || (may_be_exact && exact_key(member) == key)
        };
        let matches = self
            .0
            .iter()
            .filter(|member| is_exactly(member) || member.name.eq_ignore_ascii_case(key));
        let rank = |member: &&Arc<Member>| {
            let is_hidden_fighter = member.fighter.is_some() && !shown.include(member);
            (
                !is_exactly(member),
                !shown.include(member),
                is_hidden_fighter,
                member.source.map(|source| source as u8),
            )
        };
        matches.min_by_key(rank).cloned()
    }

    pub fn saved_unit(&self, id: Id) -> Option<Arc<Member>> {
        let is_it = |member: &Member| member.source == Some(Source::Units) && member.id == Some(id);
        self.0.iter().find(|member| is_it(member)).cloned()
    }

    /// What a link should call a member: its name, which means something to anyone, if that finds it.
    pub fn key_of(&self, member: &Member, shown: &Sources) -> String {
        let is_found = self.named(&member.name, shown).is_some_and(|found| found.is(member));
        if is_found && member.source.is_some() { member.name.clone() } else { exact_key(member) }
    }

    /// The sets on show, and the picks from whatever set.
    pub fn lined_up(&self, shown: &Sources, picks: &Picks) -> Vec<Arc<Member>> {
        let is_picked = |member: &Arc<Member>| picks.iter().flatten().any(|pick| pick.is(member));
        let is_picks_twin =
            |member: &Member| picks.iter().flatten().any(|pick| are_twins(pick, member));
        let is_drawn = |member: &&Arc<Member>| {
            is_picked(member) || (shown.include(member) && !is_picks_twin(member))
        };
        let mut members: Vec<_> = self.0.iter().filter(is_drawn).cloned().collect();
        members.dedup_by(|later, earlier| are_twins(later, earlier) && !is_picked(later));
        members
    }

    /// Those that match `text`, best first.
    pub fn find(&self, text: &str) -> Vec<Arc<Member>> {
        let mut found = search::find(text, self.0.iter().cloned(), |member| member.as_ref());
        found.dedup_by(|later, earlier| are_twins(later, earlier));
        found
    }
}

/// The same thing, from two sets.
fn are_twins(a: &Member, b: &Member) -> bool {
    a.source != b.source && a.pose == b.pose && a.name == b.name
}

/// What a link calls a member where its name will not do.
fn exact_key(member: &Member) -> String {
    match (member.source, member.id) {
        (Some(source), Some(id)) => format!("{source}:{id}"),
        (Some(source), None) => format!("{source}:{}", member.name),
        (None, _) => Everyone::TYPED.into(),
    }
}
