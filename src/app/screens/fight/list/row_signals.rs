//! Gives each row of the list signals of its own. A row reads nothing else, so a change to the
//! fight wakes only the rows that it changes, and Next costs much the same with 100 fighters as 10.

use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::prelude::*;
use tall_order::action::Action;
use tall_order::campaign::{GroupId, Id, Initiative};
use tall_order::fight::{Entrant, FightState};
use tall_order::rules::{ActiveRules, Game, Role};
use tall_order::text;

use super::GroupSummary;

/// A row's part in this turn.
#[derive(Clone, Default, PartialEq)]
pub struct RowMarks {
    /// `None` where the GM sets the order.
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

/// All that the summaries are written from.
#[derive(PartialEq)]
struct SummaryInputs {
    members: Vec<Entrant>,
    has_namesakes: bool,
    host_chips: Vec<String>,
    active_rules: ActiveRules,
}

#[derive(Default)]
pub struct Rows(BTreeMap<GroupId, (RowSignals, SummaryInputs)>);

impl Rows {
    /// The rows in order of turns, brought up to date. `action` is `None` between fights.
    pub fn update(&mut self, fight: &FightState, action: Option<&Action>) -> Vec<RowSignals> {
        let mut known = std::mem::take(&mut self.0);
        let mut rows = Vec::new();
        for (position, slot) in fight.order().iter().enumerate() {
            let group = fight.groups()[slot.group].id;
            let inputs = summary_inputs(fight, slot.group);
            let marks = action.map(|action| marks(fight, position, action)).unwrap_or_default();
            let summarize = || GroupSummary::new(fight, slot.group);
            let row = match known.remove(&group) {
                Some((row, old_inputs)) => {
                    if old_inputs != inputs {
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
            self.0.insert(group, (row, inputs));
        }
        rows
    }
}

fn summary_inputs(fight: &FightState, group: usize) -> SummaryInputs {
    let members = &fight.groups()[group].members;
    let host_chips = text::host_chips(members, fight);
    let members: Vec<Entrant> =
        members.iter().map(|member| fight.entrants()[*member].clone()).collect();
    let copies = fight.entrants().iter().filter(|other| Arc::ptr_eq(&other.unit, &members[0].unit));
    let has_namesakes = copies.count() > members.len();
    SummaryInputs { members, has_namesakes, host_chips, active_rules: fight.active_rules().clone() }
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
            Game::D00Lite => slot.initiative,
            Game::Covenant => None,
        },
        turn_at: if fight.turn() == Some(slot.group) { Some(position) } else { None },
        role,
        targets,
    }
}
