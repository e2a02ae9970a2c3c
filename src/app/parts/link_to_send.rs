use leptos::prelude::*;
use tall_order::formats::link::share::SharePayload;
use tall_order::formats::link::{Link, share};

use crate::app::platform::address;
use crate::app::stores::Messages;
use crate::app::ui::{Button, QrCode, TextToCopy, icon};

/// A link to send: as a QR code where it fits, and as text to copy.
#[component]
pub fn LinkToSend(link: Link) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let address = StoredValue::new(format!("{}{}", address::base(), share::sealed(link)));
    view! {
        <div class="sendable">
            <QrCode address=address.get_value() />
            <div class="stack">
                <TextToCopy label="The link" text=address.get_value() />
                <Button
                    label="Copy the link"
                    icon=icon::COPY
                    class="primary"
                    on_press=move || messages.copy(address.get_value())
                />
            </div>
        </div>
    }
}

/// A link that carries units.
#[component]
pub fn SharedUnitsLink(payload: SharePayload) -> impl IntoView {
    let about = if payload.lacks_notes {
        "The notes are too long for a link, and are left out. A backup carries everything."
    } else {
        "Whoever opens this link can look it over, and save it."
    };
    view! {
        <p class="note">{about}</p>
        <LinkToSend link=payload.link() />
    }
}
