//! Making a backup, and knowing when one is due.

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::campaign::Campaign;
use tall_order::formats::save::Settings;
use tall_order::formats::{backup, save};

use crate::app::platform::time_slicer::TimeSlicer;
use crate::app::platform::{chance, page};
use crate::app::stores::{CampaignStore, Messages, Saving, SettingsStore};
use crate::app::ui::{Button, icon};

const MINUTES_A_DAY: u32 = 24 * 60;

pub fn days_since(settings: Settings) -> Option<u32> {
    Some(chance::minutes_since_1970().saturating_sub(settings.backed_up?) / MINUTES_A_DAY)
}

/// After real work, or a little work and a long time. It is only ever a dot and a line.
pub fn is_due(settings: Settings) -> bool {
    settings.changes >= 25
        || (settings.changes > 0 && days_since(settings).is_some_and(|days| days >= 7))
}

pub async fn backup_text(
    campaign: CampaignStore,
    settings: SettingsStore,
    saving: Saving,
) -> String {
    let all = campaign.untracked(Campaign::clone);
    let mut entries = Vec::new();
    let mut time_slicer = TimeSlicer::new();
    for key in all.full_keys() {
        entries.extend(backup::entry(&all.get_full(key)));
        if time_slicer.is_spent() {
            time_slicer.rest().await;
        }
    }
    entries.push((save::SETTINGS.into(), settings.get().text()));
    entries.extend(
        saving.status.get().damaged.iter().map(|(name, text)| backup::damaged_entry(name, text)),
    );
    backup::write(&entries)
}

/// Only once the backup has left the app.
pub fn mark_backed_up(settings: SettingsStore) {
    settings.update(|settings| {
        settings.backed_up = Some(chance::minutes_since_1970());
        settings.changes = 0;
    });
}

#[component]
pub fn ExportButton(#[prop(optional)] class: &'static str) -> impl IntoView {
    let campaign = expect_context();
    let settings = expect_context();
    let saving = expect_context::<Saving>();
    let messages = expect_context::<Messages>();
    let export = move || {
        // This version cannot read all of a newer save, so that goes out as it is stored.
        if saving.status.with_untracked(|status| status.newer) {
            return page::rescue();
        }
        spawn_local(async move {
            let text = backup_text(campaign, settings, saving).await;
            if page::save_file(&format!("tall-order-{}.json", page::today()), text.as_bytes()).await
            {
                mark_backed_up(settings);
            } else {
                messages.say("The backup was not saved.");
            }
        });
    };
    view! { <Button label="Export backup" icon=icon::EXPORT class on_press=export /> }
}

#[component]
pub fn DamagedTextButton() -> impl IntoView {
    let saving = expect_context::<Saving>();
    let download = move || {
        let damaged = saving.status.get().damaged;
        let text: String =
            damaged.iter().map(|(name, text)| format!("{name}\n{text}\n\n")).collect();
        spawn_local(async move {
            page::save_file("tall-order-unreadable.txt", text.as_bytes()).await;
        });
    };
    view! { <Button label="Download the unreadable text" on_press=download /> }
}
