use leptos::prelude::*;
use tall_order::rules::WeaponSummary;

use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::model::FightModel;
use crate::app::ui::Button;

#[component]
pub fn Weapons() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let weapons = LastingMemo::new(move || {
        let listed = model.actor(|actor| {
            let described =
                |weapon: WeaponSummary| (summary(&weapon, actor.uses_left(&weapon)), weapon.name);
            model.game().weapons(actor.unit).into_iter().map(described).collect::<Vec<_>>()
        });
        listed.unwrap_or_default()
    });
    let button = move |(place, (summary, name)): (usize, (String, String))| {
        let choose = move || {
            model.edit(|action, campaign| action.choose_weapon(place, campaign, model.game()))
        };
        view! {
            <Button
                class="weapon-choice"
                pressed=move || model.action().weapon == place
                on_press=choose
            >
                <bdi>{name}</bdi>
                " "
                <span class="detail">{summary}</span>
            </Button>
        }
    };
    view! {
        <div class="weapons" role="group" aria-label="Weapon">
            {move || weapons.get().into_iter().enumerate().map(button).collect_view()}
        </div>
    }
}

/// `90 · 2D · area · 2 left`
fn summary(weapon: &WeaponSummary, uses_left: Option<u32>) -> String {
    let parts = [
        weapon.score.map(|score| score.to_string()),
        Some(weapon.damage.to_string()),
        weapon.area.then(|| "area".into()),
        uses_left.map(|left| format!("{left} left")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
