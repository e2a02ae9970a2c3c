//! Getting everything out: the backup file, the spreadsheet, and the reminder to make them.

use tall_order::formats::sheet::Export;
use tall_order::formats::{backup, save};

use crate::app::browser::pace::Pace;
use crate::app::browser::{chance, page};
use crate::app::prelude::*;

const MINUTES_A_DAY: u32 = 24 * 60;

fn days_since_backup() -> Option<u32> {
    Some(
        chance::minutes_since_1970().saturating_sub(app().settings.get().backed_up?)
            / MINUTES_A_DAY,
    )
}

/// After real work, or a little work and a long time. It is only ever a dot and a line.
pub fn is_due() -> bool {
    let changes = app().settings.get().changes;
    changes >= 25 || (changes > 0 && days_since_backup().is_some_and(|days| days >= 7))
}

pub fn status() -> Piece {
    let changes = counted(app().settings.get().changes, "change");
    let headline = match days_since_backup() {
        None => "No backup yet".into(),
        Some(0) => format!("{changes} since your last backup, today"),
        Some(days) => format!("{changes} since your last backup, {} ago", counted(days, "day")),
    };
    let advice = match page::forgets_after_a_week() {
        true => {
            "Safari may delete your units after seven days away. Tap Back up to see how to keep them."
        }
        false => {
            "Units live only in this browser. A backup file also carries them to another device."
        }
    };
    group(
        "backup-status",
        vec![
            is_due().then(|| icon(icon::ALERT)).erase(),
            group("who", vec![text("strong", headline), text("detail", advice)]),
        ],
    )
}

async fn backup_text() -> String {
    let (table, mut entries) = (app().history.read_untracked().campaign.clone(), Vec::new());
    let mut keys = table.keys().into_iter();
    Pace::new()
        .repeat(&mut || {
            keys.next().map(|key| entries.extend(backup::entry(&table.get(key)))).is_some()
        })
        .await;
    app().set_settings(|settings| {
        (settings.backed_up, settings.changes) = (Some(chance::minutes_since_1970()), 0)
    });
    entries.push((save::SETTINGS.into(), app().settings.get_untracked().text()));
    entries.extend(
        app()
            .storage
            .read_untracked()
            .damaged
            .iter()
            .map(|(name, text)| backup::damaged_entry(name, text)),
    );
    backup::write(&entries)
}

pub fn export() {
    leptos::task::spawn_local(async {
        page::download(
            &format!("tall-order-{}.json", page::today()),
            backup_text().await.as_bytes(),
        );
    });
}

fn export_spreadsheet() {
    let units: Vec<Arc<Unit>> =
        app().table(|table| table.units().map(|(_, unit)| unit.clone()).collect());
    leptos::task::spawn_local(async move {
        let (mut export, mut left) = (Export::new(&units), units.iter());
        Pace::new().repeat(&mut || left.next().map(|unit| export.add(unit)).is_some()).await;
        page::download(&format!("tall-order-units-{}.csv", page::today()), &export.finish());
    });
}

pub fn damaged_button() -> Piece {
    let download = || {
        let text: String = app()
            .storage
            .read()
            .damaged
            .iter()
            .map(|(name, text)| format!("{name}\n{text}\n\n"))
            .collect();
        page::download("tall-order-unreadable.txt", text.as_bytes());
    };
    Button::new("Download the unreadable text", download).view()
}

pub fn open() {
    page::ask_to_persist();
    app().open("Back up", || {
        let copy = || leptos::task::spawn_local(async { page::copy(backup_text().await) });
        let mut buttons = vec![
            Button::new("Export backup", export).icon(icon::EXPORT).class("primary").view(),
            Button::new("Copy it as text", copy).icon(icon::COPY).view(),
            Button::new("Export units as a spreadsheet", export_spreadsheet).icon(icon::GRID).view(),
        ];
        buttons.extend((!app().storage.read().damaged.is_empty()).then(damaged_button));
        let on_ios = page::forgets_after_a_week().then(|| {
            vec![
                caption("On an iPad or iPhone"),
                note("Safari deletes a site’s storage after seven days of use without a visit to it. An app on the Home Screen is exempt, but starts with empty storage of its own."),
                note("To move in: export a backup here. Tap Safari’s Share button, then Add to Home Screen. Open Tall Order from there, and choose Units, then Import."),
            ]
        });
        let about = note("A backup is one file with your units, the fight, and your house rules and tables.");
        vec![live(status), about, group("buttons", buttons), on_ios.erase()].erase()
    });
}
