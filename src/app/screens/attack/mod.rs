use leptos::prelude::*;

#[component]
pub fn AttackScreen() -> impl IntoView {
    view! { <div class="screen"></div> }
}
