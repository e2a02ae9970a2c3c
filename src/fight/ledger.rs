//! The changes that an action would make, kept apart from the campaign until it is applied.

use crate::campaign::{Campaign, Combatant, Effect, Id};
use crate::notation::{Points, Whole};
use crate::rules::conditions::ActiveCondition;
use crate::rules::unit::{Health, State};
use crate::rules::{ActiveRules, RuleSet, WeaponSummary};

pub(super) struct Ledger<'a> {
    campaign: &'a Campaign,
    active_rules: &'a ActiveRules,
    effects: Vec<Effect>,
}

impl<'a> Ledger<'a> {
    pub fn new(campaign: &'a Campaign, active_rules: &'a ActiveRules) -> Self {
        Self { campaign, active_rules, effects: Vec::new() }
    }

    fn rules(&self) -> RuleSet {
        self.active_rules.rules
    }

    /// A fighter with the changes so far.
    pub fn combatant(&self, id: Id) -> Option<Combatant<'_>> {
        let saved = self.campaign.combatant(id)?;
        let changed = self.effects.iter().find(|effect| effect.fighter == id);
        Some(Combatant { state: changed.map_or(saved.state, |effect| &effect.state), ..saved })
    }

    fn edit(&mut self, id: Id, edit: impl FnOnce(&mut Effect)) {
        let Some(fighter) = self.campaign.combatant(id) else { return };
        let at = self.effects.iter().position(|effect| effect.fighter == id).unwrap_or_else(|| {
            let (name, state) = (fighter.name(), fighter.state.clone());
            let before = fighter.health(self.rules());
            self.effects.push(Effect {
                fighter: id,
                name,
                before,
                after: before,
                condition: None,
                state,
            });
            self.effects.len() - 1
        });
        edit(&mut self.effects[at]);
    }

    fn edit_state(&mut self, id: Id, edit: impl FnOnce(&mut State)) {
        self.edit(id, |effect| edit(&mut effect.state));
    }

    fn leave_with(&mut self, id: Id, left: impl FnOnce(Health) -> Points) {
        let game = self.rules().game();
        self.edit(id, |effect| {
            effect.after.left = left(effect.after).min(effect.after.full);
            if effect.after != effect.before {
                *game.lost_mut(&mut effect.state) = effect.after.full - effect.after.left;
            }
        });
    }

    pub fn hurt(&mut self, id: Id, amount: Points) {
        self.leave_with(id, |health| health.left - amount);
    }

    pub fn heal(&mut self, id: Id, amount: Points) {
        self.leave_with(id, |health| health.left + amount);
    }

    pub fn count_action(&mut self, id: Id) {
        self.edit_state(id, |state| state.actions = Whole::clamped(state.actions.get() + 1));
    }

    /// An attack is an action, spends a use, and is remembered for the next turn.
    pub fn use_weapon(&mut self, id: Id, place: usize, weapon: &WeaponSummary) {
        self.count_action(id);
        self.edit_state(id, |state| {
            state.weapon = place;
            if weapon.uses.is_some() {
                state.set_spent(&weapon.name, state.spent(&weapon.name) + 1);
            }
        });
    }

    pub fn add_condition(&mut self, id: Id, active_condition: Option<ActiveCondition>) {
        let Some(active_condition) = active_condition else { return };
        if let Some(row) = self.active_rules.house.condition(active_condition.condition) {
            self.edit(id, |effect| {
                effect.condition = Some(row.name.clone());
                effect.state.add_condition(active_condition);
            });
        }
    }

    pub fn effects(self) -> Vec<Effect> {
        self.effects
    }
}
