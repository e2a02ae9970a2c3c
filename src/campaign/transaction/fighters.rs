//! Changes to those in the fight.

use std::sync::Arc;

use super::{Refusal, Transaction};
use crate::campaign::{
    ActionResult, ChangeKind, Combatant, Fighter, FighterPart, Id, Record, Side,
};
use crate::notation::Points;
use crate::rules::Sizes;
use crate::rules::conditions::{ActiveCondition, ConditionId};
use crate::rules::unit::{Health, State};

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

    pub(super) fn update_all(&mut self, edit: &dyn Fn(&mut State)) {
        let edited = |(id, fighter): (Id, &Fighter)| {
            let mut fighter = fighter.clone();
            edit(&mut fighter.state);
            Record::Fighter(id, Some(Arc::new(fighter)))
        };
        let records: Vec<Record> = self.campaign.fighters().map(edited).collect();
        records.into_iter().for_each(|record| self.put(record));
    }

    pub fn apply(&mut self, result: &Arc<ActionResult>) -> Result<(), Refusal> {
        self.hold_turn();
        for effect in &result.effects {
            self.update(effect.fighter, &|fighter| fighter.state.clone_from(&effect.state))?;
        }
        self.change_kind = ChangeKind::Acted(result.clone());
        Ok(())
    }

    pub fn remove_fighters(&mut self, ids: &[Id]) -> Result<(), Refusal> {
        self.change_kind = ChangeKind::Left(self.campaign.name_of(ids));
        ids.iter().for_each(|id| self.put(Record::Fighter(*id, None)));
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

    /// A copy that changes sides leaves its group, and takes a row of its own.
    pub fn change_side(&mut self, ids: &[Id], side: Side) -> Result<(), Refusal> {
        let first = ids.first().and_then(|id| self.campaign.fighter(*id)).ok_or(Refusal::Gone)?;
        let row = self.campaign.row(first.group).ok_or(Refusal::Gone)?;
        if row.side == side {
            return Ok(());
        }
        let group = if row.members == ids { row.place.group } else { self.new_id() };
        for id in ids {
            self.update(*id, &|fighter| (fighter.side, fighter.group) = (side, group))?;
        }
        if self.campaign.is_fighting() {
            self.roll_in_new_groups();
        }
        self.change_kind = ChangeKind::EditedFighter(self.campaign.name_of(ids), FighterPart::Side);
        Ok(())
    }

    /// Going back to the saved size ends the change, as `None` does.
    pub fn resize(&mut self, id: Id, sizes: Option<Sizes>) -> Result<(), Refusal> {
        let (rules, saved) = (self.context.rules, self.combatant(id)?.unit.sizes);
        let is_saved =
            |sizes: &Sizes| sizes.length.is_none() && rules.size(sizes).0 == rules.size(&saved).0;
        let resized = sizes.filter(|sizes| *sizes != saved && !is_saved(sizes));
        self.update(id, &|fighter| fighter.state.resized = resized)?;
        let size = rules.size(&resized.unwrap_or(saved)).0;
        self.change_kind = ChangeKind::Resized(self.combatant(id)?.name(), size);
        Ok(())
    }

    /// Gives the fighter's name, and its health before and after.
    fn leave_with(
        &mut self,
        id: Id,
        left: &dyn Fn(Points) -> Points,
    ) -> Result<(String, Health, Health), Refusal> {
        let (game, before) = (self.game(), self.combatant(id)?.health(self.context.rules));
        let after = Health { left: left(before.left).min(before.full), ..before };
        if after != before {
            self.update(id, &|it| *game.lost_mut(&mut it.state) = after.full - after.left)?;
        }
        Ok((self.combatant(id)?.name(), before, after))
    }

    pub fn hurt(&mut self, id: Id, amount: Points) -> Result<(), Refusal> {
        let (name, _, after) = self.leave_with(id, &|left| left - amount)?;
        self.change_kind = ChangeKind::Hurt(name, amount, after);
        Ok(())
    }

    pub fn heal(&mut self, id: Id, amount: Points) -> Result<(), Refusal> {
        let (name, before, after) = self.leave_with(id, &|left| left + amount)?;
        self.change_kind = ChangeKind::Healed(name, after.left - before.left, after);
        Ok(())
    }

    /// Sets what a fighter has left. More than its full amount becomes its new full amount.
    pub fn set_health(&mut self, id: Id, left: Points) -> Result<(), Refusal> {
        if left > self.combatant(id)?.health(self.context.rules).full {
            self.set_full_health(id, left)?;
        }
        let (name, _, after) = self.leave_with(id, &|_| left)?;
        self.change_kind = ChangeKind::SetHealth(name, after);
        Ok(())
    }

    /// Gives one copy a full amount of its own. It keeps its wounds.
    pub fn set_full_health(&mut self, id: Id, full: Points) -> Result<(), Refusal> {
        let game = self.game();
        self.update(id, &|fighter| *game.full_mut(&mut fighter.state) = Some(full))?;
        let fighter = self.combatant(id)?;
        self.change_kind =
            ChangeKind::SetHealth(fighter.name(), fighter.health(self.context.rules));
        Ok(())
    }

    pub fn add_condition(
        &mut self,
        ids: &[Id],
        active_condition: ActiveCondition,
    ) -> Result<(), Refusal> {
        self.change_condition(ids, active_condition.condition, true, &|state| {
            state.add_condition(active_condition)
        })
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
        let row = self.campaign.house().condition(condition).ok_or(Refusal::Gone)?;
        let (name, condition) = (self.campaign.name_of(ids), row.name.clone());
        self.change_kind = ChangeKind::ChangedCondition { name, condition, gained };
        ids.iter().try_for_each(|id| self.update(*id, &|fighter| edit(&mut fighter.state)))
    }
}
