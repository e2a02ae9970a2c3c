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
