//! Lasting notices: about saving, and about the link that is open.

use leptos::prelude::*;
use tall_order::campaign::Reversal;
use tall_order::formats::link::share::ShareError;
use tall_order::formats::link::{Params, Screen, write_terms};
use tall_order::navigation::Route;
use tall_order::notation::words::counted;
use tall_order::rules::ActiveRules;
use tall_order::saving::Status;

use crate::app::parts::backup::{DamagedTextButton, ExportButton};
use crate::app::platform::page;
use crate::app::stores::{CampaignStore, Router, Saving, SettingsStore};
use crate::app::ui::{Button, ErrorText, Notice};

#[component]
pub fn Notices() -> impl IntoView {
    view! {
        <div class="notices pinned">
            <SavingFailure />
        </div>
        <div class="notices">
            <DamageNotice />
            <LinkNotices />
        </div>
    }
}

/// A dialog covers the page's notices, so it has a short one of its own.
#[component]
pub fn NotSaving() -> impl IntoView {
    let status = expect_context::<Saving>().status;
    view! {
        <Show when=move || !status.with(Status::is_saving)>
            <p class="notice not-saving">"Changes are not being saved."</p>
        </Show>
    }
}

#[component]
fn SavingFailure() -> impl IntoView {
    let (status, campaign) = (expect_context::<Saving>().status, expect_context::<CampaignStore>());
    Effect::new(move || {
        let has_changes =
            status.with(|status| status.full) || campaign.next_to(Reversal::Undo).is_some();
        page::warn_of_unsaved(has_changes && !status.with(Status::is_saving));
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
        <Show when=move || status.with(|status| status.full && !status.newer)>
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
fn DamageNotice() -> impl IntoView {
    let (status, settings) = (expect_context::<Saving>().status, expect_context::<SettingsStore>());
    let damaged = move || status.with(|status| status.damaged.len() as u32);
    view! {
        <Show when=move || ![0, settings.get().damage_seen].contains(&damaged())>
            <Notice
                urgent=true
                message=format!(
                    "{} of your save could not be read. The rest is loaded, and the original text is kept.",
                    counted(damaged(), "part"),
                )
            >
                <DamagedTextButton />
                <Button
                    label="Dismiss"
                    on_press=move || settings.update(|it| it.damage_seen = damaged())
                />
            </Notice>
        </Show>
    }
}

#[component]
fn LinkNotices() -> impl IntoView {
    let (router, campaign) = (expect_context::<Router>(), expect_context::<CampaignStore>());
    let use_mine = move || router.route.update(Route::use_own_house);
    let errors = move || {
        let notice = |(name, error): (String, tall_order::InputError)| {
            let message = Some(format!("The link’s “{name}”: {error}"));
            view! {
                <div class="notice">
                    <ErrorText name message />
                    <Button label="Use my house rules" on_press=use_mine />
                </div>
            }
        };
        router.term_errors.get().into_iter().map(notice).collect_view()
    };
    // Rules has a fuller notice of its own.
    let house_differs = move || {
        let (screen, shown) = (router.opened.get().0, router.active_rules.read());
        let what_matters = |active_rules: &ActiveRules| {
            let mut params = Params::default();
            write_terms(&mut params, active_rules, screen);
            params
        };
        screen != Screen::Rules
            && what_matters(&shown)
                != what_matters(&ActiveRules::new(shown.rules, campaign.house()))
    };
    view! {
        <Show when=move || router.route.with(|route| route.cut_off)>
            <Notice urgent=true message=ShareError::CutOff.to_string()>
                <Button
                    label="Dismiss"
                    on_press=move || router.route.update(|route| route.cut_off = false)
                />
            </Notice>
        </Show>
        {errors}
        <Show when=house_differs>
            <Notice message="This link is shown under its own house rules, which differ from yours.">
                <Button label="Use my house rules" on_press=use_mine />
            </Notice>
        </Show>
    }
}
