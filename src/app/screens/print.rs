//! Sheets to print: a GM screen, stat cards and the fight's grid. The page is its own preview.

use tall_order::Scale;
use tall_order::play::card::{Card, Sheet};
use tall_order::rules::{Origin, tables};

use crate::app::dialogs::grid;
use crate::app::prelude::*;

/// More cards than this are slow to lay out, and are better printed a search at a time.
const MOST_CARDS: usize = 60;

pub fn screen() -> Piece {
    let sheet = || app().route.params.read().value::<Sheet>(Param::Sheet).unwrap_or_default();
    let search = RwSignal::new(String::new());
    let scale = || {
        select(Param::Scale.label(), Binding::param(Param::Scale), || {
            or_unset("Each unit’s own", named_options::<Scale>())
        })
    };
    let tools = vec![
        segmented("Sheet", Binding::param(Param::Sheet), named_options::<Sheet>),
        when(move || sheet() == Sheet::Cards, move || search_field(search)),
        when(move || sheet() == Sheet::Cards && app().rules.get() == RuleSet::Scale, scale),
        Button::new("Print", || drop(window().print())).icon(icon::PRINT).class("primary").view(),
    ];
    let paper = fresh(
        move || sheet().key().into(),
        move || match sheet() {
            Sheet::Screen => live(gm_screen),
            Sheet::Cards => live(move || cards(&search.read())),
            Sheet::Grid => vec![title("Who can hurt whom"), grid::grid()].erase(),
        },
    );
    view! { <div class="printing screen">{group("tools", tools)}<div class="paper" data-theme="light">{paper}</div></div> }.erase()
}

fn title(name: &str) -> Piece {
    view! { <h2>{format!("{name}: {}", app().rules.get().label())}</h2> }.erase()
}

fn gm_screen() -> Piece {
    let (house, system) = (app().house.get(), app().system.get());
    let entry = |rule: &'static Rule| {
        let reading = rule
            .own_switch()
            .map(|switch| text("strong", format!(" In play: {}.", house.reading(switch).1)));
        let initial = format!(" [{}] ", &rule.origin().label()[..1]);
        let table =
            tables::for_rule(*rule, &house, system).map(|table| data_table(rule.label(), table));
        view! { <section><p>{text("name", rule.label())}{initial}{rule.text()}{reading.erase()}</p>{table.erase()}</section> }.erase()
    };
    let rules = Rule::ALL.iter().filter(|rule| rule.rule_sets().contains(&app().rules.get()));
    let key: Vec<String> = Origin::ALL
        .iter()
        .map(|origin| format!("[{}] {}", &origin.label()[..1], origin.label()))
        .collect();
    let footer = format!(
        "{}. Rulings and house tables are not the publisher’s. From Tall Order, an unofficial fan tool.",
        key.join(" · ")
    );
    let class = match app().rules.get() {
        RuleSet::Scale => "gm-screen dense",
        _ => "gm-screen",
    };
    vec![title("GM screen"), group(class, rules.map(entry).collect()), note(footer)].erase()
}

fn cards(search: &str) -> Piece {
    let (rules, scale) = (app().rules.get(), app().route.params.read().value(Param::Scale));
    let card = |(_, unit): (Id, &Arc<Unit>)| {
        let Card { size, stats, attacks } =
            Card::new(unit, rules, scale, &app().house.read(), app().system.get());
        let head = group(
            "row",
            vec![
                figure_icon(unit.figure()),
                group("who", vec![text("name", unit.title()), text("detail", size)]),
            ],
        );
        let stats = stats
            .into_iter()
            .map(|(label, value)| group("", vec![text("detail", label), text("value", value)]));
        let notes: String = unit.notes.chars().take(600).collect();
        group(
            "stat-card",
            vec![
                head,
                group("card-stats", stats.collect()),
                data_table("Attacks", attacks),
                note(notes),
            ],
        )
    };
    app().table(|table| {
        let found: Vec<_> = table.search(search).collect();
        let cut = (found.len() > MOST_CARDS).then(|| {
            note(format!(
                "These are the first {MOST_CARDS} of {}. Search to print the others.",
                grouped(&found.len())
            ))
        });
        vec![
            cut.erase(),
            group("stat-cards", found.into_iter().take(MOST_CARDS).map(card).collect()),
        ]
        .erase()
    })
}
