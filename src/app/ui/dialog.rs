//! A modal dialog. Its children exist only while it is open.

use leptos::html;
use leptos::prelude::*;

use super::field::new_element_id;
use super::{IconButton, icon};
use crate::app::platform::{address, page};

/// Context: what every dialog ends with. A dialog covers the page, so it repeats the page's toast.
#[derive(Clone)]
pub struct DialogFooter(pub ViewFn);

#[component]
pub fn Dialog(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] open: Signal<bool>,
    #[prop(into)] on_close: Callback<()>,
    #[prop(optional)] wide: bool,
    /// Closing it loses unsaved work, so a tap beside it does not.
    #[prop(optional)]
    holds_work: bool,
    children: ChildrenFn,
) -> impl IntoView {
    view! {
        <Show when=move || open.get()>
            <Modal title on_close wide holds_work body=children.clone() />
        </Show>
    }
}

#[component]
fn Modal(
    title: Signal<String>,
    on_close: Callback<()>,
    wide: bool,
    holds_work: bool,
    body: ChildrenFn,
) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    let title_id = new_element_id();
    Effect::new(move || {
        if let Some(element) = element.get() {
            let _ = element.show_modal();
            address::catch_back();
            mark_body();
        }
    });
    // Closing it before it is removed gives the focus back to what opened it.
    on_cleanup(move || {
        if let Some(element) = element.try_get_untracked().flatten() {
            element.close();
        }
        mark_body();
    });
    let is_mounted = StoredValue::new(());
    let close = move || {
        if !is_mounted.is_disposed() {
            on_close.run(());
        }
    };

    view! {
        <dialog
            class:wide=wide
            aria-labelledby=title_id.clone()
            node_ref=element
            on:close=move |_| close()
            on:click=move |event| {
                if !holds_work && event.target() == event.current_target() {
                    close();
                }
            }
        >
            <div class="sheet">
                <div class="sheet-head">
                    <h2 id=title_id.clone()>{title}</h2>
                    <IconButton label="Close" icon=icon::CLOSE plain=true on_press=close />
                </div>
                {body()}
            </div>
            {use_context::<DialogFooter>().map(|footer| footer.0.run())}
        </dialog>
    }
}

/// Tells the styles whether a dialog is open. A `:has()` on the body would be checked again after
/// every change to the page.
fn mark_body() {
    if let Some(body) = document().body() {
        let _ = body.toggle_attribute_with_force("data-has-dialog", page::top_dialog().is_some());
    }
}
