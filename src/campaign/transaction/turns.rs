//! Initiative, turns and rounds.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Refusal, Transaction};
use crate::campaign::{ChangeKind, Fight, Group, GroupId, Initiative, Record, Side};
use crate::notation::Whole;
use crate::rules::Switch;
use crate::rules::d00::{Ability, initiative_dice};

/// Each fighter whose condition ran out, and that condition.
type Ended = Vec<(String, String)>;

impl Transaction<'_, '_> {
    pub(super) fn update_fight(&mut self, edit: &dyn Fn(&mut Fight)) {
        let mut fight = Fight::clone(self.campaign.fight());
        edit(&mut fight);
        self.put(Record::Fight(Arc::new(fight)));
    }

    fn set_order(&mut self, rows: &[Group]) {
        self.update_fight(&|fight| fight.order = rows.iter().map(|row| row.place).collect());
    }

    /// Records whose turn it is, so that it stays theirs whatever now happens to them.
    pub(super) fn hold_turn(&mut self) {
        let turn = self.campaign.turn(self.game()).map(|row| row.place.group);
        self.update_fight(&|fight| fight.turn = turn);
    }

    /// `None` where the GM sets the order.
    fn roll_for(&mut self, row: &Group) -> Option<Initiative> {
        let dice = initiative_dice(self.campaign.combatant(row.members[0])?.unit);
        let dice = if self.game().has_dice() { dice } else { 0 };
        (0..dice).map(|_| Whole::clamped((self.context.die)(10) as i32)).max()
    }

    /// Inserts a row ahead of the first that it beats, and gives its place. Ties go to the higher
    /// DEX, then to the party, then to whoever joined first.
    fn insert_by_initiative(&self, rows: &mut Vec<Group>, row: Group) -> usize {
        let rank = |row: &Group| {
            let dex = self.campaign.combatant(row.members[0]).map(|it| Ability::Dex.of(it.unit));
            (row.place.initiative, dex, row.side == Side::Party, Reverse(row.members[0]))
        };
        let beaten = rows.iter().position(|other| rank(other) < rank(&row));
        let at = beaten.filter(|_| row.place.initiative.is_some()).unwrap_or(rows.len());
        rows.insert(at, row);
        at
    }

    /// Whether anyone has acted or had a turn in this round. Until then, the turn follows the order.
    fn has_round_begun(&self) -> bool {
        let had_turn = |row: &Group| row.place.done && self.campaign.can_act(row, self.game());
        self.campaign.rows().iter().any(had_turn)
            || self.campaign.fighters().any(|(_, fighter)| fighter.state.actions.get() > 0)
    }

    fn reorder(&mut self, rows: &[Group]) {
        let has_begun = self.has_round_begun();
        self.hold_turn();
        self.set_order(rows);
        if !has_begun {
            self.update_fight(&|fight| fight.turn = None);
            self.hold_turn();
        }
        self.change_kind = ChangeKind::ChangedOrder;
    }

    /// Gives each new group its place. One whose place has passed waits for the next round.
    pub(super) fn roll_in_new_groups(&mut self) {
        let order = self.campaign.fight().order.clone();
        if order.is_empty() {
            let id = self.new_id();
            self.update_fight(&|fight| fight.id = id);
        }
        let is_seated = |row: &Group| order.iter().any(|place| place.group == row.place.group);
        let (mut rows, newcomers): (Vec<Group>, _) =
            self.campaign.rows().into_iter().partition(is_seated);
        let turn = self.campaign.turn(self.game()).filter(|_| self.has_round_begun());
        for mut row in newcomers {
            row.place.initiative = self.roll_for(&row);
            let at = self.insert_by_initiative(&mut rows, row);
            let is_turn =
                |row: &Group| turn.as_ref().is_some_and(|it| it.place.group == row.place.group);
            rows[at].place.done = rows[at + 1..].iter().any(is_turn);
        }
        self.reorder(&rows);
    }

    fn rolled_order(&mut self) -> Vec<Group> {
        let mut rows = Vec::new();
        for mut row in self.campaign.rows() {
            row.place.initiative = self.roll_for(&row);
            self.insert_by_initiative(&mut rows, row);
        }
        rows
    }

