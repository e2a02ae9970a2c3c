//! A backup that waits to be restored: what it would change, and the GM's choices about that.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::RuleSet;
use tall_order::campaign::{Campaign, ChangeKind, Reversal};
use tall_order::formats::backup::Backup;
use tall_order::formats::merge::{MergeOptions, MergePreview, overwrites_newer_work};
use tall_order::notation::System;

use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{CampaignStore, Messages, NO_ROOM, SettingsStore, will_fit};

const CHANGED_ELSEWHERE: &str = "Another tab has changed something that this would overwrite. Nothing was restored, and the preview is now up to date.";

#[derive(Clone, Copy)]
pub struct RestoreModel {
    pub preview: LastingMemo<MergePreview>,
    pub options: RwSignal<MergeOptions>,
    /// The backup's rule set and measures, if they are not the GM's.
    pub other_settings: Option<(RuleSet, System)>,
    pub takes_settings: RwSignal<bool>,
    pub can_save: RwSignal<bool>,
    pub refusal: RwSignal<Option<String>>,
    backup: StoredValue<Arc<Backup>>,
    /// The campaign that the preview describes.
    previewed: RwSignal<Campaign>,
    on_done: Callback<()>,
    campaign: CampaignStore,
    settings: SettingsStore,
    messages: Messages,
}

impl RestoreModel {
    pub fn new(backup: Arc<Backup>, on_done: Callback<()>) -> Self {
        let campaign = expect_context::<CampaignStore>();
        let settings = expect_context::<SettingsStore>();
        let now = campaign.untracked(Campaign::clone);
        let options = backup.usual_merge(&now);
        // A fight makes sense only under the rules that it was played by.
        let takes_settings = options.fight || now.units().len() == 0;
        let theirs = backup.settings.map(|theirs| (theirs.rules, theirs.system));
        let backup = StoredValue::new(backup);
        let previewed = RwSignal::new(now);
        Self {
            preview: LastingMemo::new(move || backup.read_value().compare(&previewed.read())),
            options: RwSignal::new(options),
            other_settings: theirs.filter(|theirs| *theirs != own_settings(settings)),
            takes_settings: RwSignal::new(takes_settings),
            can_save: RwSignal::new(false),
            refusal: RwSignal::new(None),
            backup,
            previewed,
            on_done,
            campaign,
            settings,
            messages: expect_context(),
        }
    }

    pub fn merge(self) {
        self.start(self.options.get(), self.takes_settings.get());
    }

    pub fn replace_everything(self) {
        self.start(MergeOptions::EVERYTHING, true);
    }

    fn start(self, options: MergeOptions, takes_settings: bool) {
        let backup = self.backup.get_value();
        self.can_save.set(true);
        spawn_local(async move {
            self.refusal.try_set(self.restore(&backup, options, takes_settings).await.err());
            self.can_save.try_set(false);
        });
    }

    /// The dialog may be closed during any of these waits.
    async fn restore(
        self,
        backup: &Backup,
        options: MergeOptions,
        takes_settings: bool,
    ) -> Result<(), String> {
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
        let before = own_settings(self.settings);
        let after = if takes_settings { self.other_settings.unwrap_or(before) } else { before };
        let restored =
            self.campaign.act_whole(|change| change.restore_with(&records, [before, after]));
        if restored.await.is_none() {
            return Ok(());
        }
        self.settings.update(|settings| (settings.rules, settings.system) = after);
        match self.campaign.peek(Reversal::Undo) {
            Some(ChangeKind::RestoredBackup(_)) => self.messages.offer_undo(outcome),
            // It changed nothing.
            _ => self.messages.say(outcome),
        }
        self.on_done.try_run(());
        Ok(())
    }
}

fn own_settings(settings: SettingsStore) -> (RuleSet, System) {
    untrack(|| (settings.rules.get(), settings.system.get()))
}

fn outcome(preview: &MergePreview, options: MergeOptions) -> &'static str {
    let leaves_fight = preview.fighters > 0 && !options.fight;
    let leaves_house = preview.has_house_rules && !options.house;
    match (leaves_fight, leaves_house) {
        (false, false) => "Restored the backup.",
        (true, false) => "Restored the backup, without its fight.",
        (false, true) => "Restored the backup, without its house rules.",
        (true, true) => "Restored the backup, without its fight or house rules.",
    }
}
