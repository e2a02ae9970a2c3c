//! Gives each row of the list signals of its own. A row reads nothing else, so a change to the
//! fight wakes only the rows that it changes, and Next costs much the same with 100 fighters as 10.

use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::prelude::*;
use tall_order::action::Action;
use tall_order::campaign::{GroupId, Id, Initiative};
use tall_order::fight::FightState;
use tall_order::rules::{Game, Role};
use tall_order::text;

use super::GroupSummary;

/// A row's part in this turn.
#[derive(Clone, Default, PartialEq)]
pub struct RowMarks {
    /// `None` where the GM sets the order, and for those who sit out.
    pub initiative: Option<Initiative>,
    /// The row's position, if it is its turn.
    pub turn_at: Option<usize>,
    pub role: Option<Role>,
    /// Those of its members that are targets.
    pub targets: Vec<Id>,
}

#[derive(Clone)]
pub struct RowSignals {
    pub group: GroupId,
    pub summary: ArcRwSignal<GroupSummary>,
    pub marks: ArcRwSignal<RowMarks>,
}

#[derive(Default)]
pub struct Rows {
    rows: BTreeMap<GroupId, RowSignals>,
    /// The fight that their summaries were written from.
    summarized: Option<Arc<FightState>>,
}

impl Rows {
    /// The rows in order of turns, brought up to date. `action` is `None` between fights.
    pub fn update(&mut self, fight: Arc<FightState>, action: Option<&Action>) -> Vec<RowSignals> {
        let mut known = std::mem::take(&mut self.rows);
        let before = self.summarized.replace(fight.clone());
        let is_same_fight = before.as_ref().is_some_and(|before| Arc::ptr_eq(before, &fight));
        let comparable =
            before.filter(|before| !is_same_fight && before.active_rules() == fight.active_rules());
        let mut rows = Vec::new();
        for position in fight.listed_positions() {
            let slot = fight.order()[position];
            let group = fight.groups()[slot.group].id;
            let marks = action.map(|action| marks(&fight, position, action)).unwrap_or_default();
            let summarize = || GroupSummary::new(&fight, slot.group);
            let row = match known.remove(&group) {
                Some(row) => {
                    let is_current = is_same_fight
                        || comparable
                            .as_ref()
                            .is_some_and(|old| looks_the_same(group, old, &fight));
                    if !is_current {
                        row.summary.set(summarize());
                    }
                    if *row.marks.read_untracked() != marks {
                        row.marks.set(marks);
                    }
                    row
                }
                None => RowSignals {
                    group,
                    summary: ArcRwSignal::new(summarize()),
                    marks: ArcRwSignal::new(marks),
                },
            };
            rows.push(row.clone());
            self.rows.insert(group, row);
        }
        rows
    }
}

/// Whether all that a group's summary is written from is the same in both fights. A unit that has
/// been edited is another `Arc`, so units need not be compared field by field.
fn looks_the_same(group: GroupId, before: &FightState, now: &FightState) -> bool {
    let (Some(old), Some(new)) = (before.group_index(group), now.group_index(group)) else {
        return false;
    };
    let old = &before.groups()[old].members;
    let new = &now.groups()[new].members;
    let is_same = |(old, new): (&usize, &usize)| {
        let old = &before.entrants()[*old];
        let new = &now.entrants()[*new];
        Arc::ptr_eq(&old.unit, &new.unit)
            && (old.id, old.side, old.number) == (new.id, new.side, new.number)
            && old.state == new.state
    };
    // Anyone who joins or leaves may change the names and figures of the rest.
    before.entrants().len() == now.entrants().len()
        && before.groups().len() == now.groups().len()
        && old.len() == new.len()
        && old.iter().zip(new).all(is_same)
        && text::host_chips(old, before) == text::host_chips(new, now)
}

fn marks(fight: &FightState, position: usize, action: &Action) -> RowMarks {
    let slot = fight.order()[position];
    let mut targets = fight.ids_of(&fight.groups()[slot.group].members);
    let is_acting = targets.iter().any(|id| action.actors.contains(id));
    targets.retain(|id| action.targets.contains(id));
    let role = match (targets.is_empty(), is_acting) {
        (false, _) => Some(Role::Defender),
        (true, true) => Some(Role::Attacker),
        (true, false) => None,
    };
    RowMarks {
        initiative: match fight.game() {
            Game::D00Lite if fight.sits_out(slot.group) => None,
            Game::D00Lite => slot.initiative,
            Game::Covenant => None,
        },
        turn_at: if fight.turn() == Some(slot.group) { Some(position) } else { None },
        role,
        targets,
    }
}
