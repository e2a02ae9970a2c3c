//! A row that opens to show more.

use leptos::html::Details;
use leptos::prelude::*;

use super::{Icon, icon};
use crate::app::platform::page;

#[component]
pub fn Fold(
    title: &'static str,
    /// Sums up what is inside.
    #[prop(optional, into)]
    summary: Signal<String>,
    /// It opens whenever this becomes true, as when it holds an error.
    #[prop(optional, into)]
    open: Signal<bool>,
    /// Told when the GM opens or closes it.
    #[prop(optional, into)]
    on_toggle: Option<Callback<bool>>,
    #[prop(optional)] class: &'static str,
    /// Follows the children. It is in the page even while folded, as named results must be.
    #[prop(optional, into)]
    always: ViewFn,
    /// Built only once it opens.
    children: ChildrenFn,
) -> impl IntoView {
    let details = NodeRef::<Details>::new();
    let is_open = RwSignal::new(open.get_untracked());
    Effect::new(move || {
        if open.get() {
            is_open.set(true);
        }
    });
    let toggle = move |event: leptos::ev::MouseEvent| {
        event.prevent_default();
        is_open.update(|is_open| *is_open = !*is_open);
        if let Some(on_toggle) = on_toggle {
            on_toggle.run(is_open.get());
        }
        // A fold at the foot of a column would otherwise open out of sight.
        request_animation_frame(move || {
            if let Some(details) = details.try_get_untracked().flatten() {
                page::reveal(&details);
            }
        });
    };
    // The browser opens it by itself to show text that is searched for.
    let follow = move |_| {
        if let Some(details) = details.try_get_untracked().flatten() {
            is_open.set(details.open());
        }
    };

    view! {
        <details class=format!("fold {class}") node_ref=details open=is_open on:toggle=follow>
            <summary on:click=toggle>
                <span class="fold-title">{title}</span>
                <span class="fold-gist">{summary}</span>
                <Icon path=icon::DOWN />
            </summary>
            <div class="folded">
                <Show when=move || is_open.get()>{children()}</Show>
                {always.run()}
            </div>
        </details>
    }
}
