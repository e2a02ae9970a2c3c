//! The d00Lite answer: three figures, a sentence, and the reasons.

use tall_order::formats::link::AttackReading;
use tall_order::play::comparison;

use super::paced::paced;
use super::{Scene, histogram, targets};
use crate::app::browser::page;
use crate::app::prelude::*;

pub fn answer(scene: Scene, details: Scene) -> Piece {
    let drop_in_three = drop_in_three(scene);
    let figures = vec![
        live(move || to_hit(scene)),
        live(move || damage(scene)),
        live(move || to_drop(scene, drop_in_three)),
    ];
    vec![
        group("figures", figures),
        sentence(details),
        when(|| !Scene::has_one_target(), move || targets::targets(scene)),
        group("reasons", vec![steps(details), histogram::histogram(details)]),
        live(move || modifiers(scene)),
        reverse(),
    ]
    .erase()
}

fn figure(
    class: &'static str,
    title: &str,
    characters: usize,
    value: Piece,
    detail: Vec<Piece>,
) -> Piece {
    let length = match characters {
        ..=5 => "big",
        6..=8 => "big long",
        9..=14 => "big longer",
        _ => "big longest",
    };
    group(class, vec![caption(title), group(length, vec![value]), group("detail", detail)])
}

fn chance(results: &Results, name: &'static str, chance: f64) -> Piece {
    results.show_view(name, vec![percentage(chance).erase(), text("unit", "%")].erase())
}

fn to_hit(scene: Scene) -> Piece {
    let (reading, results) = (scene.reading(), scene.results.read());
    let check = reading.d00().and_then(|(answer, _)| Some(answer.hit.as_ref()?.check));
    let detail = match check {
        Some(check) if check.highest == 0 => {
            vec!["Roll ".erase(), text("strong", "00"), " on d00".erase()]
        }
        Some(check) => vec![
            "Roll ".erase(),
            text("strong", format!("{:02}", check.highest)),
            " or under on d00".erase(),
        ],
        None => vec!["Needs an attack score".erase()],
    };
    figure(
        "figure",
        "Chance to hit",
        3,
        chance(&results, "hit", check.map_or(0.0, |check| check.chance())),
        detail,
    )
}

fn damage(scene: Scene) -> Piece {
    let (reading, results) = (scene.reading(), scene.results.read());
    let damage = reading.d00().and_then(|(answer, _)| answer.damage.as_ref());
    let mean = reading.d00().and_then(|(answer, _)| Some(answer.odds.as_ref()?.mean));
    let detail = match damage {
        Some(_) => vec![
            "Average ".erase(),
            results.show("mean", rounded(mean.unwrap_or_default(), 3)),
            " · critical up to ".erase(),
            results.number("best"),
        ],
        None => vec!["Needs the weapon’s dice".erase()],
    };
    let characters = damage.map_or(1, |damage| span(&damage.min, &damage.max).chars().count());
    figure("figure harm", "Damage", characters, results.range("min", "max"), detail)
}

fn to_drop(scene: Scene, in_three: Derived<Option<f64>>) -> Piece {
    let (reading, results) = (scene.reading(), scene.results.read());
    let answer = reading.d00().map(|(answer, _)| answer);
    let in_one = answer.and_then(|answer| answer.drop_chance()).map(|(chance, _)| chance);
    let detail = match (in_one, in_three.get()) {
        (Some(_), Some(chance)) => {
            let result =
                Results(vec![("drop-3", chance.to_string())]).show("drop-3", percent(chance));
            vec![result, " within three attacks".erase()]
        }
        (Some(_), None) => vec!["Working out three attacks…".erase()],
        _ if scene.awaits_odds.get() => vec!["Working out the odds…".erase()],
        _ if answer.is_some_and(|answer| answer.damage.is_some() && answer.odds.is_none()) => {
            vec!["No odds past 20,000 different totals".erase()]
        }
        _ => vec!["Needs a score, dice and BP".erase()],
    };
    let in_one = in_one.unwrap_or_default();
    let characters = if percentage(in_one).len() > 3 { 6 } else { 3 };
    figure("figure", "Chance to drop", characters, chance(&results, "drop-1", in_one), detail)
}

