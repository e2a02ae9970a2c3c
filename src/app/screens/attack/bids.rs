//! The Covenant answer: what each bid costs, who wins, and the damage.

use tall_order::rules::Stat;
use tall_order::rules::covenant::{Answer, Bid, Stance};

use super::{Scene, answer};
use crate::app::prelude::*;

pub fn answer(scene: Scene, details: Scene) -> Piece {
    let steps = Derived::new(move || {
        let is_whole = ["attack-mod", "defense-mod", "damage-mod"]
            .iter()
            .all(|name| details.results.read().has(name));
        details.reading().covenant().filter(|_| is_whole).map(Answer::steps).unwrap_or_default()
    });
    let facts = live(move || {
        let results = scene.results.read();
        let facts = [("Size adds to damage", "damage-mod"), ("Stealth advantages", "stealth-mod")];
        let facts = facts.map(|(label, name)| answer::fact(label, results.modifier(name)));
        group("facts", facts.into_iter().chain([origin_tag(Rule::SizeBids)]).collect())
    });
    let lead = vec![
        group("bids", Role::BOTH.map(|role| card(scene, role)).into()),
        live(move || headline(scene)),
    ];
    let reasons = vec![
        answer::sentence(details),
        group("steps", vec![caption("The working"), working(steps)]),
        facts,
        answer::reverse(),
    ];
    vec![group("lead", lead), group("explained", reasons)].erase()
}

fn headline(scene: Scene) -> Piece {
    let (reading, results) = (scene.reading(), scene.results.read());
    let answer = reading.covenant();
    let damage = group("harm", vec![results.number("damage")]);
    let bids = answer.and_then(|answer| answer.clash.attacker.bid.zip(answer.clash.defender.bid));
    let (title, detail) = match answer.and_then(|answer| answer.attacker_wins).zip(bids) {
        Some((true, (attack, defense))) => (
            vec!["Hit for ".erase(), damage],
            vec![
                results.show("winner", "The attacker".into()),
                format!(" wins: {attack} beats {defense}.").erase(),
            ],
        ),
        Some((false, (attack, defense))) => {
            let lost = format!(" wins: {attack} does not beat {defense}. A hit would deal ");
            (
                vec!["Miss".erase()],
                vec![results.show("winner", "The defender".into()), lost.erase(), damage],
            )
        }
        None => (
            vec![damage, text("unit", " on a hit")],
            vec!["Enter both bids. The attacker must bid more.".erase()],
        ),
    };
    group("headline", vec![group("big", title), group("detail", detail)])
}

fn card(scene: Scene, role: Role) -> Piece {
    let param = role.of(Param::ABid, Param::DBid);
    let name = live_text(move || {
        let names = &scene.reading().names;
        format!("{} bids", role.of(&names.attacker, &names.defender))
    });
    let step = |label: &'static str, glyph, by: i32| {
        let binding = scene.bind(param);
        let run = move || {
            let bid = binding.value.get().parse().map_or(0, Stat::get);
            binding.choose(&Stat::clamped(bid + by).to_string());
        };
        Button::new(label, run).only_icon(glyph).view()
    };
    let stepper = vec![
        step(role.of("Lower the attack bid", "Lower the defense bid"), icon::MINUS, -1),
        Field::new(role.of("Attack bid", "Defense bid"), scene.bind(param))
            .unsigned()
            .class("unlabeled")
            .view(),
        step(role.of("Raise the attack bid", "Raise the defense bid"), icon::PLUS, 1),
    ];
    let (modifier, cost) = role.of(("attack-mod", "a.cost"), ("defense-mod", "d.cost"));
    let bid = move || {
        let reading = scene.reading();
        let answer = reading.covenant().filter(|_| scene.results.read().has(modifier))?;
        Some(role.of(&answer.attack, &answer.defense).clone())
    };
    let rate =
        live_text(move || bid().map_or("–".into(), |bid| format!("{} cost", bid.rate.label())));
    let standing = live(move || {
        let (results, bid) = (scene.results.read(), bid());
        let mut parts =
            vec![results.show(modifier, bid.as_ref().map(Bid::standing).unwrap_or_default())];
        if let Some(paid) = bid.and_then(|bid| bid.cost) {
            let left = Scene::with_side(role, |side| side.left(RuleSet::Covenant));
            let is_too_dear = left.is_some_and(|left| Points::whole(paid) > left);
            let tail = if is_too_dear { " Discipline, more than it has" } else { " Discipline" };
            parts.push(group("", vec!["Costs ".erase(), results.number(cost), tail.erase()]));
        }
        parts.erase()
    });
    let parts = vec![
        group("role", vec![role_icon(role), group("name", vec![name])]),
        group("rate", vec![rate]),
        group("stepper", stepper),
        group("detail", vec![standing]),
    ];
    group(role.of("bid attacker", "bid defender"), parts)
}

/// Cover, stance and called shots.
pub fn circumstances(scene: Scene) -> Piece {
    let covers = || {
        [("", "None"), ("50", "50%"), ("75", "75%"), ("90", "Over 75%")]
            .map(|(key, label)| (key.into(), label.into()))
            .into()
    };
    let mut cover = scene.bind(Param::DCover);
    // The exact percentage, and its message, are under More options.
    cover.error = None;
    let parts = || row_options(&app().house.read().parts, |part| part.name.clone());
    let menus = vec![
        select("Attacker is", scene.bind(Param::AStance), named_options::<Stance>),
        select("Defender is", scene.bind(Param::DStance), named_options::<Stance>),
        select("Called shot", scene.bind(Param::Part), parts),
    ];
    let controls = vec![
        text("label", "Defender’s cover or shield"),
        segmented("Defender’s cover or shield", cover, covers),
        group("fields", menus),
        checkbox(Param::Unsuited.label(), scene.bind(Param::Unsuited)),
    ];
    group("circumstances", controls)
}
