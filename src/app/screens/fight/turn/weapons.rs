//! The actor's weapons, to choose from.

use leptos::prelude::*;
use tall_order::text;

use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::model::FightModel;
use crate::app::ui::Button;

#[derive(Clone, PartialEq)]
struct WeaponChoice {
    place: usize,
    name: String,
    details: String,
}

#[component]
pub fn Weapons() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let weapons = LastingMemo::new(move || {
        let mut choices = Vec::new();
        let (fight, Some(actor)) = (model.fight.read(), model.actor_index()) else {
            return choices;
        };
        let (own, count) = (fight.weapons(actor).len(), fight.weapon_count(actor));
        // A crew mostly uses its vessel's weapons, so those come first.
        for place in (own..count).chain(0..own) {
            let name = fight.weapon(actor, place).name.clone();
            let details = text::weapon_in_turn(actor, place, &fight);
            choices.push(WeaponChoice { place, name, details });
        }
        choices
    });
    let button = move |WeaponChoice { place, name, details }| {
        view! {
            <Button
                class="weapon-choice"
                pressed=move || model.action().weapon == place && model.action().is_attack()
                on_press=move || model.edit_action(|action, fight| action.choose_weapon(place, fight))
            >
                <bdi>{name}</bdi>
                " "
                <span class="detail">{details}</span>
            </Button>
        }
    };
    view! {
        <div class="weapons" role="group" aria-label="Weapon">
            {move || weapons.get().into_iter().map(button).collect_view()}
        </div>
    }
}
