//! One unit's stats. Each change is saved as it is made.

mod head;

use tall_order::Scale;
use tall_order::campaign::UnitField;
use tall_order::rules::covenant::Build;
use tall_order::rules::d00::Focus;
use tall_order::rules::d00::scale::{movement, restate, str_roll};
use tall_order::rules::{Sizes, house};

use self::head::head;
use super::{bind_unit, stat_scale, unit, weapons};
use crate::app::prelude::*;

#[derive(Clone, Copy)]
struct Editor {
    id: Id,
    unit: Derived<Arc<Unit>>,
}

impl Editor {
    fn field(self, field: UnitField) -> Field {
        Field::new(field.label(), bind_unit(self.id, field))
    }

    /// A number, with its default showing until one is typed.
    fn stat(
        self,
        field: UnitField,
        default: fn(&Unit) -> String,
        hint: fn(&Unit) -> String,
    ) -> Piece {
        self.field(field)
            .unsigned()
            .placeholder(move || default(&self.unit.read()))
            .hint(move || hint(&self.unit.read()))
            .view()
    }

    fn menu(self, field: UnitField, options: fn() -> Options) -> Piece {
        select(field.label(), bind_unit(self.id, field), options)
    }

    fn words(self, words: fn(&Unit) -> String) -> Piece {
        let words = Derived::new(move || words(&self.unit.read()));
        live_text(move || words.get())
    }
}

fn auto(value: &dyn std::fmt::Display) -> String {
    format!("{} auto", grouped(value))
}

fn no_hint(_: &Unit) -> String {
    String::new()
}

pub fn editor(id: Id) -> Piece {
    let editor = Editor { id, unit: Derived::new(move || unit(id).unwrap_or_default()) };
    let is_medium = move || editor.unit.read().size().scale() == Scale::Medium;
    let covenant_first = || app().rules.get() == RuleSet::Covenant;
    let body = fresh(
        move || covenant_first().to_string(),
        move || {
            let d00 = vec![
                d00_stats(editor),
                when(move || !is_medium(), move || live(move || stat_scale::question(id))),
                weapons::d00(id),
            ]
            .erase();
            let covenant = vec![covenant_stats(editor), weapons::covenant(id)].erase();
            let (first, title, second) = if covenant_first() {
                (covenant, "d00Lite stats", d00)
            } else {
                (d00, "Covenant stats", covenant)
            };
            let gist = editor.words(|unit| match app().rules.get() {
                RuleSet::Covenant => {
                    format!("{} BP · score {}", grouped(&unit.body_points()), unit.attack_score())
                }
                _ => format!("Discipline {} · armor {}", unit.discipline(), unit.covenant_armor),
            });
            vec![first, fold(title, gist, second)].erase()
        },
    );
    let back = Button::new("All units", || app().route.unit.set(None))
        .icon(icon::BACK)
        .class("plain back")
        .view();
    group("editor plate", vec![back, head(editor), body, training(editor), sizes_and_notes(editor)])
}

fn d00_stats(editor: Editor) -> Piece {
    let bp_hint = |unit: &Unit| {
        let (from, own) = (Combatant::saved(unit).bp_magnitude(), unit.size().scale());
        let to = if from == Scale::Medium { own } else { Scale::Medium };
        if from == to {
            "Half of STR".into()
        } else {
            format!("{} on {}", amount(restate(unit.body_points().exact(), from, to)), to.name())
        }
    };
    let fields = vec![
        editor.stat(
            UnitField::Strength,
            |_| "No bonus".into(),
            |unit| format!("Rolled on {}", str_roll(unit.size()).0),
        ),
        editor.stat(
            UnitField::Dex,
            |unit| auto(&unit.skill().dex),
            |unit| if unit.dex.is_some() { "Resists" } else { "Set it to resist" }.into(),
        ),
        editor.stat(UnitField::Bp, |unit| auto(&unit.body_points()), bp_hint),
        editor.stat(
            UnitField::Score,
            |unit| auto(&unit.attack_score()),
            |unit| format!("From {}", unit.skill().training()),
        ),
        editor.stat(
            UnitField::Armor,
            |_| "0".into(),
            |unit| format!("{} scale", Combatant::saved(unit).bp_magnitude().name()),
        ),
    ];
    group("fields", fields)
}

fn covenant_stats(editor: Editor) -> Piece {
    let fields = vec![
        editor.stat(UnitField::Discipline, |unit| auto(&unit.discipline()), no_hint),
        editor.stat(UnitField::CovenantArmor, |_| "0".into(), no_hint),
        editor.menu(UnitField::Build, || or_unset("Ordinary", named_options::<Build>())),
    ];
    group("fields", fields)
}

fn speed(unit: &Unit) -> String {
    let house = app().house.read();
    let movement = movement(unit.size(), unit.mov, &house);
    let top = house::row(&house.drives, &unit.drive)
        .map(|drive| format!(", top speed {}", rounded(movement.driven(drive.value), 4)));
    format!("MOV {}{}", amount(movement.speed), top.unwrap_or_default())
}

fn training(editor: Editor) -> Piece {
    let drives = || row_options(&app().house.read().drives, |drive| drive.name.clone());
    let fields = vec![
        editor.stat(UnitField::Level, |unit| auto(&unit.skill().level), no_hint),
        editor.menu(UnitField::Focus, named_options::<Focus>),
        checkbox("Hero", bind_unit(editor.id, UnitField::Hero)),
        editor.stat(
            UnitField::Mov,
            |unit| auto(&movement(unit.size(), None, &app().house.read()).rating),
            speed,
        ),
        editor.menu(UnitField::Drive, drives),
        editor.menu(UnitField::StrMagnitude, || or_unset("As written", named_options::<Scale>())),
        editor.menu(UnitField::BpMagnitude, || or_unset("Follows STR", named_options::<Scale>())),
    ];
    let gist = editor.words(|unit| {
        let strength = Combatant::saved(unit).str_magnitude().name();
        format!(
            "{} · {} · {strength} STR",
            if unit.hero { "Hero" } else { "Not a hero" },
            speed(unit)
        )
    });
    fold("Skill, movement and magnitudes", gist, group("fields", fields))
}

fn sizes_and_notes(editor: Editor) -> Piece {
    fn suggested(unit: &Unit, rules: RuleSet) -> String {
        Sizes { build: unit.sizes.build, ..unit.sizes.length().into() }.label(rules) + " auto"
    }
    let fields = vec![
        editor.stat(UnitField::Size, |unit| suggested(unit, RuleSet::Scale), no_hint),
        editor.stat(UnitField::Multiplier, |unit| suggested(unit, RuleSet::Multiplier), no_hint),
        editor.stat(UnitField::CovenantSize, |unit| suggested(unit, RuleSet::Covenant), no_hint),
    ];
    let gist = editor.words(|unit| {
        let by_hand = RuleSet::ALL.iter().any(|rules| unit.sizes.is_set(*rules));
        let notes: String = unit.notes.chars().take(60).collect();
        format!(
            "{}{}{notes}",
            if by_hand { "Size set by hand" } else { "Sizes follow the length" },
            if notes.is_empty() { "" } else { " · " }
        )
    });
    fold(
        "Sizes and notes",
        gist,
        vec![group("fields", fields), editor.field(UnitField::Notes).multiline().view()].erase(),
    )
}
