//! Units that arrived in a link. Nothing is saved until the receiver says so.

use tall_order::formats::link::share;

use crate::app::dialogs::import::preview_table;
use crate::app::prelude::*;

pub fn received() -> Piece {
    let payload = Derived::new(|| app().route.text(Param::Add));
    live(move || {
        if payload.read().is_empty() {
            return ().erase();
        }
        let dismiss = || app().route.set(Param::Add, "");
        let units = match share::read_units(&payload.read()) {
            Ok(units) => units,
            Err(message) => {
                return group(
                    "received plate",
                    vec![
                        error_text(Param::Add.key(), message),
                        Button::new("Dismiss", dismiss).view(),
                    ],
                );
            }
        };
        let new: Vec<Arc<Unit>> = app()
            .table(|table| units.iter().filter(|unit| !table.has_twin(unit)).cloned().collect());
        let status = match units.len() - new.len() {
            0 => "Nothing is saved until you choose to.".into(),
            known => format!("You already have {known} of these."),
        };
        let (label, is_empty) = (format!("Save {}", counted(new.len(), "unit")), new.is_empty());
        let save = move || {
            if let Some(id) = app().act(|change| change.add_units(&new)) {
                dismiss();
                app().route.unit.set(Some(id));
                app().offer_undo(format!("Saved {}.", counted(new.len(), "unit")));
            }
        };
        let buttons = vec![
            Button::new(label, save).class("primary").disabled(is_empty).view(),
            Button::new("Don’t save", dismiss).view(),
        ];
        group(
            "received plate",
            vec![
                caption("Shared with you"),
                preview_table(&units),
                note(status),
                group("buttons", buttons),
            ],
        )
    })
}
