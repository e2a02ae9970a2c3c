//! The interface's icons. `build.rs` writes their outlines.

use leptos::prelude::*;
use tall_order::rules::Role;

include!(concat!(env!("OUT_DIR"), "/icons.rs"));

pub fn of_role(role: Role) -> &'static str {
    role.pick(SWORD, SHIELD)
}

#[component]
pub fn Icon(path: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 240 240" aria-hidden="true">
            <path d=path />
        </svg>
    }
}
