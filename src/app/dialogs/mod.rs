//! Whatever opens over a screen. One dialog is open at a time.

pub mod backup;
pub mod fight;
pub mod fighter;
pub mod grid;
pub mod import;
pub mod pick;
mod restore;
pub mod share;
mod spreadsheet;

use super::notices;
use super::prelude::*;

pub fn host() -> Piece {
    let (element, dialog) = (NodeRef::<leptos::html::Dialog>::new(), app().dialog);
    effect(move || match (element.get(), dialog.read().is_some()) {
        (Some(element), true) if !element.open() => drop(element.show_modal()),
        (Some(element), false) => element.close(),
        _ => {}
    });
    let content = live(move || {
        let Some(open) = dialog.get() else { return ().erase() };
        live(move || {
            view! {
                <div class=if open.wide { "sheet wide" } else { "sheet" }>
                    <div class="section-head">
                        <h2 id="dialog-title">{open.title.clone()}</h2>
                        {Button::new("Close", || app().close()).only_icon(icon::CLOSE).class("plain").view()}
                    </div>
                    {untrack(&*open.body)}
                </div>
            }
            .erase()
        })
    });
    let on_backdrop = move |event: leptos::ev::MouseEvent| {
        if event.target() == event.current_target() {
            app().close();
        }
    };
    // The event arrives late, by when another dialog may have opened.
    let on_close = move |_| {
        if element.get().is_some_and(|element| !element.open()) {
            app().close();
        }
    };
    view! {
        <dialog aria-labelledby="dialog-title" node_ref=element on:click=on_backdrop on:close=on_close>
            {content}
            {notices::toast(true)}
        </dialog>
    }
    .erase()
}
