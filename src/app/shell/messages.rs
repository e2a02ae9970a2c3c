//! Passing messages: toasts, speech for screen readers, and text to copy by hand.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use tall_order::campaign::Reversal;
use tall_order::notation::words::in_reading_order;

use crate::app::stores::{CampaignStore, Messages, Router, Saving};
use crate::app::ui::{Button, Dialog, TextToCopy};

const TOAST_MS: u32 = 7000;
/// Long enough for a screen reader to hear one result, not one for each keystroke.
const SETTLE_MS: u32 = 700;

pub fn hide_toasts_in_time() {
    let toast = expect_context::<Messages>().toast;
    // Each run drops the timer of the run before.
    Effect::new(move |_| toast.get().map(|_| Timeout::new(TOAST_MS, move || toast.set(None))));
}

/// A toast goes with its screen, unless it came with the move to the new one.
pub fn hide_toasts_on_leaving() {
    let toast = expect_context::<Messages>().toast;
    let opened = expect_context::<Router>().opened;
    Effect::watch(
        move || (opened.get().0, toast.get()),
        move |(screen, shown), before, _| {
            if let Some((screen_before, shown_before)) = before
                && screen != screen_before
                && shown == shown_before
            {
                toast.set(None);
            }
        },
        false,
    );
}

#[component]
pub fn Toast() -> impl IntoView {
    let messages = expect_context::<Messages>();
    let campaign = expect_context::<CampaignStore>();
    let status = expect_context::<Saving>().status;
    let toast = move || {
        let toast = messages.toast.get()?;
        let undo = move || campaign.reverse(Reversal::Undo);
        // One that offers Undo reports a change, and so must say if that was not saved.
        let is_unsaved = toast.offers_undo && !status.with(|status| status.can_save());
        Some(view! {
            <div class="toast">
                {in_reading_order(&toast.text)} {is_unsaved.then_some(" This is not saved.")}
                {toast.offers_undo.then(|| view! { <Button label="Undo" on_press=undo /> })}
            </div>
        })
    };
    view! { <div role="status">{toast}</div> }
}

#[component]
pub fn Announcer() -> impl IntoView {
    let announcement = expect_context::<Messages>().announcement;
    let spoken = RwSignal::new(String::new());
    Effect::new(move |_| {
        let text = announcement.get();
        Timeout::new(SETTLE_MS, move || spoken.set(text))
    });
    view! {
        <div class="unseen" id="announcer" role="status">
            {spoken}
        </div>
    }
}

#[component]
pub fn CopyByHand() -> impl IntoView {
    let text = expect_context::<Messages>().to_copy_by_hand;
    view! {
        <Dialog
            title="Copy this text"
            open=move || text.with(Option::is_some)
            on_close=move || text.set(None)
        >
            <TextToCopy label="Text" text=move || text.get().unwrap_or_default() />
        </Dialog>
    }
}
