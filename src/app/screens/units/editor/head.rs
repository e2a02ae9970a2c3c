//! The top of the editor: who the unit is, how big, and what can be done with it.

use tall_order::campaign::UnitField;
use tall_order::play::Draft;

use super::{Editor, bind_unit};
use crate::app::prelude::*;

pub(super) fn head(editor: Editor) -> Piece {
    let unit = editor.unit;
    let actors = move || {
        let unit = unit.read();
        vec![
            Actor::new("This".into(), unit.figure(), unit.sizes.length().meters(), "neutral"),
            Actor::human(),
        ]
    };
    let saved = live_text(|| {
        let status = app().storage.read();
        if status.blocked || status.full || status.newer { "Not saved" } else { "Saved" }.into()
    });
    let name = editor
        .field(UnitField::Name)
        .class("unlabeled unit-name")
        .placeholder(move || unit.read().title());
    let about = vec![
        group("row", vec![name.view(), group("detail", vec![saved])]),
        size(editor),
        buttons(editor),
    ];
    let length = editor
        .field(UnitField::Length)
        .length()
        .placeholder(move || app().system.get().show(unit.read().sizes.length().meters()));
    group(
        "head",
        vec![
            group("likeness", vec![portrait(Backdrop::Heights, actors), length.view()]),
            group("identity", about),
        ],
    )
}

fn size(editor: Editor) -> Piece {
    let size = vec![
        group("value", vec![editor.words(|unit| unit.sizes.label(app().rules.get()))]),
        group(
            "scale-name",
            vec![editor.words(|unit| {
                unit.sizes
                    .scale()
                    .ok()
                    .filter(|_| app().rules.get() == RuleSet::Scale)
                    .map_or("", |size| size.scale().name())
                    .into()
            })],
        ),
        group(
            "detail",
            vec![editor.words(|unit| {
                let others = RuleSet::ALL.iter().filter(|rules| **rules != app().rules.get());
                others
                    .map(|rules| format!("{} {}", rules.label(), unit.sizes.label(*rules)))
                    .collect::<Vec<_>>()
                    .join(" · ")
            })],
        ),
    ];
    group("unit-size", size)
}

fn buttons(Editor { id, unit }: Editor) -> Piece {
    let attack = move || {
        let who = app().table(|table| table.as_it_stands(id));
        let before = app().route.draft.get();
        let defender = [Role::Defender, Role::Attacker]
            .into_iter()
            .filter_map(|role| before.who(role))
            .find(|other| *other != who);
        app().go_attack(Draft::between(Some(who), defender, 0));
    };
    let duplicate =
        move || app().route.unit.set(app().act(|change| change.duplicate_unit(id)).or(Some(id)));
    let delete = move || {
        let name = unit.read().title();
        app().act(|change| change.delete_unit(id));
        app().offer_undo(format!("Deleted {name}."));
    };
    let buttons = vec![
        Button::new("Attack with it", attack).icon(icon::SWORD).class("primary").view(),
        figure_button(bind_unit(id, UnitField::Figure), move || unit.read().figure()),
        Button::new("Duplicate", duplicate).only_icon(icon::COPY).view(),
        Button::new("Delete", delete).only_icon(icon::TRASH).view(),
    ];
    group("buttons", buttons)
}
