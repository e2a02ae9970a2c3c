//! Controls that choose among fixed values.

use leptos::prelude::*;
use tall_order::notation::words::counted;
use tall_order::notation::{Flag, Named};
use tall_order::rules::house::Row;
use tall_order::text::Label;

use super::field::new_element_id;
use super::{Binding, Button, ErrorText, Icon, icon};

/// Each a key and a label.
pub type Choices = Vec<(String, String)>;

pub fn choices_of<T: Named + Label>() -> Choices {
    T::ALL.iter().map(|choice| (choice.key().into(), choice.label().into())).collect()
}

/// Puts a choice for "nothing set" first.
pub fn or_unset(label: &str, mut choices: Choices) -> Choices {
    choices.insert(0, (String::new(), label.into()));
    choices
}

/// A house table's rows, after a choice for none of them.
pub fn row_choices<T>(rows: &[Row<T>], label: fn(&Row<T>) -> String) -> Choices {
    or_unset("None", rows.iter().map(|row| (row.name.clone(), label(row))).collect())
}

/// How long a condition may last.
pub fn durations() -> Choices {
    let counts = (1..=10).map(|count| (count.to_string(), counted(count, "turn")));
    or_unset("Until removed", counts.collect())
}

/// The key of the choice that a value names. No value means the first.
fn chosen(choices: &Choices, value: &str) -> Option<String> {
    let value = value.trim();
    let named = choices.iter().find(|(key, _)| key.eq_ignore_ascii_case(value));
    let (key, _) = if value.is_empty() { named.or(choices.first()) } else { named }?;
    Some(key.clone())
}

#[component]
pub fn Segmented(
    label: &'static str,
    binding: Binding,
    #[prop(into)] choices: Signal<Choices>,
    #[prop(default = "segmented")] class: &'static str,
) -> impl IntoView {
    let button = move |(key, label): (String, String)| {
        let own = Some(key.clone());
        let is_chosen = move || chosen(&choices.read(), &binding.value.read()) == own;
        view! { <Button label pressed=is_chosen on_press=move || binding.choose(&key) /> }
    };
    view! {
        <div class=class role="group" aria-label=label>
            <For each=move || choices.get() key=Clone::clone children=button />
        </div>
        <ErrorText name=binding.name message=move || binding.error() />
    }
}

#[component]
pub fn Select(
    #[prop(into)] label: String,
    binding: Binding,
    #[prop(into)] choices: Signal<Choices>,
    /// `unlabeled` leaves the label to screen readers.
    #[prop(optional)]
    class: &'static str,
) -> impl IntoView {
    let id = new_element_id();
    let options = move || {
        let mut choices = choices.get();
        let value = binding.value.get();
        // A value that is none of the choices is still shown, beside its message.
        let chosen = chosen(&choices, &value).unwrap_or_else(|| {
            choices.push((value.clone(), value.clone()));
            value
        });
        let option = |(key, label): (String, String)| {
            let is_chosen = key == chosen;
            view! {
                <option value=key prop:selected=is_chosen>
                    {label}
                </option>
            }
        };
        choices.into_iter().map(option).collect_view()
    };
    view! {
        <div class=format!("field menu {class}")>
            <label for=id.clone()>{label}</label>
            <div class="box">
                <select
                    id=id
                    name=binding.name
                    on:change=move |event| binding.choose(&event_target_value(&event))
                >
                    {options}
                </select>
                <Icon path=icon::DOWN />
            </div>
            <ErrorText name=binding.name message=move || binding.error() />
        </div>
    }
}

#[component]
pub fn Checkbox(label: &'static str, binding: Binding) -> impl IntoView {
    view! {
        <div class="tick">
            <label>
                <input
                    type="checkbox"
                    name=binding.name
                    prop:checked=move || binding.value.read().parse() == Ok(Flag(true))
                    on:change=move |event| {
                        binding.choose(&Flag(event_target_checked(&event)).to_string())
                    }
                />
                {label}
            </label>
            <ErrorText name=binding.name message=move || binding.error() />
        </div>
    }
}
