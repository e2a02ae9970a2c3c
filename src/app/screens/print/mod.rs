use leptos::prelude::*;

#[component]
pub fn PrintScreen() -> impl IntoView {
    view! { <div class="screen"></div> }
}
