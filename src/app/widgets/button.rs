use std::rc::Rc;

use crate::app::prelude::*;

/// Boxed, so that each step of building it moves only a pointer.
pub struct Button(Box<Parts>);

struct Parts {
    label: String,
    class: &'static str,
    icon: Option<&'static str>,
    /// Shown in place of the label.
    content: Option<Piece>,
    is_label_spoken: bool,
    pressed: Option<bool>,
    disabled: bool,
    run: Rc<dyn Fn()>,
}

impl Button {
    pub fn new(label: impl AsRef<str>, run: impl Fn() + 'static) -> Self {
        Self::erased(label.as_ref(), None, Rc::new(run))
    }

    /// A button that is named by what it shows.
    pub fn showing(content: Piece, run: impl Fn() + 'static) -> Self {
        Self::erased("", Some(content), Rc::new(run))
    }

    fn erased(label: &str, content: Option<Piece>, run: Rc<dyn Fn()>) -> Self {
        let label = label.into();
        Self(Box::new(Parts {
            label,
            class: "",
            icon: None,
            content,
            is_label_spoken: false,
            pressed: None,
            disabled: false,
            run,
        }))
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.0.class = class;
        self
    }

    pub fn icon(mut self, icon: &'static str) -> Self {
        self.0.icon = Some(icon);
        self
    }

    /// The label is then only spoken, or shown on hover.
    pub fn only_icon(mut self, icon: &'static str) -> Self {
        self.0.is_label_spoken = true;
        self.icon(icon)
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.0.pressed = Some(pressed);
        self
    }

    pub fn disabled(mut self, disabled: bool) -> Self {
        self.0.disabled = disabled;
        self
    }

    pub fn view(self) -> Piece {
        let Parts { label, class, icon: glyph, content, is_label_spoken, pressed, disabled, run } =
            *self.0;
        let spoken = is_label_spoken.then(|| label.clone());
        let shown = content.or((!is_label_spoken).then(|| label.erase()));
        // aria-disabled, unlike disabled, lets the button keep the keyboard's focus.
        view! {
            <button
                type="button"
                class=format!("{}{class}", if is_label_spoken { "square " } else { "" })
                aria-label=spoken.clone()
                title=spoken
                aria-pressed=pressed.map(|pressed| pressed.to_string())
                aria-disabled=disabled.then(|| "true".to_owned())
                on:click=move |_| if !disabled { run() }
            >
                {glyph.map(icon).erase()}
                {shown.erase()}
            </button>
        }
        .erase()
    }
}
