//! Getting everything out: the backup, the spreadsheet, and the reminder to make them.

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::formats::link::{Param, Params, Screen, Sheet};
use tall_order::formats::sheet::Export;
use tall_order::notation::words::counted;

use crate::app::parts::backup::{
    DamagedTextButton, ExportButton, backup_text, days_since, is_due, mark_backed_up,
};
use crate::app::platform::page;
use crate::app::platform::time_slicer::TimeSlicer;
use crate::app::stores::{CampaignStore, Messages, Router, Saving, SettingsStore};
use crate::app::ui::{Button, Dialog, Icon, icon};

#[component]
pub fn BackupStatus() -> impl IntoView {
    let settings = expect_context::<SettingsStore>();
    let status = expect_context::<Saving>().status;
    // The notice at the top of the page may be far out of sight.
    let is_unsaved = move || !status.with(|status| status.can_save());
    let headline = move || {
        let changes = counted(settings.get().changes, "change");
        match days_since(settings.get()) {
            _ if is_unsaved() => "Changes are not being saved".into(),
            None => "No backup yet".into(),
            Some(0) => format!("{changes} since your last backup, today"),
            Some(days) => format!("{changes} since your last backup, {} ago", counted(days, "day")),
        }
    };
    let advice = if page::forgets_after_a_week() {
        "Safari may delete your units after seven days away. Tap Back up to see how to keep them."
    } else {
        "Units live only in this browser. A backup file also carries them to another device."
    };
    view! {
        <div class="backup-status">
            <Show when=move || is_unsaved() || is_due(settings.get())>
                <Icon path=icon::ALERT />
            </Show>
            <p>
                <strong>{headline}</strong>
                <span class="detail">{advice}</span>
            </p>
        </div>
    }
}

#[component]
pub fn BackupButton() -> impl IntoView {
    let is_open = RwSignal::new(false);
    let open = move || {
        page::ask_to_persist();
        is_open.set(true);
    };
    view! {
        <Button label="Back up" icon=icon::EXPORT class="large strong" on_press=open />
        <Dialog title="Back up" open=is_open on_close=move || is_open.set(false)>
            <WaysOut />
        </Dialog>
    }
}

#[component]
fn WaysOut() -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let settings = expect_context::<SettingsStore>();
    let saving = expect_context::<Saving>();
    let messages = expect_context::<Messages>();
    let copy = move || {
        spawn_local(async move {
            let text = backup_text(campaign, settings, saving).await;
            if page::copy(&text).await {
                mark_backed_up(settings);
                messages.say("Copied.");
            } else {
                messages.to_copy_by_hand.set(Some(text));
            }
        });
    };
    let export_spreadsheet = move || {
        let (ids, units): (Vec<_>, Vec<_>) = campaign
            .untracked(|campaign| campaign.units().map(|(id, unit)| (id, unit.clone())).unzip());
        spawn_local(async move {
            let mut export = Export::new(&units);
            let mut time_slicer = TimeSlicer::new();
            for (id, unit) in ids.into_iter().zip(&units) {
                export.add(Some(id), unit);
                if time_slicer.is_spent() {
                    time_slicer.rest().await;
                }
            }
            page::save_file(&format!("tall-order-units-{}.csv", page::today()), &export.finish())
                .await;
        });
    };
    let router = expect_context::<Router>();
    let print_cards =
        move || router.go(Screen::Print, Params::default().with(Param::Sheet, &Sheet::Cards));
    let is_newer = move || saving.status.with(|status| status.newer);

    view! {
        <BackupStatus />
        <p class="note">
            "A backup is one file with your units, and every campaign’s encounters, fight and house rules. A spreadsheet has only the units: edit it and import it to change them."
        </p>
        <div class="buttons">
            <ExportButton class="primary" />
            <Show when=move || !is_newer()>
                <Button label="Copy it as text" icon=icon::COPY on_press=copy />
                <Button
                    label="Export units as a spreadsheet"
                    icon=icon::GRID
                    on_press=export_spreadsheet
                />
                <Button label="Print stat cards" icon=icon::PRINT on_press=print_cards />
            </Show>
            <Show when=move || saving.status.with(|status| !status.damaged.is_empty())>
                <DamagedTextButton />
            </Show>
        </div>
        <Show when=page::forgets_after_a_week>
            <h3 class="caption">"In Safari"</h3>
            <p class="note">
                "Safari deletes a site’s storage after seven days of use without a visit to it. An app on the Home Screen or in the Dock is exempt, but starts with empty storage of its own."
            </p>
            <p class="note">
                "To move in: export a backup here. Tap Safari’s Share button, then Add to Home Screen or Add to Dock. Open Tall Order from there, and choose Units, then Import."
            </p>
        </Show>
    }
}
