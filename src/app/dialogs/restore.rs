//! A backup's preview, and the choice to merge it or to replace everything with it.

use tall_order::formats::backup::Backup;

use super::import::{NO_ROOM, refusal, will_fit};
use crate::app::prelude::*;

pub fn preview(backup: Arc<Backup>) -> Piece {
    let tally = app().table(|table| backup.compare(table));
    let refused = RwSignal::new(false);
    let button = |label, replace: bool| {
        let backup = backup.clone();
        Button::new(label, move || {
            leptos::task::spawn_local(restore(backup.clone(), replace, refused))
        })
    };
    let holds = format!(
        "This backup has {}, {} in the fight, and {} house rules.",
        counted(tally.new + tally.changed + tally.same, "unit"),
        tally.fighters,
        if tally.house_rules { "its own" } else { "the default" },
    );
    let merging = format!(
        "Merge adds {}, overwrites {} of yours that differ, and keeps the rest. It takes the fight and house rules only if you have none.",
        counted(tally.new, "unit"),
        tally.changed
    );
    let replacing = format!(
        "Replace also removes {} of yours, and takes its fight and house rules in place of yours. Either can be undone.",
        counted(tally.missing, "unit")
    );
    let damaged = (!backup.damaged.is_empty()).then(|| {
        let names: Vec<&str> = backup.damaged.iter().take(5).map(String::as_str).collect();
        notice(
            &format!(
                "{} could not be read, and will be left out: {}.",
                counted(backup.damaged.len(), "record"),
                names.join(", ")
            ),
            Vec::new(),
        )
    });
    let parts = vec![
        text("strong", holds),
        note(merging),
        note(replacing),
        damaged.erase(),
        when(move || refused.get(), || refusal(NO_ROOM.into())),
        group(
            "buttons",
            vec![
                button("Merge", false).class("primary").view(),
                button("Replace everything", true).view(),
            ],
        ),
    ];
    group("stack", parts)
}

async fn restore(backup: Arc<Backup>, replace: bool, refused: RwSignal<bool>) {
    let records = backup.records_for(&app().history.read_untracked().campaign, replace);
    if !will_fit(&mut records.iter().cloned()).await {
        refused.try_set(true);
    } else if app().act(|change| change.restore(&records)).is_some() {
        if let Some(saved) = backup.settings.filter(|_| replace) {
            app().set_settings(|settings| {
                (settings.rules, settings.system) = (saved.rules, saved.system)
            });
        }
        app().close();
        app().offer_undo("Restored the backup.");
    }
}
