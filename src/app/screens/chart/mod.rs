use leptos::prelude::*;

#[component]
pub fn ChartScreen() -> impl IntoView {
    view! { <div class="screen"></div> }
}
