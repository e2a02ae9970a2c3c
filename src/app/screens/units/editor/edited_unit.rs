//! The unit being edited, whether it is saved or is still under review.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::InputError;
use tall_order::campaign::{Id, Unit, UnitField, UnitPart};
use tall_order::notation::Named;

use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::CampaignStore;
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

    /// Each change to this one is saved as it is made.
    pub fn saved(id: Id) -> Self {
        let campaign = expect_context::<CampaignStore>();
        Self::new(
            move || campaign.units(|campaign| campaign.unit(id).cloned()).unwrap_or_default(),
            move |edit| {
                campaign.act(|change| {
                    if edit.is_typing {
                        change.typed();
                    }
                    change.edit_unit(id, edit.part, edit.unit)
                });
            },
        )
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
