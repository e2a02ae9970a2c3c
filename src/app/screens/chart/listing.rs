//! The chart as tables, for screen readers and for quick look-up.

use tall_order::rules::tables;

use super::Chart;
use crate::app::prelude::*;

const PAGE: usize = 100;

pub fn listing(chart: Chart) -> Piece {
    let limit = RwSignal::new(PAGE);
    let rows = live(move || {
        let cast = chart.cast.read();
        let row = |(place, member): (usize, &super::cast::Member)| {
            let (combatant, sizes) = (member.combatant(), member.combatant().sizes());
            let name = Button::new(combatant.name(), move || chart.pick(place))
                .class("plain")
                .pressed(chart.role_of(place).is_some());
            let scale = sizes.scale().map_or("", |size| size.scale().name());
            let cells = [
                app().system.get().show(member.meters),
                format!("{} {scale}", sizes.label(RuleSet::Scale)),
                sizes.label(RuleSet::Multiplier),
                sizes.label(RuleSet::Covenant),
            ];
            table_row(name.view(), cells.map(Erase::erase).into())
        };
        let head = ["Name", "Length"]
            .into_iter()
            .chain(RuleSet::ALL.iter().map(|rules| rules.label()))
            .map(String::from)
            .collect();
        table_of(
            "The line-up",
            head,
            cast.members.iter().enumerate().take(limit.get()).map(row).collect(),
        )
    });
    let more = when(
        move || chart.cast.read().members.len() > limit.get(),
        move || Button::new("Show more", move || limit.update(|limit| *limit += PAGE)).view(),
    );
    let reference = |title: &'static str, rule| {
        live(move || {
            let table = tables::for_rule(rule, &app().house.read(), app().system.get());
            group("", vec![caption(title), data_table(title, table.unwrap_or_default())])
        })
    };
    let figures = group(
        "",
        vec![
            caption("Tap two names to compare them. Landmarks’ lengths are approximate"),
            rows,
            more,
        ],
    );
    group(
        "listing",
        vec![
            figures,
            group(
                "",
                vec![
                    reference("The eleven scales", Rule::Scales),
                    reference("Covenant’s sizes", Rule::Doubling),
                ],
            ),
        ],
    )
}
