//! Restoring a backup.

use super::{Refusal, Transaction};
use crate::campaign::{CampaignId, ChangeKind, FullRecord, LONGEST_LOG};

impl Transaction<'_, '_> {
    /// Fighters and encounters' members whose unit is not among the records, or here, are left out.
    pub fn restore(&mut self, records: &[FullRecord]) -> Result<(), Refusal> {
        for record in records {
            self.put_full(record.clone());
        }
        self.campaign.open_another_if_gone();
        self.in_every_campaign(&|change| {
            if change.campaign.has_several() {
                change.pin_details();
            }
            change.remove_orphans();
            change.trim_log(LONGEST_LOG);
        });
        self.change_kind = ChangeKind::RestoredBackup;
        Ok(())
    }

    /// Opens the campaign that has been restored. Undo goes back to the one that was open.
    pub fn open_restored(&mut self, id: CampaignId) {
        self.campaign.open(id);
        self.campaign.open_another_if_gone();
    }
}
