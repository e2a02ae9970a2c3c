//! Restoring a backup.

use super::{Refusal, Transaction};
use crate::campaign::{ChangeKind, LONGEST_LOG, Record};
use crate::notation::System;
use crate::rules::RuleSet;

impl Transaction<'_, '_> {
    /// Fighters and encounters' members whose unit is not among the records, or here, are left out.
    pub fn restore(&mut self, records: &[Record]) -> Result<(), Refusal> {
        for record in records {
            self.put(record.clone());
        }
        self.remove_orphans();
        self.trim_log(LONGEST_LOG);
        self.change_kind = ChangeKind::RestoredBackup(None);
        Ok(())
    }

    /// As [`Self::restore`], for a backup whose rule set and measures are taken too.
    pub fn restore_with(
        &mut self,
        records: &[Record],
        settings: [(RuleSet, System); 2],
    ) -> Result<(), Refusal> {
        self.restore(records)?;
        self.change_kind = ChangeKind::RestoredBackup(Some(settings));
        Ok(())
    }
}
