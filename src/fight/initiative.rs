//! Putting the groups in order: by the app's dice, by typed numbers, or by hand.

use std::cmp::Reverse;

use super::{Die, FightState, Progress, TurnNews, TurnSlot};
use crate::notation::Whole;
use crate::rules::Game;

pub type Initiative = Whole<-999, 999>;

impl FightState {
    /// Gives each group that has no place one. If that place has passed, it waits for the next round.
    pub fn roll_in_new_groups(&mut self, die: Die) {
        let is_late = self.has_round_begun();
        for group in 0..self.groups().len() {
            if self.position_of(group).is_none() {
                let initiative = self.roll_for(group, die);
                self.insert_by_initiative(TurnSlot {
                    group,
                    initiative,
                    is_late,
                    ..TurnSlot::default()
                });
            }
        }
        self.follow_new_order();
    }

    /// Rolls again for everyone.
    pub fn roll_initiative(&mut self, die: Die) {
        self.roll_order(die);
        self.follow_new_order();
    }

    pub fn set_initiative(&mut self, group: usize, initiative: Option<Initiative>) {
        let Some(position) = self.position_of(group) else { return };
        let slot = self.order.remove(position);
        self.insert_by_initiative(TurnSlot { initiative, ..slot });
        self.follow_new_order();
    }

    /// Moves a group by some places. Negative is earlier. Those who sit out are not counted.
    pub fn move_group(&mut self, group: usize, by: isize) {
        let Some(position) = self.position_of(group) else { return };
        let slot = self.order.remove(position);
        let mut others = Vec::from_iter(0..self.order.len());
        others.retain(|other| !self.sits_out(self.order[*other].group));
        let place = others.partition_point(|other| *other < position).saturating_add_signed(by);
        self.order.insert(others.get(place).copied().unwrap_or(self.order.len()), slot);
        self.follow_new_order();
    }

    /// Places a group that has split off from `origin` just after it. Changing groups neither gives
    /// a fighter a second turn in the round nor costs it its first.
    pub fn place_split_group(&mut self, group: usize, origin: usize) {
        let Some(position) = self.position_of(origin) else { return };
        let mut slot = TurnSlot { group, ..self.order[position] };
        let members = &self.groups()[group].members;
        let has_acted = members.iter().any(|member| self.actions_taken(*member) > 0);
        if self.turn == Some(origin) && has_acted {
            slot.progress = Progress::Done;
        }
        self.order.insert(position + 1, slot);
    }

    pub(super) fn roll_order(&mut self, die: Die) {
        for position in 0..self.order.len() {
            self.order[position].initiative = self.roll_for(self.order[position].group, die);
        }
        if self.game() == Game::D00Lite {
            let groups = &self.setup.groups;
            self.order.sort_by_key(|slot| Reverse((slot.initiative, groups[slot.group].tie_break)));
        }
    }

    /// The best of the group's dice. `None` where the GM sets the order.
    fn roll_for(&self, group: usize, die: Die) -> Option<Initiative> {
        match self.game() {
            Game::D00Lite => {
                let mut best = 0;
                for _ in 0..self.groups()[group].initiative_dice {
                    best = best.max(die(10));
                }
                Some(Initiative::clamped(best as i32))
            }
            Game::Covenant => None,
        }
    }

    /// Ahead of the first that it beats. With no number, it goes last.
    fn insert_by_initiative(&mut self, new: TurnSlot) {
        let rank = |slot: &TurnSlot| (slot.initiative, self.groups()[slot.group].tie_break);
        let is_beaten = |slot: &TurnSlot| new.initiative.is_some() && rank(slot) < rank(&new);
        let position = self.order.iter().position(is_beaten).unwrap_or(self.order.len());
        self.order.insert(position, new);
    }

    /// Whether anyone has acted or had a turn in this round.
    fn has_round_begun(&self) -> bool {
        self.order.iter().any(|slot| slot.progress == Progress::Done)
            || (!self.order.is_empty()
                && self.fighters.iter().any(|fighter| fighter.actions.get() > 0))
    }

    /// Makes the round what it would have been with this order from the start, as far as it can.
    /// Once the round has begun, the turn stays where it is.
    fn follow_new_order(&mut self) {
        let turn = self.turn.and_then(|group| self.position_of(group));
        match turn {
            Some(turn) if self.has_round_begun() => {
                for slot in &mut self.order[..turn] {
                    if slot.is_late && slot.progress == Progress::Waiting {
                        slot.progress = Progress::PassedOver;
                    }
                }
                for position in turn + 1..self.order.len() {
                    self.take_back_pass(position);
                }
            }
            _ => {
                for position in 0..self.order.len() {
                    self.take_back_pass(position);
                }
                self.begin_turn(&mut TurnNews::default());
            }
        }
    }
}
