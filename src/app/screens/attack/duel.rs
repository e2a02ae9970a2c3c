//! The two sides, and their figures to scale.

use super::Scene;
use crate::app::dialogs;
use crate::app::prelude::*;

pub fn duel(scene: Scene, details: Scene) -> Piece {
    let swap = Button::new("Swap sides", || Scene::edit(|draft| draft.swap()))
        .only_icon(icon::SWAP)
        .class("swap");
    let cards =
        group("cards", vec![card(scene, Role::Attacker), swap.view(), card(scene, Role::Defender)]);
    group("duel plate", vec![cards, portrait(Backdrop::Heights, move || actors(details))])
}

pub fn figure_of(scene: Scene, role: Role) -> Figure {
    let reading = scene.reading();
    let by_size = || {
        reading.sizes[role as usize].map_or(Figure::Person, |sizes| Figure::for_size(sizes.scale()))
    };
    reading.figures[role as usize].unwrap_or_else(by_size)
}

fn actors(scene: Scene) -> Vec<Actor> {
    let reading = scene.reading();
    let cover = reading.covenant().map_or(0.0, |answer| answer.clash.cover.approximate() / 100.0);
    let actor = |role: Role| {
        let (name, sizes) = (
            role.of(&reading.names.attacker, &reading.names.defender),
            reading.sizes[role as usize]?,
        );
        let actor = Actor::new(
            name.clone(),
            figure_of(scene, role),
            sizes.length().meters(),
            role.of("attacker", "defender"),
        );
        Some(Actor { cover: role.of(0.0, cover), ..actor })
    };
    Role::BOTH.into_iter().filter_map(actor).collect()
}

fn card(scene: Scene, role: Role) -> Piece {
    let name = Derived::new(move || {
        let names = &scene.reading().names;
        role.of(&names.attacker, &names.defender).clone()
    });
    let face = vec![group("name", vec![live_text(move || name.get())]), icon(icon::DOWN)];
    let chooser = Button::showing(face.erase(), move || dialogs::pick::side(role)).class("chooser");
    let (size, stats) = (
        Derived::new(move || size_line(scene, role)),
        Derived::new(move || stat_line(scene, role)),
    );
    let typed = when(
        move || Scene::who(role).is_none(),
        move || {
            let size = scene.field(role.of(Param::ASize, Param::DSize)).unsigned().placeholder(
                move || {
                    scene.reading().sizes[role as usize]
                        .map_or("or a size".into(), |sizes| sizes.label(app().rules.get()))
                },
            );
            let length = scene.field(role.of(Param::ALength, Param::DLength)).length();
            group("typed", vec![length.view(), size.view()])
        },
    );
    let fighter = move || Scene::who(role).and_then(Who::fighter);
    let tend = when(
        move || fighter().is_some(),
        move || {
            let label =
                role.of("Hurt, heal or resize the attacker", "Hurt, heal or resize the defender");
            Button::new(label, move || fighter().into_iter().for_each(dialogs::fighter::open))
                .only_icon(icon::HEART)
                .class("plain tend")
                .view()
        },
    );
    let lines = vec![
        group("role", vec![role_icon(role), text("caption", role.label())]),
        chooser.view(),
        group("size", vec![live_text(move || size.get())]),
        group("detail", vec![live_text(move || stats.get())]),
        tend,
        typed,
    ];
    group(role.of("card attacker", "card defender"), lines)
}

fn size_line(scene: Scene, role: Role) -> String {
    let Some(sizes) = scene.reading().sizes[role as usize] else { return "No size yet".into() };
    match (app().rules.get(), sizes.scale()) {
        (RuleSet::Scale, Ok(size)) => format!("{size} {}", size.scale().name()),
        (rules, _) => format!("Size {}", sizes.label(rules)),
    }
}

fn stat_line(scene: Scene, role: Role) -> String {
    let pool = app().rules.get().pool();
    let stats = role.of(
        [("Score", Param::Score), ("STR", Param::AStrength)],
        [(pool, Param::DBp), ("Armor", Param::DArmor)],
    );
    let stat = |(label, param)| {
        Some(scene.text(param))
            .filter(|text| !text.is_empty())
            .map(|text| format!("{label} {text}"))
    };
    let mut stats: Vec<String> = stats.into_iter().filter_map(stat).collect();
    if role == Role::Attacker && app().rules.get() == RuleSet::Covenant {
        stats.extend(Scene::with_side(role, |side| {
            format!("{pool} {}", side.left(RuleSet::Covenant))
        }));
    }
    stats.join(" · ")
}
