use leptos::prelude::*;

#[component]
pub fn FightScreen() -> impl IntoView {
    view! { <div class="screen"></div> }
}