    pub fn roll_initiative(&mut self) -> Result<(), Refusal> {
        let rows = self.rolled_order();
        self.reorder(&rows);
        Ok(())
    }

    fn rows_without(&self, group: GroupId) -> Result<(Vec<Group>, usize, Group), Refusal> {
        let mut rows = self.campaign.rows();
        let at = rows.iter().position(|row| row.place.group == group).ok_or(Refusal::Gone)?;
        let row = rows.remove(at);
        Ok((rows, at, row))
    }

    pub fn set_initiative(
        &mut self,
        group: GroupId,
        initiative: Option<Initiative>,
    ) -> Result<(), Refusal> {
        let (mut rows, _, mut row) = self.rows_without(group)?;
        row.place.initiative = initiative;
        self.insert_by_initiative(&mut rows, row);
        self.reorder(&rows);
        Ok(())
    }

    /// Moves a row by some places. Negative is earlier.
    pub fn move_row(&mut self, group: GroupId, by: isize) -> Result<(), Refusal> {
        let (mut rows, at, row) = self.rows_without(group)?;
        rows.insert(at.saturating_add_signed(by).min(rows.len()), row);
        self.reorder(&rows);
        Ok(())
    }

    /// Ends this turn and begins the next, passing over anyone who cannot act.
    pub fn next_turn(&mut self) -> Result<(), Refusal> {
        let (mut ended, mut passed_over) = (Ended::new(), Vec::new());
        if let Some(row) = self.campaign.turn(self.game()) {
            self.end_turn(&row, &mut ended)?;
        }
        let (mut next, mut new_round) = (self.first_to_act(&mut ended, &mut passed_over)?, None);
        if next.is_none() {
            new_round = Some(self.start_round());
            next = self.first_to_act(&mut ended, &mut passed_over)?;
        }
        self.update_fight(&|fight| fight.turn = next.as_ref().map(|row| row.place.group));
        let whose = next.map(|row| self.campaign.name_of(&row.members));
        self.change_kind = ChangeKind::NextTurn { whose, new_round, ended, passed_over };
        Ok(())
    }

    /// A turn that is passed over still counts against timed conditions.
    fn first_to_act(
        &mut self,
        ended: &mut Ended,
        passed_over: &mut Vec<String>,
    ) -> Result<Option<Group>, Refusal> {
        for row in self.campaign.rows().into_iter().filter(|row| !row.place.done) {
            if self.campaign.can_act(&row, self.game()) {
                return Ok(Some(row));
            }
            if row.members.iter().any(|id| self.campaign.is_standing(*id, self.game())) {
                passed_over.push(self.campaign.name_of(&row.members));
            }
            self.end_turn(&row, ended)?;
        }
        Ok(None)
    }

    fn end_turn(&mut self, row: &Group, ended: &mut Ended) -> Result<(), Refusal> {
        for id in &row.members {
            let fighter = self.campaign.combatant(*id).ok_or(Refusal::Gone)?;
            let (house, mut state) = (self.campaign.house(), fighter.state.clone());
            let conditions = state.end_turn().into_iter().filter_map(|id| house.condition(id));
            ended.extend(conditions.map(|condition| (fighter.name(), condition.name.clone())));
            self.update(*id, &|fighter| fighter.state.clone_from(&state))?;
        }
        let mut rows = self.campaign.rows();
        rows.iter_mut().for_each(|each| each.place.done |= each.place.group == row.place.group);
        self.set_order(&rows);
        Ok(())
    }

    fn start_round(&mut self) -> i32 {
        let rolls_again =
            self.game().has_dice() && !self.campaign.house().is_switched(Switch::Init);
        let mut rows = if rolls_again { self.rolled_order() } else { self.campaign.rows() };
        rows.iter_mut().for_each(|row| row.place.done = false);
        self.set_order(&rows);
        self.update_all(&|state| state.actions = Whole::default());
        self.update_fight(&|fight| fight.round = Whole::clamped(fight.round.get() + 1));
        self.campaign.fight().round.get()
    }
}