/// Typing a roll changes the reading but not the stakes, so it does not start this work over.
fn drop_in_three(scene: Scene) -> Derived<Option<f64>> {
    let stakes = Derived::new(move || {
        let reading = scene.reading();
        let (answer, _) = reading.d00()?;
        answer.stakes().map(|(hit, _, bp)| (hit, bp)).zip(answer.odds.clone())
    });
    paced(move || stakes.get().map(|((hit, bp), odds)| odds.harm.drop_within_three(hit, bp)))
}

pub fn sentence(scene: Scene) -> Piece {
    let sentence = Derived::new(move || scene.sentence().unwrap_or_default());
    let shown = live_text(move || match sentence.get() {
        sentence if !sentence.is_empty() => sentence,
        _ if scene.reading().errors.iter().next().is_some() => {
            "Correct what is marked to see the answer.".into()
        }
        _ => "Give each side a length or a size.".into(),
    });
    let copy = Button::new("Copy", move || page::copy(sentence.get())).icon(icon::COPY).view();
    let warnings = Derived::new(move || warnings(&scene.reading()));
    let warning = |message: String| group("warning", vec![icon(icon::ALERT), text("", message)]);
    view! {
        <div class="sentence"><p>{shown}</p>{copy}</div>
        {live(move || warnings.get().into_iter().map(warning).collect::<Vec<_>>().erase())}
    }
    .erase()
}

fn warnings(reading: &AttackReading) -> Vec<String> {
    let mut warnings = reading.d00().map(|(answer, _)| answer.warnings()).unwrap_or_default();
    warnings.extend(reading.covenant().into_iter().flat_map(|answer| answer.warnings()));
    let is_from_a_book =
        |side: Combatant| side.unit.stat_scale() == tall_order::campaign::WrittenFor::Character;
    if reading.rules == RuleSet::Multiplier
        && Scene::with_side(Role::Defender, is_from_a_book) == Some(true)
    {
        warnings.push("The defender’s BP is written for the character scale, and the ratio scales this damage again.".into());
    }
    warnings
}

fn steps(scene: Scene) -> Piece {
    let steps = Derived::new(move || {
        let reading = scene.reading();
        let answer = reading.d00().filter(|_| scene.results.read().has("attack-mod"));
        answer.map(|(answer, _)| answer.steps()).unwrap_or_default()
    });
    group("steps", vec![caption("The working"), working(steps)])
}

fn modifiers(scene: Scene) -> Piece {
    let (reading, results) = (scene.reading(), scene.results.read());
    let factor = reading.d00().map(|(answer, _)| times(answer.size.factor)).unwrap_or_default();
    let mut facts = vec![
        ("Size to hit", results.modifier("attack-mod")),
        ("Defense", results.modifier("defense-mod")),
        ("Damage", results.show("factor", factor)),
        ("Roll", results.verbatim("dice")),
        ("Least if resisted", results.number("worst")),
    ];
    if reading.rules == RuleSet::Scale {
        facts.extend([
            ("Stealth", results.modifier("stealth-mod")),
            ("Perception", results.modifier("perception-mod")),
        ]);
    }
    let mut facts: Vec<Piece> =
        facts.into_iter().map(|(label, value)| fact(label, value)).collect();
    facts.extend((reading.rules == RuleSet::Scale).then(|| origin_tag(Rule::Stealth)));
    group("facts", facts)
}

pub fn fact(label: &str, value: Piece) -> Piece {
    group("fact", vec![format!("{label} ").erase(), value])
}

/// The attack in the other direction, in a line. Tapping it swaps the sides.
pub fn reverse() -> Piece {
    let draft = Derived::uncompared(|| app().route.draft.get()).trailing();
    let link = Derived::new(move || {
        let mut draft = draft.get();
        draft.swap();
        let mut link = Params::default().with(Param::AName, &Role::Defender.label());
        link.overlay(&app().attack_params(&draft, 0));
        link
    });
    let line = Derived::new(move || comparison::in_a_line(&link.read()).unwrap_or_default());
    when(
        move || !line.read().is_empty(),
        move || {
            let face = vec![group("line", vec![live_text(move || line.get())]), icon(icon::RIGHT)];
            Button::showing(face.erase(), || Scene::edit(|draft| draft.swap()))
                .icon(icon::BACK)
                .class("reverse")
                .view()
        },
    )
}
