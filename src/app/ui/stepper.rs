use leptos::prelude::*;

use super::{Binding, IconButton, TextField, icon};

/// A whole number to type, or to step up and down.
#[component]
pub fn Stepper(
    #[prop(into)] label: String,
    binding: Binding,
    #[prop(optional)] least: i32,
) -> impl IntoView {
    let step = move |by: i32| {
        let shown: Option<i32> = binding.value.read().trim().parse().ok();
        // Lowering a number that is already below the least would raise it.
        if by < 0 && shown.is_some_and(|shown| shown < least) {
            return;
        }
        let now = shown.unwrap_or(0);
        binding.choose(&now.saturating_add(by).max(least).to_string());
    };
    let lower = format!("Lower: {label}");
    let raise = format!("Raise: {label}");
    view! {
        <div class="stepper">
            <IconButton label=lower icon=icon::MINUS repeats=true on_press=move || step(-1) />
            <TextField label binding class="unlabeled" unsigned={least >= 0} />
            <IconButton label=raise icon=icon::PLUS repeats=true on_press=move || step(1) />
        </div>
    }
}
