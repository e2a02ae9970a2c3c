//! The targets of one area attack, each with its own resistance and its own damage.

use super::{Scene, weapons};
use crate::app::prelude::*;

pub fn targets(scene: Scene) -> Piece {
    let count = Derived::new(|| app().route.draft.read().target_count());
    let rows = rows(count, Arc::new(move |target| row(scene, target)));
    group("targets", vec![caption("One roll, scaled for each target"), rows])
}

fn row(scene: Scene, target: usize) -> Piece {
    let reading = move || scene.readings.read().get(target).cloned();
    let name = live_text(move || {
        reading().map(|reading| reading.names.defender.clone()).unwrap_or_default()
    });
    let roll = scene
        .d00_field(target, Param::ResistRoll, |answer| answer.resistance.as_ref())
        .class("unlabeled");
    let outcome = live(move || {
        let Some(reading) = reading() else { return ().erase() };
        let (sum, preview) = match reading.d00() {
            Some((_, landed)) if landed.damage.is_some() => {
                let fighter = app().route.draft.read().target(target).and_then(Who::fighter);
                let settlement = scene.settlement.read();
                let preview = settlement
                    .iter()
                    .flat_map(|settlement| &settlement.previews)
                    .find(|preview| Some(preview.fighter) == fighter);
                (
                    landed.sum.clone(),
                    preview.map(|preview| format!("{} → {}", preview.before, preview.after)),
                )
            }
            Some((answer, _)) => (
                answer
                    .damage
                    .iter()
                    .map(|damage| span(&damage.min, &damage.max) + " damage")
                    .collect(),
                None,
            ),
            None => (reading.errors.iter().map(|(_, error)| error.to_string()).collect(), None),
        };
        vec![text("detail", sum), text("change", preview.unwrap_or_default())].erase()
    });
    let cells = vec![
        group("name", vec![name]),
        weapons::resist_tick(scene, target, "Resists"),
        roll.view(),
        group("who", vec![outcome]),
    ];
    group("target", cells)
}
