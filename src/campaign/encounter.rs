//! A fight prepared in advance.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Id, MOST_FIGHTERS, Played, Side};
use crate::notation::is_default;
use crate::rules::Relation;
use crate::rules::unit::Host;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    pub name: String,
    pub members: Vec<Member>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hosts: Vec<MemberHost>,
    /// It was a ready-made one. Its party plays only if the GM has none, and leaves with the fight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_guest_party: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub played: Option<Played>,
}

/// A member that arrives riding, or aboard, another member of its side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MemberHost {
    pub unit: Id,
    pub side: Side,
    /// The host's unit.
    pub host: Id,
    pub relation: Relation,
}

/// Copies of a unit that arrive together.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    pub unit: Id,
    pub count: usize,
    pub side: Side,
}

impl Encounter {
    pub fn new(name: impl Into<String>, members: Vec<Member>) -> Self {
        Self { name: name.into(), members, ..Self::default() }
    }

    pub fn headcount(&self) -> usize {
        self.members.iter().fold(0, |sum, member| sum.saturating_add(member.count))
    }

    /// More of a unit that is already on that side join the copies there.
    pub fn add(&mut self, new: Member) {
        let is_same = |member: &&mut Member| (member.unit, member.side) == (new.unit, new.side);
        match self.members.iter_mut().find(is_same) {
            Some(member) => member.count = member.count.saturating_add(new.count),
            None => self.members.push(new),
        }
    }

    /// Makes one member of any that have come to be the same unit on the same side.
    pub fn join_alike(&mut self) {
        for member in std::mem::take(&mut self.members) {
            self.add(member);
        }
        for link in std::mem::take(&mut self.hosts) {
            self.set_host(link.unit, link.side, Some((link.host, link.relation)));
        }
    }

    /// Sets how many will arrive, which leaves out any that a fight has cost it. A count of 0
    /// removes the member.
    pub fn set_count(&mut self, unit: Id, side: Side, count: usize) {
        if count == 0 {
            self.members.retain(|member| (member.unit, member.side) != (unit, side));
            self.drop_dangling_records();
            self.start_afresh_if_no_foe_is_left();
            return;
        }
        let lost = self.casualties_of(&Member { unit, count, side }).lost;
        for member in &mut self.members {
            if (member.unit, member.side) == (unit, side) {
                member.count = count.saturating_add(lost);
            }
        }
    }

    /// Drops the hosts and casualties that name someone who is not a member.
    pub(super) fn drop_dangling_records(&mut self) {
        self.replace_units(|member| Some(member.unit));
    }

    /// Gives each member the unit that `replacement` names, or drops it. Mounts, crews and
    /// casualties follow.
    pub fn replace_units(&mut self, mut replacement: impl FnMut(&Member) -> Option<Id>) {
        let mut new_units = BTreeMap::new();
        self.members.retain_mut(|member| {
            let Some(unit) = replacement(member) else { return false };
            new_units.insert((member.unit, member.side), unit);
            member.unit = unit;
            true
        });
        self.hosts.retain_mut(|link| {
            let new = |unit: Id| new_units.get(&(unit, link.side)).copied();
            let (Some(unit), Some(host)) = (new(link.unit), new(link.host)) else { return false };
            *link = MemberHost { unit, host, ..*link };
            true
        });
        if let Some(played) = &mut self.played {
            played.casualties.retain_mut(|casualties| {
                let Some(unit) = new_units.get(&(casualties.unit, casualties.side)) else {
                    return false;
                };
                casualties.unit = *unit;
                true
            });
        }
    }

    pub fn host_of(&self, unit: Id, side: Side) -> Option<(Id, Relation)> {
        let link = self.hosts.iter().find(|link| (link.unit, link.side) == (unit, side))?;
        Some((link.host, link.relation))
    }

    /// Whether `host` is neither the member itself nor carried by it.
    pub fn can_be_host(&self, host: Id, unit: Id, side: Side) -> bool {
        let chain = std::iter::successors(Some(host), |link| Some(self.host_of(*link, side)?.0));
        chain.take(self.hosts.len() + 1).all(|link| link != unit)
    }

    pub fn set_host(&mut self, unit: Id, side: Side, host: Option<(Id, Relation)>) {
        self.hosts.retain(|link| (link.unit, link.side) != (unit, side));
        if let Some((host, relation)) = host
            && self.can_be_host(host, unit, side)
        {
            self.hosts.push(MemberHost { unit, side, host, relation });
        }
    }

    /// Deals each member's copies out among those of its host. `copies_of` gives a member's fighters.
    pub fn places(&self, copies_of: impl Fn(Id, Side) -> Vec<Id>) -> Vec<(Id, Host)> {
        let mut places = Vec::new();
        for &MemberHost { unit, side, host, relation } in &self.hosts {
            let hosts = copies_of(host, side);
            for (copy, &fighter) in copies_of(unit, side).into_iter().zip(hosts.iter().cycle()) {
                places.push((copy, Host { fighter, relation }));
            }
        }
        places
    }

    pub fn is_well_formed(&self) -> bool {
        self.headcount() <= MOST_FIGHTERS
            && self.members.iter().all(|member| member.count > 0)
            && self.hosts.len() <= self.members.len()
            && self.hosts.iter().all(|link| link.relation.begins_freely())
            && self.played.as_ref().is_none_or(|played| played.recap.headcount() <= MOST_FIGHTERS)
    }
}

/// Splits `Goblin x6` or `6 goblins` into a name and a count. `is_name` says whether the whole text
/// is part of some unit's name, as `Robot X9` may be, in which case it holds no count.
pub fn split_count(text: &str, is_name: impl Fn(&str) -> bool) -> (&str, Option<usize>) {
    let text = text.trim();
    match count_after_name(text).or_else(|| count_before_name(text)) {
        Some((name, count)) if !is_name(text) => {
            (name.trim(), Some(count.trim().parse().unwrap_or(usize::MAX)))
        }
        _ => (text, None),
    }
}

fn is_count(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Goblin x6`, `Goblinx6` or `Goblin x 6`, but not `Fox 6`.
fn count_after_name(text: &str) -> Option<(&str, &str)> {
    let (name, count) = text.rsplit_once(['x', 'X', '×', '*'])?;
    let ends_a_word = !name.ends_with(' ') && count.starts_with(' ');
    if is_count(count.trim()) && !ends_a_word { Some((name, count)) } else { None }
}

/// `6 goblins`, `6x goblin` or `6 x goblin`.
fn count_before_name(text: &str) -> Option<(&str, &str)> {
    let (count, name) = text.split_once(' ')?;
    let count = count.trim_end_matches(['x', '×']);
    let name = name.trim_start_matches("x ").trim_end_matches('s');
    if is_count(count) { Some((name, count)) } else { None }
}
