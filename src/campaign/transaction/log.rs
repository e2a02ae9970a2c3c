//! Changes to the log.

use super::{Refusal, Transaction};
use crate::campaign::{ChangeKind, FighterPart, Id, LONGEST_LOG, Record};
use crate::rules::unit::Withdrawal;

impl Transaction<'_, '_> {
    pub fn clear_log(&mut self) -> Result<(), Refusal> {
        self.trim_log(0);
        self.change_kind = ChangeKind::ClearedLog;
        Ok(())
    }

    /// A fight in which something has happened leaves a record when it ends.
    pub(super) fn note_event(&mut self) {
        if is_an_event(&self.change_kind) {
            self.update_fight(&|fight| fight.eventful = true);
        }
    }

    pub(super) fn log(&mut self, change_kind: &ChangeKind) {
        if let Some(line) = (self.context.narrate)(change_kind, self.context.rules) {
            let id = self.new_id();
            self.put(Record::log_line(id, &line));
            self.trim_log(LONGEST_LOG);
        }
    }

    /// Removes all but the latest `lines`.
    pub(super) fn trim_log(&mut self, lines: usize) {
        let excess = self.campaign.log().len().saturating_sub(lines);
        let oldest: Vec<Id> = self.campaign.log().take(excess).map(|(id, _)| id).collect();
        for id in oldest {
            self.put(Record::Log(id, None));
        }
    }
}

/// Whether the change is play, and not setting up.
fn is_an_event(change_kind: &ChangeKind) -> bool {
    matches!(
        change_kind,
        ChangeKind::Acted(_)
            | ChangeKind::Hurt(..)
            | ChangeKind::Healed(..)
            | ChangeKind::SetHealth(..)
            | ChangeKind::ChangedCondition { .. }
            | ChangeKind::EditedFighter(_, FighterPart::Side)
            | ChangeKind::Withdrew(_, Some(Withdrawal::Fled | Withdrawal::Surrendered))
    )
}
