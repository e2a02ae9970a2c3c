//! The foot of the attack screen: roll or type the dice, see the change, and apply it.

use tall_order::rules::d00::{Landed, Resisted};

use super::Scene;
use crate::app::browser::chance;
use crate::app::prelude::*;

/// The most dice drawn one by one.
const MOST_FACES: usize = 100;

pub fn foot(scene: Scene) -> Piece {
    let roll = move || {
        let readings = scene.readings.get();
        Scene::edit(|draft| draft.roll(&readings, &mut chance::die));
    };
    let roll = Button::new("Roll", roll).icon(icon::DICE).class("large roll").view();
    let bar = group(
        "bar",
        vec![roll, group("tray", vec![live(move || tray(scene))]), previews(scene), apply(scene)],
    );
    group("foot dice", vec![typed_dice(scene), bar])
}

pub fn covenant_foot(scene: Scene) -> Piece {
    group("foot", vec![group("bar", vec![previews(scene), apply(scene)])])
}

fn landed(scene: Scene) -> Option<Landed> {
    scene.reading().d00().map(|(_, landed)| landed.clone())
}

fn typed_dice(scene: Scene) -> Piece {
    let pool = move || {
        let reading = scene.reading();
        let terms = reading
            .d00()
            .and_then(|(answer, _)| answer.size.pool.as_ref())
            .map_or(&[][..], |pool| pool.terms());
        terms.iter().map(|term| term.bare()).collect::<Vec<_>>().join(", ")
    };
    // Several sums need a comma, which a number pad may lack.
    let sums = fresh(
        move || pool().contains(',').to_string(),
        move || {
            let field = scene.field(Param::Roll).class("sums").placeholder(pool);
            if pool().contains(',') { field } else { field.unsigned() }.view()
        },
    );
    let resisting = when(Scene::has_one_target, move || {
        let rolls = move || {
            !scene.text(Param::DDex).is_empty() || !scene.text(Param::ResistRoll).is_empty()
        };
        when(rolls, move || {
            scene.d00_field(0, Param::ResistRoll, |answer| answer.resistance.as_ref()).view()
        })
    });
    let critical =
        judged(scene, Param::Critical, Param::AttackRoll, |landed| tick_text(landed.critical));
    let resisted = when(Scene::has_one_target, move || {
        let binding =
            judged(scene, Param::Resisted, Param::ResistRoll, |landed| landed.resisted.key());
        let labels = ["No", "Yes", "On doubles"];
        let options = move || {
            Resisted::ALL
                .iter()
                .zip(labels)
                .map(|(choice, label)| (choice.key().into(), label.into()))
                .collect()
        };
        select("Resisted", binding, options)
    });
    let fields = vec![
        text("or", "or I rolled"),
        scene.d00_field(0, Param::AttackRoll, |answer| answer.hit.as_ref()).view(),
        resisting,
        sums,
        checkbox("Critical", critical),
        resisted,
        scene.field(Param::Limit).unsigned().view(),
    ];
    view! { <div class="entry" role="group" aria-label="Real dice">{fields.erase()}</div> }.erase()
}

/// Shows what a d00 roll decided. Setting it by hand sets that roll aside.
fn judged(
    scene: Scene,
    param: Param,
    roll: Param,
    decided: fn(&Landed) -> &'static str,
) -> Binding {
    let get = move || match landed(scene).filter(|_| !scene.has_error(&[param])) {
        Some(landed) => decided(&landed).into(),
        None => scene.text(param),
    };
    let set = move |text: &str| {
        Scene::edit(|draft| {
            draft.forget(&[roll]);
            draft.set(0, param, text);
        });
    };
    Binding::new(param.key(), get, set)
        .with_error(move || scene.reading().errors.at(param).cloned())
}

fn tray(scene: Scene) -> Piece {
    let Some(landed) = landed(scene) else { return ().erase() };
    let mut shown = Vec::new();
    let mut check = |param: Param, verdict: &'static str| {
        if !scene.has_error(&[param]) {
            shown.extend([text("die percentile", scene.text(param)), text("verdict", verdict)]);
        }
    };
    if landed.rolled_to_hit {
        check(
            Param::AttackRoll,
            if landed.missed {
                "Miss"
            } else if landed.critical {
                "Critical hit"
            } else {
                "Hit"
            },
        );
    }
    if landed.tried_to_resist {
        check(Param::ResistRoll, landed.resisted.label());
    }
    let draft = app().route.draft.read();
    let faces = draft.faces.iter().flatten().filter(|_| !landed.missed);
    shown.extend(faces.take(MOST_FACES).map(|face| text("die", face.to_string())));
    if landed.damage.is_some() {
        let damage = vec![scene.results.read().number("damage"), " damage".erase()];
        shown.push(group("verdict", damage));
        shown.extend((!landed.missed).then(|| text("sum", landed.sum)));
    }
    shown.erase()
}

fn previews(scene: Scene) -> Piece {
    let applied = Derived::new(|| {
        app()
            .history
            .read()
            .undo_name()
            .filter(|_| app().route.draft.read().just_applied)
            .unwrap_or_default()
            .to_owned()
    });
    let lines = live(move || {
        let Some(settlement) = scene.settlement.get() else {
            let undo = Some(applied.get()).filter(|name| !name.is_empty());
            let undo = undo.map(|name| {
                Button::showing(text("", format!("Undo {name}")), || app().undo())
                    .icon(icon::UNDO)
                    .class("plain")
                    .view()
            });
            return undo.erase();
        };
        let line = |preview: tall_order::play::Preview| {
            let parts = vec![
                role_icon(preview.role),
                text("name", preview.name),
                text("change", format!("{} → {}", preview.before, preview.after)),
            ];
            group(preview.role.of("preview attacker", "preview defender"), parts)
        };
        let fits = settlement.previews.len() <= 2;
        settlement.previews.into_iter().filter(|_| fits).map(line).collect::<Vec<_>>().erase()
    });
    group("previews", vec![lines])
}

fn apply(scene: Scene) -> Piece {
    let outsider = || matches!(Scene::who(Role::Defender), Some(Who::Unit(_)));
    let (outsider, verb) = (
        Derived::new(outsider),
        Derived::new(move || {
            scene
                .settlement
                .read()
                .as_ref()
                .map(|settlement| settlement.verb.clone())
                .unwrap_or_default()
        }),
    );
    let apply = move || {
        if let Some(settlement) = scene.settlement.get() {
            app().act(|change| change.apply(&settlement.exchange));
            Scene::edit(|draft| draft.applied());
        }
    };
    live(move || {
        let button = match verb.get() {
            _ if outsider.get() => Button::new("Add to the fight", enlist),
            verb if verb.is_empty() => Button::new("Apply", || ()).disabled(true),
            verb => Button::new(verb, apply),
        };
        button.icon(icon::ARROW).class("large primary apply").view()
    })
}

/// Only a unit in the fight has wounds to apply damage to.
fn enlist() {
    for role in Role::BOTH {
        if let Some(Who::Unit(unit)) = Scene::who(role)
            && let Some(fighter) = app().act(|change| change.add_fighters(unit, 1, None))
        {
            Scene::edit(|draft| draft.enlist(role, fighter));
        }
    }
}
