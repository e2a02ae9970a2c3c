//! The card for the figures that were tapped.

use tall_order::formats::link::{fill_attacker, fill_defender};
use tall_order::play::{Draft, comparison};

use super::Chart;
use super::cast::Member;
use crate::app::prelude::*;

pub fn card(chart: Chart) -> Piece {
    live(move || {
        let cast = chart.cast.read();
        let body = match chart.picked.get().map(|place| cast.members.get(place?)) {
            [Some(first), Some(second)] => pair(first, second),
            [Some(only), None] => single(only),
            _ => return ().erase(),
        };
        let close =
            || app().route.params.write().remove(&[Param::Pick, Param::Versus, Param::Length]);
        let close =
            Button::new("Close the card", close).only_icon(icon::CLOSE).class("plain close").view();
        view! { <section class="compare plate" aria-label="Compare">{body.erase()}{close}</section> }
            .erase()
    })
}

fn save_button(member: &Member) -> Option<Piece> {
    let unit = member.unit.clone();
    let is_saved = app().table(|table| table.has_twin(&unit));
    let save = move || _ = app().act(|change| change.add_units(std::slice::from_ref(&unit)));
    let button = Button::new(if is_saved { "Saved as a unit" } else { "Save as unit" }, save)
        .icon(icon::BOOKMARK);
    member.who.is_none().then(|| button.disabled(is_saved).view())
}

fn single(member: &Member) -> Vec<Piece> {
    let sizes = member.combatant().sizes();
    let size = |rules: &RuleSet| format!("{} {}", rules.label(), sizes.label(*rules));
    vec![
        group("headline", vec![text("name", member.combatant().name())]),
        note(format!(
            "{} · {}",
            app().system.get().show(member.meters),
            RuleSet::ALL.iter().map(size).collect::<Vec<_>>().join(" · ")
        )),
        group(
            "buttons",
            save_button(member).into_iter().chain([note("Tap another to compare.")]).collect(),
        ),
    ]
}

fn pair(first: &Member, second: &Member) -> Vec<Piece> {
    let (rules, house) = (app().rules.get(), app().house.get());
    let (a, b) = (first.combatant(), second.combatant());
    let (larger, smaller) =
        if first.meters >= second.meters { (first, second) } else { (second, first) };
    let ratio = rounded(larger.meters / smaller.meters, 2);
    let mut parts = vec![
        group("headline", vec![text("name", comparison::gap(&a.sizes(), &b.sizes(), rules))]),
        note(format!(
            "{} is {ratio} times {}’s length",
            larger.combatant().name(),
            smaller.combatant().name()
        )),
    ];
    let Some((there, back)) = comparison::best_attack(a, b, rules, &house)
        .zip(comparison::best_attack(b, a, rules, &house))
    else {
        parts.push(note(
            "One of these is off the size scales, so they can’t fight under these rules.",
        ));
        return parts;
    };
    let name = |role: Role, side: Combatant| {
        group(role.of("attacker", "defender"), vec![role_icon(role), text("name", side.name())])
    };
    let mut cells =
        vec![text("", ""), text("", ""), name(Role::Attacker, a), name(Role::Defender, b)];
    let value = |value: String| text(if value.len() > 9 { "value long" } else { "value" }, value);
    for (there, back) in there.by_size.into_iter().zip(back.by_size) {
        cells.extend([
            text("detail", there.label),
            origin_tag(there.rule),
            value(there.value),
            value(back.value),
        ]);
    }

    let mut draft = Draft::between(first.who, second.who, there.weapon);
    let mut typed = Params::default();
    if first.who.is_none() {
        fill_attacker(&mut typed, a, 0, rules);
    }
    if second.who.is_none() {
        fill_defender(&mut typed, b, rules);
    }
    draft.type_in(&typed);
    let keys = [first.key.clone(), second.key.clone()];
    let swap = move || {
        [Param::Versus, Param::Pick]
            .into_iter()
            .zip(&keys)
            .for_each(|(param, key)| app().route.set(param, key))
    };
    let buttons = vec![
        Button::new("Open in Attack", move || app().go_attack(draft.clone()))
            .icon(icon::ARROW)
            .class("primary")
            .view(),
        Button::new("Swap sides", swap).only_icon(icon::SWAP).view(),
    ];
    parts.extend([group("both-ways", cells), group("buttons", buttons)]);
    parts
}
