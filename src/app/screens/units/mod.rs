use leptos::prelude::*;

#[component]
pub fn UnitsScreen() -> impl IntoView {
    view! { <div class="screen"></div> }
}
