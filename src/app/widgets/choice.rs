//! Controls that choose among fixed values.

use tall_order::notation::Flag;
use tall_order::rules::house::Row;

use super::field::new_element_id;
use crate::app::prelude::*;

/// Each a key and a label.
pub type Options = Vec<(String, String)>;

pub fn named_options<T: Named + Label>() -> Options {
    T::ALL.iter().map(|choice| (choice.key().into(), choice.label().into())).collect()
}

/// Puts a choice for "nothing set" first.
pub fn or_unset(label: &str, mut options: Options) -> Options {
    options.insert(0, (String::new(), label.into()));
    options
}

/// A house table's rows, after a choice for none of them.
pub fn row_options<T>(rows: &[Row<T>], label: fn(&Row<T>) -> String) -> Options {
    or_unset("None", rows.iter().map(|row| (row.name.clone(), label(row))).collect())
}

/// The place of the option that a value names. No value means the first.
fn chosen(options: &Options, value: &str) -> Option<usize> {
    let value = value.trim();
    let names = |(key, label): &(String, String)| {
        key.eq_ignore_ascii_case(value) || label.eq_ignore_ascii_case(value)
    };
    options.iter().position(names).or(value.is_empty().then_some(0))
}

pub fn segmented(
    label: &'static str,
    binding: Binding,
    options: impl Fn() -> Options + Send + Sync + 'static,
) -> Piece {
    fn erased(
        label: &'static str,
        binding: Binding,
        options: Arc<dyn Fn() -> Options + Send + Sync>,
    ) -> Piece {
        let error = binding.error_view();
        let buttons = live(move || {
            let options = options();
            let chosen = chosen(&options, &binding.value.read());
            let button = |(place, (key, label)): (usize, (String, String))| {
                let binding = binding.clone();
                Button::new(label, move || binding.choose(&key))
                    .pressed(chosen == Some(place))
                    .view()
            };
            options.into_iter().enumerate().map(button).collect::<Vec<_>>().erase()
        });
        view! { <div class="segmented" role="group" aria-label=label>{buttons}</div>{error.erase()} }
            .erase()
    }
    erased(label, binding, Arc::new(options))
}

pub fn select(
    label: &'static str,
    binding: Binding,
    options: impl Fn() -> Options + Send + Sync + 'static,
) -> Piece {
    fn erased(
        label: &'static str,
        binding: Binding,
        options: Arc<dyn Fn() -> Options + Send + Sync>,
    ) -> Piece {
        let (id, value, error) = (new_element_id(), binding.value, binding.error_view());
        let options = Derived::new(move || options());
        let items = live(move || {
            let mut options = options.get();
            let chosen = chosen(&options, &value.read()).unwrap_or_else(|| {
                options.push((value.get(), value.get()));
                options.len() - 1
            });
            let item = |(place, (key, label)): (usize, (String, String))| {
                view! { <option value=key prop:selected=place == chosen>{label}</option> }.erase()
            };
            options.into_iter().enumerate().map(item).collect::<Vec<_>>().erase()
        });
        view! {
            <div class="field menu">
                <label for=id.clone()>{label}</label>
                <div class="box">
                    <select id=id name=binding.name on:change=move |event| binding.choose(&event_target_value(&event))>
                        {items}
                    </select>
                    {icon(icon::DOWN)}
                </div>
                {error.erase()}
            </div>
        }
        .erase()
    }
    erased(label, binding, Arc::new(options))
}

/// A checkbox's value, as its binding holds it.
pub fn tick_text(on: bool) -> &'static str {
    if on { "1" } else { "" }
}

pub fn checkbox(label: &'static str, binding: Binding) -> Piece {
    let (value, error) = (binding.value, binding.error_view());
    view! {
        <div class="tick">
            <label>
                <input
                    type="checkbox"
                    name=binding.name
                    prop:checked=move || value.read().parse() == Ok(Flag(true))
                    on:change=move |event| binding.choose(tick_text(event_target_checked(&event)))
                />
                {label}
            </label>
            {error.erase()}
        </div>
    }
    .erase()
}
