use leptos::prelude::*;

#[component]
pub fn RulesScreen() -> impl IntoView {
    view! { <div class="screen"></div> }
}
