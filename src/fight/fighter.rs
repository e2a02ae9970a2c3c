//! What changes about one fighter as a fight is played.

use crate::notation::{Points, Whole};
use crate::rules::conditions::{ActiveCondition, ConditionEffects, ConditionId, Turns};
use crate::rules::relation::Fall;
use crate::rules::unit::{MOST_WEAPONS, State, Withdrawal};
use crate::rules::{Game, House, Relation, WeaponSummary};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct FighterState {
    /// BP or Discipline.
    pub left: Points,
    /// Taken so far this round.
    pub actions: Whole<0, 98>,
    pub last_weapon: usize,
    /// For each place in its list of weapons.
    pub uses_spent: [u16; MOST_WEAPONS],
    pub host: Option<(usize, Relation)>,
    /// How many have it as their host. Most have none, and so need no search.
    pub carried: usize,
    /// A fall that the GM has yet to apply or waive.
    pub fall: Option<Fall>,
    pub withdrawal: Option<Withdrawal>,
    /// The sum of `conditions`, kept up to date because each attack reads it.
    pub effects: ConditionEffects,
    conditions: Vec<ActiveCondition>,
    conditions_before_pass: Vec<ActiveCondition>,
}

impl FighterState {
    pub fn new(saved: &State, left: Points, weapons: &[WeaponSummary], house: &House) -> Self {
        let mut uses_spent = [0; MOST_WEAPONS];
        for (spent, weapon) in uses_spent.iter_mut().zip(weapons) {
            *spent = saved.spent(&weapon.name).try_into().unwrap_or(u16::MAX);
        }
        Self {
            left,
            actions: saved.actions,
            last_weapon: saved.weapon,
            uses_spent,
            host: None,
            carried: 0,
            fall: saved.fall,
            withdrawal: saved.withdrawal,
            effects: ConditionEffects::of(&saved.conditions, false, house),
            conditions: saved.conditions.clone(),
            conditions_before_pass: saved.conditions_before_pass.clone(),
        }
    }

    /// Brings the saved form of this fighter up to date.
    pub fn write_to(&self, saved: &mut State, full: Points, weapons: &[WeaponSummary], game: Game) {
        // Wounds past the full amount are kept until they change, in case that amount rises again.
        if self.left != full - game.lost(saved) {
            *game.lost_mut(saved) = full - self.left;
        }
        for (spent, weapon) in self.uses_spent.iter().zip(weapons) {
            if u32::from(*spent) > saved.spent(&weapon.name) {
                saved.set_spent(&weapon.name, u32::from(*spent));
            }
        }
        saved.actions = self.actions;
        saved.fall = self.fall;
        saved.withdrawal = self.withdrawal;
        saved.weapon = self.last_weapon;
        saved.conditions.clone_from(&self.conditions);
        saved.conditions_before_pass.clone_from(&self.conditions_before_pass);
    }

    pub fn update_effects(&mut self, house: &House) {
        let is_held = matches!(self.host, Some((_, Relation::Held)));
        self.effects = ConditionEffects::of(&self.conditions, is_held, house);
    }

    pub fn add_condition(&mut self, new: ActiveCondition, house: &House) {
        self.conditions.retain(|active| active.condition != new.condition);
        self.conditions.push(new);
        self.update_effects(house);
    }

    /// Counts one turn off each timed condition, and calls `on_end` for those that run out.
    pub fn end_turn(&mut self, house: &House, mut on_end: impl FnMut(ConditionId)) {
        if self.conditions.is_empty() {
            return;
        }
        self.conditions.retain_mut(|active| {
            let Some(turns) = active.turns else { return true };
            active.turns = one_fewer(turns);
            if active.turns.is_none() {
                on_end(active.condition);
            }
            active.turns.is_some()
        });
        self.update_effects(house);
    }

    /// Notes the timed conditions, before a turn that is passed over counts against them.
    pub fn remember_conditions(&mut self) {
        for active in &self.conditions {
            if active.turns.is_some() {
                self.conditions_before_pass.push(*active);
            }
        }
    }

    /// Gives back the turn that passing over took from each condition, unless the GM has changed
    /// that condition since.
    pub fn take_back_pass(&mut self, house: &House) {
        for before in std::mem::take(&mut self.conditions_before_pass) {
            let expected = before.turns.and_then(one_fewer);
            match self.conditions.iter_mut().find(|now| now.condition == before.condition) {
                Some(now) if expected.is_some() && now.turns == expected => *now = before,
                None if expected.is_none() => self.conditions.push(before),
                _ => {}
            }
        }
        self.update_effects(house);
    }

    pub fn start_round(&mut self) {
        self.actions = Whole::default();
        self.conditions_before_pass.clear();
    }
}

fn one_fewer(turns: Turns) -> Option<Turns> {
    if turns.get() > 1 { Some(Turns::clamped(turns.get() - 1)) } else { None }
}
