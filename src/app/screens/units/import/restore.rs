//! A backup's preview, and the choice to merge it or to replace everything with it.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::campaign::{ChangeKind, Reversal};
use tall_order::formats::backup::Backup;
use tall_order::formats::merge::MergeOptions;
use tall_order::notation::words::counted;
use tall_order::text::Label;

use crate::app::stores::{CampaignStore, Messages, NO_ROOM, SettingsStore, will_fit};
use crate::app::ui::{Binding, Button, Checkbox, ErrorText, Notice};

const NAMES_SHOWN: usize = 40;

fn named(names: &[String]) -> String {
    let shown: Vec<_> =
        names.iter().take(NAMES_SHOWN).map(|name| format!("\u{2068}{name}\u{2069}")).collect();
    let more =
        names.len().checked_sub(NAMES_SHOWN + 1).map(|more| format!(" and {} more", more + 1));
    shown.join(", ") + &more.unwrap_or_default()
}

#[component]
pub fn Restore(backup: Arc<Backup>, on_done: Callback<()>) -> impl IntoView {
    let (campaign, settings) =
        (expect_context::<CampaignStore>(), expect_context::<SettingsStore>());
    let messages = expect_context::<Messages>();
    let tally = campaign.untracked(|campaign| backup.compare(campaign));
    let options = RwSignal::new(campaign.untracked(|campaign| backup.usual_merge(campaign)));
    let own = untrack(|| (settings.rules.get(), settings.system.get()));
    let theirs = backup.settings.map(|it| (it.rules, it.system)).filter(|theirs| *theirs != own);
    // A fight makes sense only under the rules that it was played by.
    let takes_settings = RwSignal::new(
        options.get_untracked().fight || campaign.untracked(|campaign| campaign.units().len() == 0),
    );
    let damaged = (!backup.damaged.is_empty()).then(|| {
        let count = counted(backup.damaged.len(), "record");
        view! {
            <Notice message=format!(
                "{count} could not be read, and will be left out: {}.",
                named(&backup.damaged),
            ) />
        }
    });
    let (backup, refusal) = (StoredValue::new(backup), RwSignal::new(None));
    let is_saving = RwSignal::new(false);
    let (has_fight, has_house) = (tally.fighters > 0, tally.has_house_rules);

    let restore = move |options: MergeOptions, takes_settings: bool| {
        let records =
            campaign.untracked(|campaign| backup.read_value().records_for(campaign, options));
        let wanted = theirs.filter(|_| takes_settings);
        let outcome = match (has_fight && !options.fight, has_house && !options.house) {
            (false, false) => "Restored the backup.",
            (true, false) => "Restored the backup, without its fight.",
            (false, true) => "Restored the backup, without its house rules.",
            (true, true) => "Restored the backup, without its fight or house rules.",
        };
        is_saving.set(true);
        spawn_local(async move {
            if !will_fit(records.clone()).await || refusal.is_disposed() {
                refusal.try_set(Some(NO_ROOM.into()));
            } else if campaign
                .act_whole(|change| change.restore_with(&records, [own, wanted.unwrap_or(own)]))
                .await
                .is_some()
            {
                settings.update(|it| (it.rules, it.system) = wanted.unwrap_or(own));
                match campaign.next_to(Reversal::Undo) {
                    Some(ChangeKind::RestoredBackup(_)) => messages.offer_undo(outcome),
                    // It changed nothing.
                    _ => messages.say(outcome),
                }
                on_done.try_run(());
            }
            is_saving.try_set(false);
        });
    };
    let tick = move |label, name, part: fn(&mut MergeOptions) -> &mut bool| {
        let binding = Binding::flag(
            name,
            move || *part(&mut options.get()),
            move |on| *part(&mut options.write()) = on,
        );
        view! { <Checkbox label binding /> }
    };
    let differing = (!tally.differing.is_empty()).then(|| {
        view! {
            {tick("Overwrite mine where they differ", "differing", |it| &mut it.differing)}
            <p class="note">"These differ: "{named(&tally.differing)}"."</p>
        }
    });
    let namesakes = (!tally.namesakes.is_empty()).then(|| {
        view! { <p class="note">"You will have two versions of: "{named(&tally.namesakes)}"."</p> }
    });
    let their_settings = theirs.map(|(rules, system)| {
        let binding = Binding::flag(
            "settings",
            move || takes_settings.get(),
            move |on| takes_settings.set(on),
        );
        view! {
            <Checkbox label="Take its rule set and measures" binding />
            <p class="note">
                {format!(
                    "It uses {} and {} measures.",
                    rules.label(),
                    system.label().to_lowercase(),
                )}
            </p>
        }
    });
    let holds = format!(
        "This backup has {}, {}, {} in the fight or party, and {} house rules.",
        counted(tally.units, "unit"),
        counted(tally.encounters, "encounter"),
        tally.fighters,
        if has_house { "its own" } else { "the default" },
    );

    view! {
        <p>
            <strong>{holds}</strong>
        </p>
        {damaged}
        <div>
            <p>
                {format!("Merge adds {}, and keeps the rest of yours.", counted(tally.new, "unit"))}
            </p>
            {namesakes}
            {differing}
            {has_fight
                .then(|| tick(
                    "Take its fight and party in place of mine",
                    "fight",
                    |it| &mut it.fight,
                ))}
            {has_house
                .then(|| tick(
                    "Take its house rules in place of mine",
                    "house",
                    |it| &mut it.house,
                ))}
            {their_settings}
        </div>
        <p>
            {format!(
                "Replace takes all of it, and removes {} of yours. Either can be undone.",
                counted(tally.missing, "unit"),
            )}
        </p>
        <div role="alert">
            <ErrorText name="import" message=refusal />
        </div>
        <div class="buttons">
            <Button
                label="Merge"
                class="primary"
                disabled=is_saving
                on_press=move || restore(options.get(), takes_settings.get())
            />
            <Button
                label="Replace everything"
                disabled=is_saving
                on_press=move || restore(MergeOptions::EVERYTHING, true)
            />
        </div>
    }
}
