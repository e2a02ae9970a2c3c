//! A text field. What is being typed stays as typed, whatever the value makes of it.

use std::sync::atomic::{AtomicU32, Ordering};

use leptos::ev::FocusEvent;
use leptos::prelude::*;

use super::{Binding, Icon, icon};
use crate::app::platform::lasting::LastingMemo;

#[derive(Clone, PartialEq)]
struct Draft {
    text: String,
    /// The value that this typing left. If it changes for another reason, the draft is dropped.
    value: String,
    /// The value before the typing, which comes back if the typing is left bad.
    before: String,
    refusal: Option<String>,
}

/// What a field shows.
#[derive(PartialEq)]
struct FieldContents {
    text: String,
    is_draft: bool,
    message: Option<String>,
}

pub(super) fn new_element_id() -> String {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    format!("control-{}", NEXT.fetch_add(1, Ordering::Relaxed))
}

#[component]
pub fn TextField(
    #[prop(into)] label: Signal<String>,
    binding: Binding,
    /// `unlabeled` leaves the label to screen readers.
    #[prop(optional)]
    class: &'static str,
    /// Brings up the number pad, which has no minus key on iOS.
    #[prop(optional)]
    unsigned: bool,
    #[prop(optional)] multiline: bool,
    #[prop(optional, into)] placeholder: Option<Signal<String>>,
    /// A line under the field, while it has no message.
    #[prop(optional, into)]
    hint: Option<ViewFn>,
    /// Text that fails this test is handed over only on Enter, or on leaving the field.
    #[prop(default = |_| true)]
    is_complete: fn(&str) -> bool,
    /// Leaving it with bad text does not bring the old value back.
    #[prop(optional)]
    forgets_old_value: bool,
    /// Stands inside the box, after the text.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let draft = RwSignal::new(None::<Draft>);
    // The field may have been taken off the page while it had the focus.
    let value = move || binding.value.try_read().map(|value| String::clone(&value));
    let current = move || draft.try_get()?.filter(|draft| Some(&draft.value) == value().as_ref());
    let shown = LastingMemo::new(move || match current() {
        Some(draft) => FieldContents {
            text: draft.text,
            is_draft: true,
            message: draft.refusal.or(binding.error()),
        },
        None => {
            FieldContents { text: binding.value.get(), is_draft: false, message: binding.error() }
        }
    });
    let enter = move |text: String, hands_over: bool| {
        let Some(before) = current().map(|draft| draft.before).or_else(value) else { return };
        let refusal = if hands_over { binding.set(&text).err() } else { None };
        let refusal = refusal.map(|error| error.to_string());
        draft.try_set(value().map(|value| Draft { text, value, before, refusal }));
    };
    let leave = move |_| match current() {
        Some(left) if left.refusal.is_some() => {
            if !forgets_old_value {
                binding.choose(&left.before);
            }
            draft.try_set(value().map(|value| Draft { value, ..left }));
        }
        _ => drop(draft.try_set(None)),
    };

    let id = new_element_id();
    let about = format!("{id}-about");
    let attributes = view! {
        <{..}
            id=id.clone()
            name=binding.name
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            inputmode=if unsigned { "decimal" } else { "text" }
            placeholder=placeholder
            aria-describedby=about.clone()
            aria-invalid=move || shown.read().message.as_ref().map(|_| "true")
            data-typing=move || shown.read().is_draft
            prop:autocorrect=false
            prop:value=move || shown.read().text.clone()
            on:input=move |event| {
                let text = event_target_value(&event);
                enter(text.clone(), is_complete(&text));
            }
            on:change=move |event| {
                let text = event_target_value(&event);
                if !is_complete(&text) {
                    enter(text, true);
                }
            }
            on:blur=leave
        />
    };
    let input = if multiline {
        view! { <textarea rows="3" {..attributes}></textarea> }.into_any()
    } else {
        view! { <input type="text" {..attributes} /> }.into_any()
    };
    view! {
        <div class=format!("field {class}")>
            <label for=id>{label}</label>
            <div class="box">{input}{children.map(|children| children())}</div>
            <div class="about" id=about>
                <ErrorText name=binding.name message=move || shown.read().message.clone() />
                {hint.map(|hint| view! { <div class="hint">{hint.run()}</div> })}
            </div>
        </div>
    }
}

/// A message about bad input, if there is one.
#[component]
pub fn ErrorText(
    #[prop(into)] name: String,
    #[prop(into)] message: Signal<Option<String>>,
) -> impl IntoView {
    move || {
        message.get().map(|message| {
            view! {
                <p class="error" data-error=name.clone()>
                    <Icon path=icon::ALERT />
                    <span>{message}</span>
                </p>
            }
        })
    }
}

#[component]
pub fn TextToCopy(label: &'static str, #[prop(into)] text: Signal<String>) -> impl IntoView {
    let select_all =
        |event: FocusEvent| event_target::<web_sys::HtmlTextAreaElement>(&event).select();
    view! {
        <textarea
            class="to-copy"
            readonly
            rows="3"
            aria-label=label
            on:focus=select_all
            prop:value=text
        ></textarea>
    }
}
