//! What the GM changes about fighters by hand.

use std::sync::Arc;

use super::{Refusal, Transaction};
use crate::campaign::{ChangeKind, Combatant, Fighter, FighterPart, Id, Record, Side};
use crate::notation::Points;
use crate::rules::Sizes;
use crate::rules::conditions::{ActiveCondition, ConditionId};
use crate::rules::unit::State;

impl Transaction<'_, '_> {
    fn combatant(&self, id: Id) -> Result<Combatant<'_>, Refusal> {
        self.campaign.combatant(id).ok_or(Refusal::Gone)
    }

    pub(super) fn update(&mut self, id: Id, edit: &dyn Fn(&mut Fighter)) -> Result<(), Refusal> {
        let mut fighter = self.campaign.fighter(id).ok_or(Refusal::Gone)?.clone();
        edit(&mut fighter);
        self.put(Record::Fighter(id, Some(Arc::new(fighter))));
        Ok(())
    }

    pub fn remove_fighters(&mut self, ids: &[Id]) -> Result<(), Refusal> {
        self.change_kind = ChangeKind::Left(self.campaign.name_of(ids));
        self.release_all_from(ids)?;
        for id in ids {
            if let Some(fighter) = self.campaign.fighter(*id)
                && (fighter.encounter.is_some() || fighter.is_hurt_or_beaten_foe())
            {
                let removed = Fighter { last_action: None, ..fighter.clone() };
                self.update_fight(&|fight| fight.removed.push(removed.clone()));
            }
            self.put(Record::Fighter(*id, None));
        }
        if !self.campaign.is_fighting() {
            self.drop_needless_numbers()?;
        }
        Ok(())
    }

    /// The only copy of a unit needs no number. In a fight it keeps one, since the log has used it.
    pub(super) fn drop_needless_numbers(&mut self) -> Result<(), Refusal> {
        let mut only_copies = Vec::new();
        for (id, fighter) in self.campaign.fighters() {
            if self.campaign.copies(fighter.unit).count() == 1 {
                only_copies.push(id);
            }
        }
        for id in only_copies {
            self.update(id, &|fighter| fighter.number = None)?;
        }
        Ok(())
    }

    pub fn edit_fighter(
        &mut self,
        id: Id,
        part: FighterPart,
        edit: &dyn Fn(&mut State),
    ) -> Result<(), Refusal> {
        self.change_kind = ChangeKind::EditedFighter(self.combatant(id)?.name(), part);
        self.update(id, &|fighter| edit(&mut fighter.state))
    }

    /// Keeps fighters from the players' view, or shows them. The log does not tell of it.
    pub fn set_hidden(&mut self, ids: &[Id], hidden: bool) -> Result<(), Refusal> {
        self.change_kind =
            ChangeKind::EditedFighter(self.campaign.name_of(ids), FighterPart::Hiding);
        for id in ids {
            self.update(*id, &|fighter| fighter.state.hidden = hidden)?;
        }
        Ok(())
    }

    /// A copy that changes sides leaves its group, and takes a row of its own just after it.
    pub fn change_side(&mut self, ids: &[Id], side: Side) -> Result<(), Refusal> {
        let first = ids.first().and_then(|id| self.campaign.fighter(*id)).ok_or(Refusal::Gone)?;
        if first.side == side {
            return Ok(());
        }
        let origin = first.group;
        // Saving first gives a place to any group that lacks one.
        let state = self.load_fight()?;
        self.save_fight(&state)?;

        let stays = |(id, fighter): (Id, &Fighter)| fighter.group == origin && !ids.contains(&id);
        let is_split = self.campaign.fighters().any(stays);
        let group = if is_split { self.new_id() } else { origin };
        for id in ids {
            self.update(*id, &|fighter| {
                fighter.side = side;
                fighter.group = group;
            })?;
        }
        if is_split {
            let mut state = self.load_fight_before_placing()?;
            let group = state.group_index(group).ok_or(Refusal::Gone)?;
            let origin = state.group_index(origin).ok_or(Refusal::Gone)?;
            state.place_split_group(group, origin);
            self.save_fight(&state)?;
        }
        self.change_kind = ChangeKind::EditedFighter(self.campaign.name_of(ids), FighterPart::Side);
        Ok(())
    }

    /// Going back to the saved size ends the change, as `None` does.
    pub fn resize(&mut self, id: Id, sizes: Option<Sizes>) -> Result<(), Refusal> {
        let rules = self.context.rules;
        let saved = self.combatant(id)?.unit.sizes;
        let is_saved_size = |sizes: &Sizes| {
            *sizes == saved
                || (sizes.length.is_none() && rules.size(sizes).0 == rules.size(&saved).0)
        };
        let resized = sizes.filter(|sizes| !is_saved_size(sizes));
        self.update(id, &|fighter| fighter.state.resized = resized)?;
        let (size, _) = rules.size(&resized.unwrap_or(saved));
        self.change_kind = ChangeKind::Resized(self.combatant(id)?.name(), size);
        Ok(())
    }

    pub fn hurt(&mut self, id: Id, amount: Points) -> Result<(), Refusal> {
        let mut state = self.load_fight()?;
        let fighter = state.index_of(id).ok_or(Refusal::Gone)?;
        state.hurt(fighter, amount);
        self.change_kind =
            ChangeKind::Hurt(self.combatant(id)?.name(), amount, state.health(fighter));
        self.save_fight(&state)
    }

    pub fn heal(&mut self, id: Id, amount: Points) -> Result<(), Refusal> {
        let mut state = self.load_fight()?;
        let fighter = state.index_of(id).ok_or(Refusal::Gone)?;
        let before = state.left(fighter);
        state.heal(fighter, amount);
        let healed = state.left(fighter) - before;
        self.change_kind =
            ChangeKind::Healed(self.combatant(id)?.name(), healed, state.health(fighter));
        self.save_fight(&state)
    }

    /// Sets what a fighter has left. See [`Game::set_left`](crate::rules::Game::set_left).
    pub fn set_health(&mut self, id: Id, left: Points) -> Result<(), Refusal> {
        let Combatant { unit, state, .. } = self.combatant(id)?;
        let mut state = state.clone();
        self.game().set_left(unit, &mut state, left);
        self.save_health(id, &state)
    }

    /// Gives one copy a full amount of its own or, with `None`, its unit's again.
    pub fn set_full_health(&mut self, id: Id, full: Option<Points>) -> Result<(), Refusal> {
        let Combatant { unit, state, .. } = self.combatant(id)?;
        let mut state = state.clone();
        self.game().set_full(unit, &mut state, full);
        self.save_health(id, &state)
    }

    fn save_health(&mut self, id: Id, state: &State) -> Result<(), Refusal> {
        self.update(id, &|fighter| fighter.state.clone_from(state))?;
        let fighter = self.combatant(id)?;
        let health =
            fighter.health(self.context.rules).shown_on_heroes_scale(self.context.on_heroes_scale);
        self.change_kind = ChangeKind::SetHealth(fighter.name(), health);
        Ok(())
    }

    pub fn add_condition(&mut self, ids: &[Id], active: ActiveCondition) -> Result<(), Refusal> {
        self.change_condition(ids, active.condition, true, &|state| state.add_condition(active))
    }

    pub fn remove_condition(&mut self, ids: &[Id], condition: ConditionId) -> Result<(), Refusal> {
        self.change_condition(ids, condition, false, &|state| state.remove_condition(condition))
    }

    fn change_condition(
        &mut self,
        ids: &[Id],
        condition: ConditionId,
        gained: bool,
        edit: &dyn Fn(&mut State),
    ) -> Result<(), Refusal> {
        let condition =
            self.campaign.house().condition(condition).ok_or(Refusal::Gone)?.name.clone();
        let name = self.campaign.name_of(ids);
        self.change_kind = ChangeKind::ChangedCondition { name, condition, gained };
        for id in ids {
            self.update(*id, &|fighter| edit(&mut fighter.state))?;
        }
        Ok(())
    }
}
