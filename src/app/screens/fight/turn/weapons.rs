//! The actor's weapons, to choose from.

use leptos::prelude::*;
use tall_order::text;

use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::model::FightModel;
use crate::app::ui::Button;

#[derive(Clone, PartialEq)]
struct WeaponChoice {
    name: String,
    details: String,
}

#[component]
pub fn Weapons() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let weapons = LastingMemo::new(move || {
        let mut choices = Vec::new();
        model.actor(|actor| {
            for weapon in model.game().weapons(actor.unit) {
                let details = text::weapon_in_brief(&weapon, actor.uses_left(&weapon));
                choices.push(WeaponChoice { name: weapon.name, details });
            }
        });
        choices
    });
    let button = move |(place, WeaponChoice { name, details })| {
        view! {
            <Button
                class="weapon-choice"
                pressed=move || model.action().weapon == place
                on_press=move || model.edit(|action, fight| action.choose_weapon(place, fight))
            >
                <bdi>{name}</bdi>
                " "
                <span class="detail">{details}</span>
            </Button>
        }
    };
    view! {
        <div class="weapons" role="group" aria-label="Weapon">
            {move || weapons.get().into_iter().enumerate().map(button).collect_view()}
        </div>
    }
}
