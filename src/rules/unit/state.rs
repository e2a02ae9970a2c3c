//! What a fight has done to a unit.

use serde::{Deserialize, Serialize};

use crate::notation::{Points, Whole, is_default};
use crate::rules::Sizes;
use crate::rules::conditions::{ActiveCondition, BEHIND_COVER, ConditionId, PRONE};
use crate::rules::covenant::{Cover, Stance};

sparse_struct! {
    pub struct State {
        wounds: Points,
        discipline_lost: Points,
        /// These replace the unit's own, so that copies can differ.
        full_bp: Option<Points>,
        full_discipline: Option<Points>,
        /// Taken so far this round.
        actions: Whole<0, 98>,
        /// Replaces the unit's sizes while it is grown or shrunk.
        resized: Option<Sizes>,
        stance: Stance,
        cover: Cover,
        shield_raised: bool,
        conditions: Vec<ActiveCondition>,
        /// The place in the unit's list of the weapon that it used last.
        weapon: usize,
        /// The uses spent of each weapon, by name, since the list can be reordered.
        spent: Vec<(String, u32)>,
    }
}

impl State {
    pub fn spent(&self, weapon: &str) -> u32 {
        self.spent.iter().find(|(name, _)| name == weapon).map_or(0, |(_, count)| *count)
    }

    pub fn set_spent(&mut self, weapon: &str, count: u32) {
        self.spent.retain(|(name, _)| name != weapon);
        self.spent.extend((count > 0).then(|| (weapon.into(), count)));
    }

    pub fn active_condition(&self, condition: ConditionId) -> Option<ActiveCondition> {
        self.conditions.iter().find(|each| each.condition == condition).copied()
    }

    pub fn add_condition(&mut self, active_condition: ActiveCondition) {
        self.remove_condition(active_condition.condition);
        self.conditions.push(active_condition);
    }

    pub fn remove_condition(&mut self, condition: ConditionId) {
        self.conditions.retain(|each| each.condition != condition);
    }

    /// The Prone condition is a stance too.
    pub fn stance_in_play(&self) -> Stance {
        self.active_condition(PRONE).map_or(self.stance, |_| Stance::Prone)
    }

    pub fn take_stance(&mut self, stance: Stance) {
        self.remove_condition(PRONE);
        self.stance = stance;
    }

    /// The Behind cover condition is half cover.
    pub fn cover_in_play(&self) -> Cover {
        self.active_condition(BEHIND_COVER).map_or(self.cover, |_| self.cover.max(Cover::HALF))
    }

    pub fn take_cover(&mut self, cover: Cover) {
        self.remove_condition(BEHIND_COVER);
        self.cover = cover;
    }

    /// Counts one turn off each timed condition, and gives those that have ended.
    pub fn end_turn(&mut self) -> Vec<ConditionId> {
        let mut ended = Vec::new();
        self.conditions.retain_mut(|each| {
            let Some(turns) = each.turns else { return true };
            each.turns = (turns.get() - 1).try_into().ok();
            ended.extend(each.turns.is_none().then_some(each.condition));
            each.turns.is_some()
        });
        ended
    }
}
