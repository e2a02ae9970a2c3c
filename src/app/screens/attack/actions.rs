//! What to do with an attack: try a roll, copy its sentence, or take it to a fight.

use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::attack::AttackForm;
use tall_order::campaign::Campaign;
use tall_order::formats::link::{Params, Screen};
use tall_order::rules::{ActiveRules, Game};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::AttackModel;
use crate::app::platform::chance;
use crate::app::stores::{CampaignStore, Messages, Router};
use crate::app::ui::{Button, icon};

#[component]
pub fn Actions() -> impl IntoView {
    let model = expect_context::<AttackModel>();
    let router = expect_context::<Router>();
    let campaign = expect_context::<CampaignStore>();
    let messages = expect_context::<Messages>();

    let is_blocked = model.view.part(|view| view.outcome.is_err());
    let roll = move || {
        if let Ok(outcome) = &model.view.read().outcome {
            model.edit(|form| form.roll(outcome, &mut chance::die));
        }
    };
    let roll_button = move || match router.rules.get().game() {
        Game::D00Lite => Some(
            view! { <Button label="Try a roll" icon=icon::DICE disabled=is_blocked on_press=roll /> },
        ),
        Game::Covenant => None,
    };

    let is_starting = RwSignal::new(false);
    let fight = move || {
        is_starting.set(true);
        spawn_local(async move {
            let fetched = fetch_take_to_fight().await;
            // The GM may have gone to another screen meanwhile.
            let Some(view) = model.view.try_read() else { return };
            is_starting.set(false);
            let Ok(take_to_fight) = fetched else {
                return messages.say("The fight could not be fetched. Check the connection.");
            };
            if take_to_fight(&view.form, &model.active_rules(), campaign) {
                router.go(Screen::Fight, Params::default());
            }
        });
    };
    let fight_label = move || {
        if campaign.fight(Campaign::has_own_fight) {
            "Add these to the fight".to_owned()
        } else {
            "Start a fight with these".to_owned()
        }
    };

    view! {
        <div class="attack-actions">
            {roll_button}
            <Button
                label="Copy"
                icon=icon::COPY
                disabled=is_blocked
                on_press=move || messages.copy(model.sentence())
            />
            <Button
                label=fight_label
                class="primary"
                disabled=move || is_starting.get() || !model.view.read().can_fight()
                on_press=fight
            />
        </div>
    }
}

/// Gives whether the two sides went into the fight.
type TakeToFight = fn(&AttackForm, &ActiveRules, CampaignStore) -> bool;

/// The code that starts a fight comes with the Fight screen, so the first answer does not wait for it.
#[wasm_split(fight, fallible)]
fn fetch_take_to_fight() -> Result<TakeToFight, SplitLoaderError> {
    Ok(|form, active_rules, campaign| {
        campaign.act(|change| form.take_to_fight(active_rules, change)).is_some()
    })
}
