//! One fighter: its wounds, its actions, its size and its side.

use tall_order::campaign::{Fighter, Side};
use tall_order::notation::Whole;
use tall_order::notation::optional;
use tall_order::rules::Sizes;

use crate::app::prelude::*;

/// A bar and a line for what a fighter has left.
pub fn health(combatant: Combatant, rules: RuleSet) -> Piece {
    let (left, full) = (combatant.left(rules), combatant.full(rules));
    let (shown, is_half_pending) = combatant.reads_as(left, rules);
    let share = (100.0 * left.approximate() / full.approximate().max(1e-3)).ceil() as i32;
    let actions = combatant.fighter.map_or(0, |fighter| fighter.actions.get());
    let mut line = match left {
        Points::ZERO => vec![text("strong", "Down")],
        _ => vec![
            text("strong", grouped(&shown)),
            text("of", format!(" of {}", grouped(&full))),
            text(
                if rules == RuleSet::Covenant { "pool long" } else { "pool" },
                format!(" {}", rules.pool()),
            ),
        ],
    };
    line.extend(
        is_half_pending.then(|| group("pending", vec![" ½".erase(), text("pool", " pending")])),
    );
    line.extend((actions > 0 && rules != RuleSet::Covenant).then(|| {
        group("acted", vec![text("unseen", " actions taken: "), actions.to_string().erase()])
    }));
    view! { <div class="meter"><div style:width=format!("{share}%")></div></div>{group("health", line)} }.erase()
}

fn with_fighter<T: Default>(id: Id, read: impl FnOnce(Combatant) -> T) -> T {
    app().table(|table| table.combatant(Who::Fighter(id)).map(read)).unwrap_or_default()
}

fn stored(id: Id) -> Fighter {
    with_fighter(id, |combatant| combatant.fighter.cloned().unwrap_or_default())
}

pub fn open(id: Id) {
    app().open(with_fighter(id, |combatant| combatant.name()), move || {
        let rules = app().rules.get();
        let side = Binding::new(
            "side",
            move || stored(id).side.key().into(),
            move |key| {
                app().act(|change| {
                    change.edit_fighter(id, "side", &|fighter| {
                        fighter.side = key.parse().unwrap_or_default()
                    })
                });
            },
        );
        let remove = move || {
            let name = with_fighter(id, |combatant| combatant.name());
            app().close();
            app().act(|change| change.remove_fighter(id));
            app().offer_undo(format!("Removed {name} from the fight."));
        };
        let parts = vec![
            group(
                "standing",
                vec![live(move || {
                    with_fighter(id, |combatant| Some(health(combatant, rules))).erase()
                })],
            ),
            wounds(id, rules),
            (rules != RuleSet::Covenant).then(|| actions(id)).erase(),
            size(id, rules),
            group(
                "row",
                vec![
                    segmented("Side", side, named_options::<Side>),
                    Button::new("Remove", remove).icon(icon::TRASH).view(),
                ],
            ),
        ];
        parts.erase()
    });
}

fn wounds(id: Id, rules: RuleSet) -> Piece {
    let typed = RwSignal::new(String::new());
    let amount = move || optional::<Points>(&typed.read());
    let act = move |is_hurt: bool, amount: Points| {
        app().act(|change| {
            if is_hurt { change.hurt(id, amount, rules) } else { change.heal(id, amount, rules) }
        });
        typed.set(String::new());
    };
    let buttons = live(move || {
        let amount = amount().ok().flatten();
        let button = |label, is_hurt| {
            Button::new(label, move || amount.into_iter().for_each(|amount| act(is_hurt, amount)))
                .disabled(amount.is_none())
        };
        let heal_all = move || {
            act(false, with_fighter(id, |combatant| combatant.full(rules) - combatant.left(rules)))
        };
        vec![
            button("Hurt", true).class("primary").view(),
            button("Heal", false).view(),
            Button::new("Heal fully", heal_all).view(),
        ]
        .erase()
    });
    let field =
        Field::new("Amount", Binding::signal("amount", typed).with_error(move || amount().err()))
            .unsigned();
    group("row", vec![field.view(), buttons])
}

fn actions(id: Id) -> Piece {
    let step = |label, glyph, by: i32| {
        let count = move |fighter: &mut Fighter| {
            fighter.actions = Whole::clamped(fighter.actions.get() + by)
        };
        Button::new(label, move || {
            _ = app().act(|change| change.edit_fighter(id, "actions", &count))
        })
        .only_icon(glyph)
        .view()
    };
    let count = live_text(move || {
        format!("{} taken this round", counted(stored(id).actions.get(), "action"))
    });
    group(
        "row",
        vec![
            step("One action fewer", icon::MINUS, -1),
            step("One action more", icon::PLUS, 1),
            group("label", vec![count]),
            origin_tag(Rule::Actions),
        ],
    )
}

fn size(id: Id, rules: RuleSet) -> Piece {
    let sizes = move || with_fighter(id, |combatant| combatant.sizes());
    let resize =
        move |sizes: Option<Sizes>| _ = app().act(|change| change.resize(id, sizes, rules));
    let typed = RwSignal::new(String::new());
    let wanted = move || {
        (!typed.read().trim().is_empty()).then(|| Sizes::read(rules, &typed.read())).transpose()
    };
    let buttons = live(move || {
        let step = match rules {
            RuleSet::Scale => ["Shrink a scale", "Grow a scale"],
            RuleSet::Multiplier => ["Halve", "Double"],
            RuleSet::Covenant => ["Shrink a size", "Grow a size"],
        };
        let button = |up: bool| {
            let next = sizes().stepped(rules, up);
            Button::new(step[usize::from(up)], move || resize(next)).disabled(next.is_none()).view()
        };
        let restore =
            Button::new("Saved size", move || resize(None)).disabled(stored(id).resized.is_none());
        vec![button(false), button(true), restore.view()].erase()
    });
    let set = live(move || {
        let wanted = wanted().ok().flatten();
        let set = move || {
            resize(wanted);
            typed.set(String::new());
        };
        Button::new("Set size", set).disabled(wanted.is_none()).view()
    });
    let field = Field::new(
        "New size or length",
        Binding::signal("new-size", typed).with_error(move || wanted().err()),
    );
    let title = live_text(move || format!("Size {}, in this fight only", sizes().label(rules)));
    let head = group(
        "row",
        vec![
            group("label", vec![title]),
            (rules == RuleSet::Scale).then(|| origin_tag(Rule::Growth)).erase(),
        ],
    );
    vec![head, group("buttons", vec![buttons]), group("row", vec![field.view(), set])].erase()
}
