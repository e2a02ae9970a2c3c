//! A fight prepared in advance.

use serde::{Deserialize, Serialize};

use super::{Id, MOST_FIGHTERS, Side};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    pub name: String,
    pub members: Vec<Member>,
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

    /// A count of 0 removes them.
    pub fn set_count(&mut self, unit: Id, side: Side, count: usize) {
        for member in &mut self.members {
            if (member.unit, member.side) == (unit, side) {
                member.count = count;
            }
        }
        self.members.retain(|member| member.count > 0);
    }

    pub fn is_well_formed(&self) -> bool {
        self.headcount() <= MOST_FIGHTERS && self.members.iter().all(|member| member.count > 0)
    }
}

/// Splits `Goblin x6` or `6 goblins` into a name and a count. `is_name` says whether the whole text
/// is part of some unit's name, as `Robot X9` may be, in which case it holds no count.
pub fn split_count(text: &str, is_name: impl Fn(&str) -> bool) -> (&str, Option<usize>) {
    let text = text.trim();
    let is_count =
        |count: &str| !count.is_empty() && count.bytes().all(|byte| byte.is_ascii_digit());
    let after = text.rsplit_once(['x', 'X', '×', '*']).filter(|(name, count)| {
        is_count(count.trim()) && (name.ends_with(' ') || !count.starts_with(' '))
    });
    let before = text.split_once(' ').map(|(count, name)| {
        (name.trim_start_matches("x ").trim_end_matches('s'), count.trim_end_matches(['x', '×']))
    });
    match after.or(before.filter(|(_, count)| is_count(count))) {
        Some((name, count)) if !is_name(text) => {
            (name.trim(), Some(count.trim().parse().unwrap_or(usize::MAX)))
        }
        _ => (text, None),
    }
}
