use crate::app::prelude::*;

pub struct Button {
    label: String,
    class: &'static str,
    icon: Option<&'static str>,
    /// Shown in place of the label.
    content: Option<AnyView>,
    is_label_spoken: bool,
    pressed: Option<bool>,
    disabled: bool,
    run: Arc<dyn Fn()>,
}

impl Button {
    pub fn new(label: impl Into<String>, run: impl Fn() + 'static) -> Self {
        Self::erased(label.into(), Arc::new(run))
    }

    /// A button that is named by what it shows.
    pub fn showing(content: AnyView, run: impl Fn() + 'static) -> Self {
        Self { content: Some(content), ..Self::new("", run) }
    }

    fn erased(label: String, run: Arc<dyn Fn()>) -> Self {
        Self {
            label,
            class: "",
            icon: None,
            content: None,
            is_label_spoken: false,
            pressed: None,
            disabled: false,
            run,
        }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// The label is then only spoken, or shown on hover.
    pub fn only_icon(self, icon: &'static str) -> Self {
        Self { is_label_spoken: true, ..self.icon(icon) }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn disabled(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }

    pub fn view(self) -> AnyView {
        let Self { label, run, disabled, .. } = self;
        let spoken = self.is_label_spoken.then(|| label.clone());
        let shown = self.content.or((!self.is_label_spoken).then(|| label.into_any()));
        let pressed = self.pressed.map(|pressed| if pressed { "true" } else { "false" });
        let shape = if self.is_label_spoken { "square " } else { "" };
        // aria-disabled, unlike disabled, lets the button keep the keyboard's focus.
        view! {
            <button
                type="button"
                class=format!("{shape}{}", self.class)
                aria-label=spoken.clone()
                title=spoken
                aria-pressed=pressed
                aria-disabled=disabled.then_some("true")
                on:click=move |_| if !disabled { run() }
            >
                {self.icon.map(icon)}
                {shown}
            </button>
        }
        .into_any()
    }
}
