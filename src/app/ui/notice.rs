use leptos::prelude::*;
use tall_order::notation::words::in_reading_order;

use super::{Icon, icon};

/// A lasting message across the top of a screen. Its children are its buttons.
#[component]
pub fn Notice(
    #[prop(into)] message: String,
    /// A screen reader says it at once.
    #[prop(optional)]
    urgent: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="notice" role=urgent.then_some("alert")>
            <Icon path=icon::ALERT />
            <span class="message">{in_reading_order(&message)}</span>
            <div class="buttons">{children.map(|children| children())}</div>
        </div>
    }
}
