//! What to do with a size: save it, attack with it, or see it on the chart.

use tall_order::campaign::UnitField;
use tall_order::formats::link::fill_size;
use tall_order::play::Draft;

use super::Sizing;
use crate::app::prelude::*;
use crate::app::screens::units::bind_unit;

pub fn bar(sizing: Sizing) -> Piece {
    let unit = Derived::new(move || sizing.reading.read().saveable().cloned());
    let last_saved = RwSignal::new(None::<(Id, Unit)>);
    // The unit that was just saved, for as long as the screen still shows it.
    let saved = Derived::new(move || {
        let (id, as_saved) = last_saved.get()?;
        (unit.get() == Some(as_saved) && app().table(|table| table.unit(id).is_some()))
            .then_some(id)
    });
    let save = move || {
        if let Some(unit) = unit.get() {
            let id = app().act(|change| change.add_units(&[Arc::new(unit.clone())]));
            app().route.unit.set(id);
            last_saved.set(id.map(|id| (id, unit)));
        }
    };
    let attack = move || {
        let defender = app().route.draft.read().who(Role::Defender);
        let mut draft = Draft::between(saved.get().map(Who::Unit), defender, 0);
        if let Some(unit) = unit.get().filter(|_| saved.get().is_none()) {
            let mut typed = Params::default()
                .with(Param::AName, &unit.title())
                .with(Param::AFigure, &unit.figure());
            fill_size(&mut typed, Role::Attacker, &unit.sizes, app().rules.get());
            typed.set_some(Param::AStrength, unit.strength);
            draft.type_in(&typed);
        }
        app().go_attack(draft);
    };
    let chart = move || {
        let mut params = Params::default();
        match saved.get() {
            Some(id) => params.set(Param::Pick, &id),
            None => {
                params.set_some(Param::Length, unit.get().map(|unit| unit.sizes.length()));
                params.set_some(Param::Figure, unit.get().and_then(|unit| unit.figure));
            }
        }
        app().go(Screen::Chart, params);
    };
    let is_empty = Derived::new(move || unit.read().is_none());
    let onward = live(move || {
        let attack = Button::new("Attack with it", attack).icon(icon::SWORD);
        let chart = Button::new("See on chart", chart).icon(icon::HEIGHT);
        [attack, chart]
            .map(|button| button.class("large").disabled(is_empty.get()).view())
            .into_iter()
            .collect::<Vec<_>>()
            .erase()
    });
    let keep = fresh(
        move || format!("{:?}", saved.get()),
        move || match saved.get() {
            None => group(
                "buttons keep",
                vec![live(move || {
                    Button::new("Save as unit", save)
                        .icon(icon::BOOKMARK)
                        .class("large primary")
                        .disabled(is_empty.get())
                        .view()
                })],
            ),
            Some(id) => {
                let title = move || {
                    app().table(|table| table.unit(id).map(|unit| unit.title())).unwrap_or_default()
                };
                let name =
                    Field::new("Saved. Name it", bind_unit(id, UnitField::Name)).placeholder(title);
                let onward =
                    Button::new("Add stats", || app().go(Screen::Units, Params::default()));
                group("buttons keep saved", vec![name.view(), onward.class("large").view()])
            }
        },
    );
    group("bar", vec![group("buttons", vec![onward]), keep])
}
