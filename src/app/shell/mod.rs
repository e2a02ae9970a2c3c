//! What surrounds every screen: the header, notices, toasts and the keys.

mod campaigns;
mod header;
mod messages;
mod notices;
mod rule_dialog;
mod rule_set_choices;
mod rules_menu;
mod share;

use leptos::ev;
use leptos::prelude::*;
use tall_order::campaign::Reversal;
use tall_order::text::Label;
use wasm_bindgen::JsCast;

use self::header::Header;
use self::messages::{Announcer, CopyByHand, Toast, hide_toasts_in_time, hide_toasts_on_leaving};
use self::notices::{NotSaving, Notices};
use self::rule_dialog::RuleDialog;
use super::platform::lasting::LastingMemo;
use super::platform::{page, taps};
use super::screens::CurrentScreen;
use super::stores::{CampaignStore, Router, SettingsStore};
use super::ui::DialogFooter;

#[component]
pub fn Shell() -> impl IntoView {
    let router = expect_context::<Router>();
    let settings = expect_context::<SettingsStore>();
    let campaign = expect_context::<CampaignStore>();
    router.keep_address();
    router.follow_campaign();
    page::started();
    taps::stop_double_taps();
    hide_toasts_in_time();
    hide_toasts_on_leaving();
    window_event_listener(ev::keydown, move |event| {
        if !untrack(|| router.is_players_view()) {
            undo_keys(campaign, &event);
        }
    });
    provide_context(DialogFooter(ViewFn::from(|| {
        view! {
            <NotSaving />
            <Toast />
        }
    })));

    let device_settings =
        LastingMemo::new(move || (settings.get().theme, settings.get().stay_awake));
    Effect::new(move || {
        let (theme, stay_awake) = device_settings.get();
        page::apply_settings(&theme.to_string(), stay_awake);
    });
    Effect::new(move || {
        document().set_title(&format!("{} · Tall Order", router.opened.get().0.label()))
    });

    view! {
        <Header />
        <main>
            <Notices />
            <CurrentScreen />
        </main>
        <RuleDialog />
        <CopyByHand />
        <div class="page-toast">
            <Toast />
        </div>
        <Announcer />
    }
}

/// A field with typing in it keeps the browser's own undo.
fn undo_keys(campaign: CampaignStore, event: &ev::KeyboardEvent) {
    let field = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    let is_typing = field.is_some_and(|field| field.has_attribute("data-typing"));
    if is_typing || event.alt_key() || !(event.ctrl_key() || event.meta_key()) {
        return;
    }
    let reversal = match (event.key().to_ascii_lowercase().as_str(), event.shift_key()) {
        ("z", false) => Reversal::Undo,
        ("z", true) | ("y", _) => Reversal::Redo,
        _ => return,
    };
    campaign.reverse(reversal);
    event.prevent_default();
}
