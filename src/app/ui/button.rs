//! Buttons. A disabled one has `aria-disabled`, which, unlike `disabled`, keeps the keyboard's focus.

use leptos::prelude::*;

use super::Icon;

#[component]
pub fn Button(
    #[prop(into)] on_press: Callback<()>,
    /// What it says, before any children.
    #[prop(optional, into)]
    label: Option<Signal<String>>,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] class: &'static str,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
    /// Its name for a screen reader, where what it shows is not enough.
    #[prop(optional, into)]
    spoken: Option<Signal<String>>,
    /// Quick taps each count, as on a stepper.
    #[prop(optional)]
    repeats: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let is_disabled = move || disabled.is_some_and(|disabled| disabled.get());
    view! {
        <button
            type="button"
            class=class
            aria-label=spoken
            aria-pressed=pressed.map(|pressed| move || pressed.get().to_string())
            aria-disabled=disabled.map(|disabled| move || disabled.get().then_some("true"))
            data-repeats=repeats
            on:click=move |_| {
                if !is_disabled() {
                    on_press.run(());
                }
            }
        >
            {icon.map(|path| view! { <Icon path /> })}
            {label}
            {children.map(|children| children())}
        </button>
    }
}

/// A square button whose label is only spoken.
#[component]
pub fn IconButton(
    #[prop(into)] on_press: Callback<()>,
    #[prop(into)] label: Signal<String>,
    icon: &'static str,
    /// It has no border.
    #[prop(optional)]
    plain: bool,
    #[prop(optional, into)] disabled: Signal<bool>,
    #[prop(optional)] repeats: bool,
) -> impl IntoView {
    let class = if plain { "square plain" } else { "square" };
    view! { <Button on_press icon class disabled repeats spoken=label /> }
}
