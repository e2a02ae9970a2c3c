//! The state of a fight, and the small changes that any action is made of.

use std::sync::Arc;

use super::fighter::FighterState;
use super::setup::Setup;
use super::{Entrant, FighterId, Group, GroupId, TurnSlot};
use crate::notation::{Points, Whole};
use crate::rules::conditions::ActiveCondition;
use crate::rules::unit::{Health, Host};
use crate::rules::{ActiveRules, Game};

/// Fighters and groups are known by their index, which is the order that they joined in.
#[derive(Clone, Debug)]
pub struct FightState {
    pub(super) setup: Arc<Setup>,
    pub(super) fighters: Vec<FighterState>,
    pub(super) round: i32,
    /// The groups that have a place, in order of turns.
    pub(super) order: Vec<TurnSlot>,
    /// The group whose turn it is.
    pub(super) turn: Option<usize>,
}

impl PartialEq for FightState {
    fn eq(&self, other: &Self) -> bool {
        (self.round, self.turn) == (other.round, other.turn)
            && self.order == other.order
            && self.fighters == other.fighters
            && self.setup.entrants == other.setup.entrants
            && self.setup.active_rules == other.setup.active_rules
    }
}

impl FightState {
    /// A fight that has yet to begin. [`Self::roll_in_new_groups`] begins it.
    pub fn new(active_rules: ActiveRules, entrants: Vec<Entrant>) -> Self {
        let setup = Setup::new(active_rules, entrants);
        let ActiveRules { rules, house, .. } = &setup.active_rules;
        let mut fighters = Vec::new();
        for (index, Entrant { state, .. }) in setup.entrants.iter().enumerate() {
            let left = setup.full[index] - rules.game().lost(state);
            fighters.push(FighterState::new(state, left, setup.weapons(index), house));
        }
        let mut fight =
            Self { setup: Arc::new(setup), fighters, round: 1, order: Vec::new(), turn: None };
        fight.load_hosts();
        fight
    }

    pub fn active_rules(&self) -> &ActiveRules {
        &self.setup.active_rules
    }

    pub fn game(&self) -> Game {
        self.active_rules().rules.game()
    }

    /// Everyone, as they were when this state was made.
    pub fn entrants(&self) -> &[Entrant] {
        &self.setup.entrants
    }

    /// A fighter as it stands now.
    pub fn current_entrant(&self, fighter: usize) -> Entrant {
        let mut entrant = self.entrants()[fighter].clone();
        let (full, weapons) = (self.setup.full[fighter], self.weapons(fighter));
        self.fighters[fighter].write_to(&mut entrant.state, full, weapons, self.game());
        let saved_host =
            |(host, relation): (usize, _)| Host { fighter: self.entrants()[host].id, relation };
        entrant.state.host = self.host_of(fighter).map(saved_host);
        entrant
    }

    pub fn index_of(&self, id: FighterId) -> Option<usize> {
        self.entrants().iter().position(|entrant| entrant.id == id)
    }

    /// Those of these fighters that are still in the fight.
    pub fn indexes_of(&self, ids: &[FighterId]) -> Vec<usize> {
        ids.iter().filter_map(|id| self.index_of(*id)).collect()
    }

    pub fn ids_of(&self, fighters: &[usize]) -> Vec<FighterId> {
        fighters.iter().map(|fighter| self.entrants()[*fighter].id).collect()
    }

    pub fn groups(&self) -> &[Group] {
        &self.setup.groups
    }

    pub fn group_index(&self, id: GroupId) -> Option<usize> {
        self.groups().iter().position(|group| group.id == id)
    }

    /// A number that fighters share when they deal and take the same damage.
    pub fn profile_of(&self, fighter: usize) -> usize {
        self.setup.profile_of[fighter]
    }

    /// BP or Discipline.
    pub fn left(&self, fighter: usize) -> Points {
        self.fighters[fighter].left
    }

    pub fn health(&self, fighter: usize) -> Health {
        let at_start = self.entrants()[fighter].combatant().health(self.active_rules().rules);
        Health { left: self.left(fighter), ..at_start }
            .shown_on_heroes_scale(self.active_rules().on_heroes_scale)
    }

    pub fn is_down(&self, fighter: usize) -> bool {
        self.fighters[fighter].left.thousandths <= 0
    }

    /// Still in the fight: it is not down, and has not fled, surrendered or sat out.
    pub fn is_standing(&self, fighter: usize) -> bool {
        !self.is_down(fighter) && self.fighters[fighter].withdrawal.is_none()
    }

    /// Standing, with no condition that costs it its turns.
    pub fn is_unimpaired(&self, fighter: usize) -> bool {
        let FighterState { effects, left, withdrawal, .. } = self.fighters[fighter];
        withdrawal.is_none() && effects.lets_act(left)
    }

    /// Whether it takes its turns: it is able to, and no crew acts in its place.
    pub fn can_act(&self, fighter: usize) -> bool {
        self.is_unimpaired(fighter) && !self.is_crewed(fighter)
    }

    /// Those whose turn it is and who can act, or all of the group if none can.
    pub fn actors_in_turn(&self) -> Vec<usize> {
        let Some(group) = self.turn() else { return Vec::new() };
        let mut members = self.groups()[group].members.clone();
        if members.iter().any(|member| self.can_act(*member)) {
            members.retain(|member| self.can_act(*member));
        }
        members
    }

    pub fn clear_actions(&mut self, fighter: usize) {
        self.fighters[fighter].actions = Whole::default();
    }

    pub fn actions_taken(&self, fighter: usize) -> i32 {
        self.fighters[fighter].actions.get()
    }

    pub fn hurt(&mut self, fighter: usize, amount: Points) {
        let left = &mut self.fighters[fighter].left;
        *left = *left - amount;
        if self.is_down(fighter) {
            self.release_all_from(fighter);
        }
    }

    pub fn heal(&mut self, fighter: usize, amount: Points) {
        let left = &mut self.fighters[fighter].left;
        *left = (*left + amount).min(self.setup.full[fighter]);
    }

    pub fn add_condition(&mut self, fighter: usize, condition: ActiveCondition) {
        let house = &self.setup.active_rules.house;
        if house.condition(condition.condition).is_some() {
            self.fighters[fighter].add_condition(condition, house);
        }
    }

    pub fn count_action(&mut self, fighter: usize) {
        let actions = &mut self.fighters[fighter].actions;
        *actions = Whole::clamped(actions.get() + 1);
    }
}
