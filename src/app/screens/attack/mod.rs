//! The attack screen: the fight, the two sides, the answer, and the dice.

mod answer;
mod bids;
mod duel;
mod histogram;
mod options;
mod paced;
mod rolling;
mod scene;
mod strip;
mod targets;
mod weapons;

use scene::Scene;

use crate::app::prelude::*;

pub fn screen() -> Piece {
    let scene = Scene::new();
    let details = scene.trailing();
    effect(move || app().announcement.set(details.spoken()));
    let body = fresh(
        || app().rules.get().key().into(),
        move || {
            let is_covenant = app().rules.get() == RuleSet::Covenant;
            let circumstances = is_covenant.then(|| bids::circumstances(scene)).erase();
            let controls =
                vec![weapons::weapons(scene), circumstances, options::rare_inputs(scene)];
            let sides =
                group("sides", vec![duel::duel(scene, details), group("controls", controls)]);
            let (answer, foot) = match is_covenant {
                true => (bids::answer(scene, details), rolling::covenant_foot(scene)),
                false => (answer::answer(scene, details), rolling::foot(scene)),
            };
            vec![sides, group("answer", vec![answer]), foot].erase()
        },
    );
    group("attack screen", vec![strip::strip(), body])
}
