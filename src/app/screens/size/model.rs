//! What is typed on the Size screen, and what the engine makes of it.

use tall_order::formats::link::{Results, key_of};
use tall_order::rules::{Blocked, Field, Inputs};
use tall_order::sizing::{SizeForm, SizeOutcome, Sizing};
use tall_order::text;

use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::Router;
use crate::app::ui::Binding;

#[derive(Clone, Copy)]
pub struct SizeModel {
    router: Router,
    pub sizing: LastingMemo<Sizing>,
    pub sized: LastingMemo<SizeOutcome>,
    pub results: LastingMemo<Results>,
}

impl SizeModel {
    pub fn new(router: Router) -> Self {
        let sizing = LastingMemo::new(move || {
            router.forms.with(|it| it.size.sizing(&router.active_rules.read()))
        });
        let sized = LastingMemo::new(move || sizing.read().resolve(&router.active_rules.read()));
        Self {
            router,
            sizing,
            sized,
            results: LastingMemo::new(move || Results::of_size(&sized.read())),
        }
    }

    pub fn edit(self, change: impl FnOnce(&mut SizeForm)) {
        self.router.forms.update(|forms| change(&mut forms.size));
    }

    pub fn bind(self, field: Field) -> Binding {
        let text =
            move || self.sizing.read().slot(field).map(|slot| slot.text()).unwrap_or_default();
        let type_in = move |text: &str| match field {
            Field::Length => self.edit(|form| form.start_from(field, text)),
            _ => self.edit(|form| form.type_in(field, text)),
        };
        Binding::new(key_of(field), text, type_in)
            .with_error(move || self.sizing.read().slot(field)?.error().cloned())
    }

    /// Whether there is no length and no size yet, not even a bad one.
    pub fn is_blank(self) -> bool {
        matches!(self.sized.read().measured_length(), Err(Blocked::Missing(_)))
    }

    /// What a screen reader hears.
    pub fn spoken(self) -> String {
        match (self.sizing.read().errors().first(), &self.sized.read().likeness) {
            (Some((_, error)), _) => error.to_string(),
            (None, Ok(unit)) => {
                format!("Size {}", text::size_label(&unit.sizes, self.router.rules.get()))
            }
            (None, Err(_)) => String::new(),
        }
    }
}
