//! Turns and rounds.

use super::{Die, FightState, Initiative};
use crate::rules::conditions::ConditionId;
use crate::rules::{Game, Switch};

/// How far a group has got in this round.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Progress {
    #[default]
    Waiting,
    /// Its place went by while it could not act, or before it arrived. Moving it below the turn
    /// gives it the turn after all.
    PassedOver,
    /// It has had its turn, so moving it cannot give it another.
    Done,
}

/// A group's place in the order of turns.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TurnSlot {
    pub group: usize,
    /// `None` where the GM sets the order.
    pub initiative: Option<Initiative>,
    pub progress: Progress,
    /// It joined while this round was under way.
    pub is_late: bool,
}

/// What happened between one turn and the next.
#[derive(Debug, Default, PartialEq)]
pub struct TurnNews {
    pub is_new_round: bool,
    /// The groups that stand, but lost their turn to a condition.
    pub passed_over: Vec<usize>,
    /// Each fighter whose condition ran out, and that condition.
    pub ended: Vec<(usize, ConditionId)>,
}

impl FightState {
    /// Takes up a fight that is under way.
    pub fn resume(&mut self, round: i32, order: Vec<TurnSlot>, turn: Option<usize>) {
        self.round = round;
        self.order = order;
        // If whoever had the turn has left, it falls to the next who can act.
        self.turn = turn.or_else(|| self.up_next());
    }

    pub fn round(&self) -> i32 {
        self.round
    }

    pub fn order(&self) -> &[TurnSlot] {
        &self.order
    }

    /// The group whose turn it is.
    pub fn turn(&self) -> Option<usize> {
        self.turn
    }

    /// The group that goes after this turn. `None` where a new round comes first.
    pub fn up_next(&self) -> Option<usize> {
        self.still_to_come().next()
    }

    /// The groups that have yet to take a turn in this round, and can.
    pub fn still_to_come(&self) -> impl Iterator<Item = usize> {
        let waiting = self.order().iter().filter(|slot| slot.progress == Progress::Waiting);
        let groups = waiting.map(|slot| slot.group);
        groups.filter(|group| Some(*group) != self.turn() && self.can_group_act(*group))
    }

    fn can_group_act(&self, group: usize) -> bool {
        self.groups()[group].members.iter().any(|member| self.can_act(*member))
    }

    pub(super) fn position_of(&self, group: usize) -> Option<usize> {
        self.order.iter().position(|slot| slot.group == group)
    }

    /// Ends this turn and begins the next, passing over anyone who cannot act.
    pub fn next_turn(&mut self, die: Die) -> TurnNews {
        let mut news = TurnNews::default();
        if let Some(position) = self.turn.and_then(|group| self.position_of(group)) {
            self.end_turn(position, Progress::Done, &mut news);
        }
        self.begin_turn(&mut news);
        if self.turn.is_none() {
            self.start_round(die);
            news.is_new_round = true;
            self.begin_turn(&mut news);
        }
        news
    }

    /// Gives the turn to the first who is waiting and can act, if there is one.
    pub(super) fn begin_turn(&mut self, news: &mut TurnNews) {
        self.turn = None;
        for position in 0..self.order.len() {
            let TurnSlot { group, progress, .. } = self.order[position];
            if progress != Progress::Waiting {
                continue;
            }
            if self.can_group_act(group) {
                self.turn = Some(group);
                return;
            }
            let loses_turn =
                |member: &usize| self.is_standing(*member) && !self.is_unimpaired(*member);
            if self.groups()[group].members.iter().any(loses_turn) {
                news.passed_over.push(group);
            }
            self.end_turn(position, Progress::PassedOver, news);
        }
    }

    /// A turn that is passed over still counts against timed conditions.
    pub(super) fn end_turn(&mut self, position: usize, progress: Progress, news: &mut TurnNews) {
        let slot = &mut self.order[position];
        slot.progress = progress;
        for &member in &self.setup.groups[slot.group].members {
            let fighter = &mut self.fighters[member];
            if progress == Progress::PassedOver {
                fighter.remember_conditions();
            }
            let house = &self.setup.active_rules.house;
            fighter.end_turn(house, |condition| news.ended.push((member, condition)));
        }
    }

    /// Lets a group that was passed over wait for its turn again, as if that had not happened.
    pub(super) fn take_back_pass(&mut self, position: usize) {
        let slot = &mut self.order[position];
        if slot.progress == Progress::PassedOver {
            slot.progress = Progress::Waiting;
            for &member in &self.setup.groups[slot.group].members {
                self.fighters[member].take_back_pass(&self.setup.active_rules.house);
            }
        }
    }

    fn start_round(&mut self, die: Die) {
        let rolls_again = match self.game() {
            Game::D00Lite => !self.active_rules().house.is_switched(Switch::Init),
            Game::Covenant => false,
        };
        if rolls_again {
            self.roll_order(die);
        }
        for slot in &mut self.order {
            slot.progress = Progress::Waiting;
            slot.is_late = false;
        }
        for fighter in &mut self.fighters {
            fighter.start_round();
        }
        self.round += 1;
    }
}
