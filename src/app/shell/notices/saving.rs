//! What the GM must be told about saving.

use leptos::prelude::*;
use tall_order::campaign::Reversal;
use tall_order::formats::save::journal::Recovery;
use tall_order::notation::words::counted;
use tall_order::saving::Status;

use crate::app::parts::backup::{DamagedTextButton, ExportButton};
use crate::app::platform::page;
use crate::app::stores::{CampaignStore, Saving, SettingsStore};
use crate::app::ui::{Button, Notice};

/// A dialog covers the page's notices, so it has a short one of its own.
#[component]
pub fn NotSaving() -> impl IntoView {
    let status = expect_context::<Saving>().status;
    view! {
        <Show when=move || !status.with(Status::can_save)>
            <p class="notice not-saving">"Changes are not being saved."</p>
        </Show>
    }
}

#[component]
pub fn SavingFailure() -> impl IntoView {
    let status = expect_context::<Saving>().status;
    let campaign = expect_context::<CampaignStore>();
    Effect::new(move || {
        let has_changes = campaign.peek(Reversal::Undo).is_some();
        page::warn_of_unsaved(
            status.with(|status| {
                status.full || status.writing || (has_changes && !status.can_save())
            }),
        );
    });
    view! {
        <Show when=move || status.with(|status| status.blocked)>
            <Notice
                urgent=true
                message="This browser is blocking storage, so changes are not saved and last only until this tab closes."
            >
                <ExportButton />
            </Notice>
        </Show>
        <Show when=move || status.with(|status| status.newer)>
            <Notice
                urgent=true
                message="Your save is from a newer version of Tall Order. It is untouched, and changes made here are not saved."
            >
                <Button label="Update the app" on_press=page::update />
                <Button label="Download the save" on_press=page::rescue />
            </Notice>
        </Show>
        <Show when=move || status.with(|status| status.full)>
            <Notice
                urgent=true
                message="Not saved: this browser’s storage is full. Export a backup, then delete some units."
            >
                <ExportButton />
            </Notice>
        </Show>
    }
}

#[component]
pub fn DamageNotice() -> impl IntoView {
    let status = expect_context::<Saving>().status;
    let settings = expect_context::<SettingsStore>();
    let damaged = move || status.with(|status| status.damaged.len() as u32);
    let is_news = move || damaged() > 0 && damaged() != settings.get().damage_seen;
    let dismiss = move || settings.update(|settings| settings.damage_seen = damaged());
    let message = move || {
        let parts = counted(damaged(), "part");
        format!(
            "{parts} of your save could not be read. The rest is loaded, and the original text is kept."
        )
    };
    view! {
        <Show when=is_news>
            <Notice urgent=true message=message()>
                <DamagedTextButton />
                <Button label="Dismiss" on_press=dismiss />
            </Notice>
        </Show>
    }
}

/// A change that was cut short, or that gave way to another tab's.
#[component]
pub fn LostChangeNotice() -> impl IntoView {
    let saving = expect_context::<Saving>();
    let message = Memo::new(move |_| saving.status.with(lost_change));
    let dismiss = move || saving.dismiss_notices();
    move || {
        let message = message.get()?;
        Some(view! {
            <Notice urgent=true message>
                <Button label="Dismiss" on_press=dismiss />
            </Notice>
        })
    }
}

fn lost_change(status: &Status) -> Option<&'static str> {
    match status.cut_short {
        Some(Recovery::Partial) => Some(
            "A change was cut short while storage was nearly full, and only part of it was saved. Check your units and your fight.",
        ),
        Some(Recovery::TakenBack) => Some(
            "A change was cut short before it was saved, so everything is as it was before that change.",
        ),
        _ if status.dropped => Some(
            "A change here was not saved for lack of room, and another tab has since changed the same thing. The other tab’s change was kept.",
        ),
        _ => None,
    }
}
