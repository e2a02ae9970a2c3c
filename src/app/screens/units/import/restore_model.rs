//! A backup that waits to be restored: what it would change, and the GM's choices about that.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::campaign::{Campaign, ChangeKind, Reversal};
use tall_order::formats::backup::Backup;
use tall_order::formats::merge::{MergeOptions, overwrites_newer_work};
use tall_order::formats::merge_preview::MergePreview;

use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{CampaignStore, Messages, NO_ROOM, will_fit};

const CHANGED_ELSEWHERE: &str = "Another tab has changed something that this would overwrite. Nothing was restored, and the preview is now up to date.";

#[derive(Clone, Copy)]
pub struct RestoreModel {
    pub preview: LastingMemo<MergePreview>,
    pub options: RwSignal<MergeOptions>,
    /// It is a backup of one campaign, and not of everything.
    pub is_one_campaign: bool,
    pub is_saving: RwSignal<bool>,
    pub refusal: RwSignal<Option<String>>,
    backup: StoredValue<Arc<Backup>>,
    /// The campaign that the preview describes.
    previewed: RwSignal<Campaign>,
    on_done: Callback<()>,
    campaign: CampaignStore,
    messages: Messages,
}

impl RestoreModel {
    pub fn new(backup: Arc<Backup>, on_done: Callback<()>) -> Self {
        let campaign = expect_context::<CampaignStore>();
        let now = campaign.untracked(Campaign::clone);
        let options = RwSignal::new(backup.usual_merge(&now));
        let is_one_campaign = backup.only_campaign.is_some();
        let backup = StoredValue::new(backup);
        let previewed = RwSignal::new(now);
        Self {
            preview: LastingMemo::new(move || backup.read_value().compare(&previewed.read())),
            options,
            is_one_campaign,
            is_saving: RwSignal::new(false),
            refusal: RwSignal::new(None),
            backup,
            previewed,
            on_done,
            campaign,
            messages: expect_context(),
        }
    }

    pub fn merge(self) {
        self.start(self.options.get());
    }

    /// Other campaigns share the units, so replacing one campaign overwrites them only if asked.
    pub fn replace(self) {
        let differing = !self.is_one_campaign || self.options.get().differing;
        self.start(MergeOptions { differing, ..MergeOptions::EVERYTHING });
    }

    fn start(self, options: MergeOptions) {
        let backup = self.backup.get_value();
        self.is_saving.set(true);
        spawn_local(async move {
            self.refusal.try_set(self.restore(&backup, options).await.err());
            self.is_saving.try_set(false);
        });
    }

    /// The dialog may be closed during any of these waits.
    async fn restore(self, backup: &Backup, options: MergeOptions) -> Result<(), String> {
        let records = || self.campaign.untracked(|now| backup.records_for(now, options));
        if !will_fit(records()).await {
            return Err(NO_ROOM.into());
        }
        let Some(previewed) = self.previewed.try_get_untracked() else { return Ok(()) };
        // Worked out again, as another tab may have written during the wait.
        let records = records();
        if self.campaign.untracked(|now| overwrites_newer_work(&records, &previewed, now)) {
            self.previewed.set(self.campaign.untracked(Campaign::clone));
            return Err(CHANGED_ELSEWHERE.into());
        }
        let outcome = outcome(&self.preview.read(), options);
        let to_open = self.campaign.untracked(|now| backup.campaign_to_open(now));
        let restored = self.campaign.act_whole(|change| {
            change.restore(&records)?;
            if let Some(id) = to_open {
                change.open_restored(id);
            }
            Ok(())
        });
        if restored.await.is_none() {
            return Ok(());
        }
        match self.campaign.peek(Reversal::Undo) {
            Some(ChangeKind::RestoredBackup) => self.messages.offer_undo(outcome),
            // It changed nothing.
            _ => self.messages.say(outcome),
        }
        self.on_done.try_run(());
        Ok(())
    }
}

fn outcome(preview: &MergePreview, options: MergeOptions) -> &'static str {
    let leaves_fight = preview.offers_fight && !options.fight;
    let leaves_house = preview.offers_house && !options.house;
    match (leaves_fight, leaves_house) {
        (false, false) => "Restored the backup.",
        (true, false) => "Restored the backup, without its fight.",
        (false, true) => "Restored the backup, without its house rules.",
        (true, true) => "Restored the backup, without its fight or house rules.",
    }
}
