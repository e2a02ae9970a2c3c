//! The unit being edited, whether it is saved or is still under review.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::InputError;
use tall_order::campaign::{Unit, UnitField, UnitPart};
use tall_order::notation::Named;

use crate::app::platform::lasting::LastingMemo;
use crate::app::ui::Binding;

pub struct Edit {
    pub unit: Unit,
    pub part: UnitPart,
    /// It is one keystroke among several.
    pub is_typing: bool,
}

#[derive(Clone, Copy)]
pub struct EditedUnit {
    unit: LastingMemo<Arc<Unit>>,
    keep: Callback<Edit>,
}

impl EditedUnit {
    pub fn new(
        get: impl Fn() -> Arc<Unit> + Send + Sync + 'static,
        keep: impl Fn(Edit) + Send + Sync + 'static,
    ) -> Self {
        Self { unit: LastingMemo::new(get), keep: Callback::new(keep) }
    }

    pub fn unit(self) -> Arc<Unit> {
        self.unit.get()
    }

    pub fn change(self, part: UnitPart, change: &dyn Fn(&mut Unit)) {
        let mut unit = Unit::clone(&self.unit());
        change(&mut unit);
        self.keep.run(Edit { unit, part, is_typing: false });
    }

    /// Keeps nothing if `change` refuses.
    pub fn type_in(
        self,
        part: UnitPart,
        change: &dyn Fn(&mut Unit) -> Result<(), InputError>,
    ) -> Result<(), InputError> {
        let mut unit = Unit::clone(&self.unit());
        change(&mut unit)?;
        self.keep.run(Edit { unit, part, is_typing: true });
        Ok(())
    }

    pub fn bind(self, field: UnitField) -> Binding {
        let set =
            move |text: &str| self.type_in(UnitPart::Field(field), &|unit| field.set(unit, text));
        Binding::checked(field.key(), move || field.get(&self.unit()), set)
    }
}
