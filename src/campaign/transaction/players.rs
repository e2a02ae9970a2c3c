//! Changes that concern what the players see.

use super::{Edit, Refusal, Transaction};
use crate::campaign::{ActionSummary, ChangeKind, LastAction, Record, Side, Verb};
use crate::rules::Relation;

impl Transaction<'_, '_> {
    /// Hides everyone but the party that this transaction has brought in, so that the players'
    /// view never has them, even for a moment.
    pub fn hide_newcomers(&mut self) -> Result<(), Refusal> {
        let mut newcomers = Vec::new();
        for Edit { before, after, .. } in &self.edits {
            if let (Record::Fighter(id, None), Record::Fighter(_, Some(fighter))) = (before, after)
                && fighter.side != Side::Party
            {
                newcomers.push(*id);
            }
        }
        for id in newcomers {
            self.update(id, &|fighter| fighter.state.hidden = true)?;
        }
        Ok(())
    }

    /// If this transaction is an action, keeps it with whoever acted.
    pub(super) fn note_last_action(&mut self) -> Result<(), Refusal> {
        let ChangeKind::Acted(result) = &self.change_kind else { return Ok(()) };
        let is_here = |id: &&u64| self.campaign.fighter(**id).is_some();
        let Some(&actor) = result.action.actors.iter().find(is_here) else { return Ok(()) };
        let mut summaries = ActionSummary::all_in(result);
        let has_fall = result.host_changes.iter().any(|change| change.falls);
        for Edit { before, after, .. } in &self.edits {
            let (Record::Fighter(id, Some(before)), Record::Fighter(_, Some(after))) =
                (before, after)
            else {
                continue;
            };
            let (verb, host) = match (before.state.host, after.state.host) {
                (old, Some(new)) if old != Some(new) => (Verb::Join(new.relation), new),
                (Some(old), None) if has_fall && old.relation == Relation::Climbing => {
                    (Verb::Fall, old)
                }
                (Some(old), None) => (Verb::Leave(old.relation), old),
                _ => continue,
            };
            summaries.push(ActionSummary { by: vec![*id], verb, to: vec![host.fighter] });
        }
        let action = LastAction { id: self.new_id(), summaries };
        self.update(actor, &|fighter| fighter.last_action = Some(action.clone()))
    }
}
