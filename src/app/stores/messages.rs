//! What the app has to tell the GM just now.

use leptos::task::spawn_local;
use tall_order::rules::Rule;

use crate::app::platform::lasting::Lasting;
use crate::app::platform::page;

#[derive(Clone, PartialEq)]
pub struct Toast {
    pub text: String,
    pub offers_undo: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Messages {
    pub toast: Lasting<Option<Toast>>,
    /// What a screen reader hears next.
    pub announcement: Lasting<String>,
    /// The rule whose origin tag was tapped.
    pub explaining: Lasting<Option<Rule>>,
    /// Text that the browser would not put on the clipboard.
    pub to_copy_by_hand: Lasting<Option<String>>,
}

impl Messages {
    pub fn say(self, text: impl Into<String>) {
        self.toast.set(Some(Toast { text: text.into(), offers_undo: false }));
    }

    pub fn offer_undo(self, text: impl Into<String>) {
        self.toast.set(Some(Toast { text: text.into(), offers_undo: true }));
    }

    /// After another change, a toast's Undo would undo that one instead of its own.
    pub fn withdraw_undo(self) {
        if self.toast.with_untracked(|toast| toast.as_ref().is_some_and(|toast| toast.offers_undo))
        {
            self.toast.set(None);
        }
    }

    pub fn copy(self, text: String) {
        let copying = page::copy(&text);
        spawn_local(async move {
            if copying.await { self.say("Copied.") } else { self.to_copy_by_hand.set(Some(text)) }
        });
    }
}
