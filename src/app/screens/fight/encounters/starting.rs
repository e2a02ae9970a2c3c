//! The buttons that open a saved encounter, start it, or send it into the fight.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::campaign::{Campaign, Encounter, Id};
use tall_order::formats::link::Screen;
use tall_order::text::endings;

use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::hiding::ArriveHidden;
use crate::app::screens::fight::model::FightModel;
use crate::app::screens::forecast::encounter_params;
use crate::app::stores::{Messages, Router};
use crate::app::ui::{Button, IconButton, icon};

#[component]
pub fn EditAndStart(id: Id, encounter: LastingMemo<Arc<Encounter>>) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let router = expect_context::<Router>();
    let messages = expect_context::<Messages>();
    let campaign = model.campaign;
    let name = move || encounter.read().name.clone();
    let is_empty = Signal::derive(move || encounter.read().members.is_empty());
    let arrive_hidden = expect_context::<ArriveHidden>();
    let start = move || {
        let encounter = encounter.get();
        let was_fighting = campaign.untracked(Campaign::is_fighting);
        model.close();
        let started = campaign.act(|change| {
            change.start_saved(id)?;
            arrive_hidden.apply(change)
        });
        if started.is_some() && was_fighting {
            messages.offer_undo(format!("Ended that fight, and started {}.", encounter.name));
        }
    };
    let send_in = move || {
        let encounter = encounter.get();
        model.close();
        let message = campaign.untracked(|campaign| endings::sent_in(id, &encounter, campaign));
        campaign.act_and_say(message, |change| {
            change.send_in_saved(id)?;
            arrive_hidden.apply(change)
        });
    };
    let start_button = move || {
        view! {
            <Button
                label="Start"
                class="primary"
                spoken=move || format!("Start {}", name())
                disabled=is_empty
                on_press=start
            />
        }
    };
    view! {
            <IconButton
                label=move || format!("Edit {}", name())
                icon=icon::PENCIL
                on_press=move || router.go(Screen::Forecast, encounter_params(id))
            />
            <Show when=move || model.is_fighting.get() fallback=start_button>
                <div class="buttons">
                    <Button
                        label="End this fight and start"
                        spoken=move || format!("End this fight and start {}", name())
                        disabled=is_empty
                        on_press=start
                    />
                    <Button
                        label="Send in"
                        class="primary"
                        spoken=move || format!("Send in {}", name())
                        disabled=is_empty
                        on_press=send_in
                    />
                </div>
            </Show>
    }
}
