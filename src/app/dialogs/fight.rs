//! The whole fight: who is in it, what has happened, and what comes next.

use tall_order::campaign::NextFight;

use super::{fighter, pick};
use crate::app::browser::page;
use crate::app::prelude::*;

/// The log's last lines are shown. Copying takes all of it.
const LINES_SHOWN: usize = 30;

pub fn stay_awake() -> Piece {
    let set = |on| app().set_settings(|settings| settings.stay_awake = on);
    checkbox("Keep the screen awake", Binding::flag(|| app().settings.get().stay_awake, set))
}

pub fn open() {
    app().open("The fight", || {
        let next = |next: &'static NextFight| {
            let start = move || {
                app().act(|change| change.new_fight(*next));
                app().close();
                app().offer_undo("Started a new fight.");
            };
            Button::new(next.label(), start).view()
        };
        let copy = || {
            page::copy(
                app().table(|table| table.log().map(|(_, line)| format!("{line}\n")).collect()),
            )
        };
        let parts = vec![
            group("fighters", vec![live(roster)]),
            group(
                "buttons",
                vec![
                    Button::new("Add units", pick::add_fighters).icon(icon::PLUS).view(),
                    stay_awake(),
                ],
            ),
            caption("New fight"),
            group("buttons", NextFight::ALL.iter().map(next).collect()),
            group(
                "section-head",
                vec![
                    caption("Log, latest first"),
                    Button::new("Copy the log", copy).icon(icon::COPY).view(),
                ],
            ),
            live(log),
        ];
        parts.erase()
    });
}

fn roster() -> Piece {
    let rules = app().rules.get();
    let row = |(id, combatant): (Id, Combatant)| {
        let side = combatant.fighter.map_or("", |fighter| fighter.side.label());
        let who = group(
            "who",
            vec![
                group("title", vec![text("name", combatant.name()), text("size", side)]),
                fighter::health(combatant, rules),
            ],
        );
        Button::showing(vec![figure_icon(combatant.unit.figure()), who].erase(), move || {
            fighter::open(id)
        })
        .class("chip")
        .view()
    };
    app().table(|table| table.fighters().into_iter().map(row).collect::<Vec<_>>()).erase()
}

fn log() -> Piece {
    let lines: Vec<Piece> = app()
        .table(|table| table.log().rev().take(LINES_SHOWN).map(|(_, line)| note(line)).collect());
    if lines.is_empty() { note("Nothing has happened yet.") } else { group("log", lines) }
}
