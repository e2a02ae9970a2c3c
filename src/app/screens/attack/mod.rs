//! The attack screen: the fight, the two sides, the answer, and the dice.

mod answer;
mod bids;
mod duel;
mod histogram;
mod options;
mod rolling;
mod scene;
mod strip;
mod targets;
mod weapons;

use scene::Scene;

use crate::app::prelude::*;

pub fn screen() -> AnyView {
    let scene = Scene::new();
    Effect::new(move || app().announcement.set(scene.spoken()));
    let body = fresh(
        || app().rules.get().key().into(),
        move || {
            let is_covenant = app().rules.get() == RuleSet::Covenant;
            let circumstances = is_covenant.then(|| bids::circumstances(scene)).into_any();
            let controls =
                vec![weapons::weapons(scene), circumstances, options::more_options(scene)];
            let sides = group("sides", vec![duel::duel(scene), group("controls", controls)]);
            let (answer, foot) = match is_covenant {
                true => (bids::answer(scene), rolling::covenant_foot(scene)),
                false => (answer::answer(scene), rolling::foot(scene)),
            };
            vec![sides, group("answer", vec![answer]), foot].into_any()
        },
    );
    group("attack screen", vec![strip::strip(), body])
}
