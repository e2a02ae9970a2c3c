//! What a fight has done to a unit.

use serde::{Deserialize, Serialize};

use super::Unit;
use crate::notation::{Points, Whole, is_default, named};
use crate::rules::conditions::{
    ActiveCondition, BEHIND_COVER, ConditionEffects, ConditionId, PRONE,
};
use crate::rules::covenant::{Cover, Stance};
use crate::rules::relation::Fall;
use crate::rules::{Game, House, Relation, Sizes};

/// The fighter that another is on, in or held by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Host {
    /// Its id.
    pub fighter: u64,
    pub relation: Relation,
}

named! {
    /// Why a fighter takes no turn, though it may not be down.
    pub enum Withdrawal {
        Fled = "fled" "Fled",
        Surrendered = "surrendered" "Surrendered",
        SittingOut = "sitting-out" "Sitting out",
    }
}

impl Withdrawal {
    /// Whether the fighter has left the scene.
    pub fn is_away(self) -> bool {
        self != Self::Surrendered
    }
}

sparse_struct! {
    pub struct State {
        wounds: Points,
        discipline_lost: Points,
        /// These replace the unit's own, so that copies can differ.
        full_bp: Option<Points>,
        full_discipline: Option<Points>,
        /// An amount left that the GM typed above the full one. It counts as the full amount until
        /// another is typed, or the fight ends.
        raised_bp: Option<Points>,
        raised_discipline: Option<Points>,
        /// Taken so far this round.
        actions: Whole<0, 98>,
        /// Replaces the unit's sizes while it is grown or shrunk.
        resized: Option<Sizes>,
        stance: Stance,
        cover: Cover,
        shield_raised: bool,
        conditions: Vec<ActiveCondition>,
        /// Its timed conditions as they were before its turn in this round was passed over.
        conditions_before_pass: Vec<ActiveCondition>,
        /// The place in the unit's list of the weapon that it used last.
        weapon: usize,
        /// The uses spent of each weapon, by name, since the list can be reordered.
        spent: Vec<(String, u32)>,
        host: Option<Host>,
        /// A fall that the GM has yet to apply or waive.
        fall: Option<Fall>,
        /// Kept from the players' view.
        hidden: bool,
        /// It lasts until the fight ends. Set between fights, it is for the next one.
        withdrawal: Option<Withdrawal>,
    }
}

impl State {
    pub fn spent(&self, weapon: &str) -> u32 {
        self.spent.iter().find(|(name, _)| name == weapon).map_or(0, |(_, count)| *count)
    }

    pub fn set_spent(&mut self, weapon: &str, count: u32) {
        self.spent.retain(|(name, _)| name != weapon);
        if count > 0 {
            self.spent.push((weapon.into(), count));
        }
    }

    pub fn active_condition(&self, condition: ConditionId) -> Option<ActiveCondition> {
        self.conditions.iter().find(|each| each.condition == condition).copied()
    }

    pub fn has_condition(&self, condition: ConditionId) -> bool {
        self.active_condition(condition).is_some()
    }

    pub fn add_condition(&mut self, active_condition: ActiveCondition) {
        self.remove_condition(active_condition.condition);
        self.conditions.push(active_condition);
    }

    pub fn remove_condition(&mut self, condition: ConditionId) {
        self.conditions.retain(|each| each.condition != condition);
    }

    /// A deleted condition's id may go to a new one, so no one may keep it.
    pub(crate) fn remove_unlisted_conditions(&mut self, house: &House) {
        let is_listed = |active: &ActiveCondition| house.condition(active.condition).is_some();
        self.conditions.retain(is_listed);
        self.conditions_before_pass.retain(is_listed);
    }

    /// The Prone condition is a stance too.
    pub fn stance_in_play(&self) -> Stance {
        if self.has_condition(PRONE) { Stance::Prone } else { self.stance }
    }

    pub fn take_stance(&mut self, stance: Stance) {
        self.remove_condition(PRONE);
        self.stance = stance;
    }

    /// The Behind cover condition is half cover.
    pub fn cover_in_play(&self) -> Cover {
        if self.has_condition(BEHIND_COVER) { self.cover.max(Cover::HALF) } else { self.cover }
    }

    pub fn take_cover(&mut self, cover: Cover) {
        self.remove_condition(BEHIND_COVER);
        self.cover = cover;
    }

    pub fn is_held(&self) -> bool {
        self.host.is_some_and(|host| host.relation == Relation::Held)
    }

    pub fn effects(&self, house: &House) -> ConditionEffects {
        ConditionEffects::of(&self.conditions, self.is_held(), house)
    }

    /// Heals it, ends its conditions, and restores its weapons' uses.
    pub fn rest(&mut self) {
        self.wounds = Points::ZERO;
        self.discipline_lost = Points::ZERO;
        self.raised_bp = None;
        self.raised_discipline = None;
        self.spent.clear();
        self.conditions.clear();
    }

    /// What a fighter takes away from a fight: its wounds, its spent uses, its last weapon, its
    /// mount or ship, and the conditions that last until removed.
    pub fn after_fight(&self, unit: &Unit) -> Self {
        let mut unraised = self.clone();
        Game::D00Lite.end_raise(unit, &mut unraised);
        Game::Covenant.end_raise(unit, &mut unraised);
        let mut conditions = self.conditions.clone();
        conditions.retain(|active| active.turns.is_none());
        Self {
            wounds: unraised.wounds,
            discipline_lost: unraised.discipline_lost,
            full_bp: self.full_bp,
            full_discipline: self.full_discipline,
            conditions,
            weapon: self.weapon,
            spent: self.spent.clone(),
            host: self.host.filter(|host| host.relation.begins_freely()),
            ..Self::default()
        }
    }
}
