//! The party, and the encounters that are prepared for it.

mod list;
mod received;

use leptos::prelude::*;

pub use self::list::EncounterList;
use self::list::ReadyEncounters;
pub use self::received::ReceivedEncounter;
use super::list::FighterList;
use super::model::{FightDialog, FightModel};
use crate::app::ui::{Button, icon};

#[component]
pub fn BetweenFights() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let campaign = model.campaign;
    let has_party = move || !model.fight.read().entrants().is_empty();
    let has_log = move || campaign.fight(|campaign| campaign.log().len() > 0);
    let rest = move || {
        let message = "The party is healed, its conditions ended and its uses restored.";
        campaign.act_and_say(message, |change| change.rest_party());
    };
    view! {
        <div class="screen between-fights">
            <p class="between-lead">
                "Run a fight from here: turns, attacks, wounds and conditions. Gather the party, prepare encounters, and start one in a tap."
            </p>
            <section class="plate between-part">
                <div class="section-head">
                    <h2>"The party"</h2>
                    <Show when=has_party>
                        <Button label="Rest" icon=icon::HEART on_press=rest />
                    </Show>
                    <Button
                        label="Add"
                        icon=icon::PLUS
                        spoken="Add to the party"
                        on_press=move || model.show(FightDialog::Add)
                    />
                </div>
                <Show
                    when=has_party
                    fallback=|| {
                        view! {
                            <p class="note">
                                "The party joins every fight, and carries its wounds from one to the next."
                            </p>
                        }
                    }
                >
                    <FighterList />
                </Show>
            </section>
            <section class="plate between-part">
                <div class="section-head">
                    <h2>"Encounters"</h2>
                    <Show when=has_log>
                        <Button
                            label="Log"
                            icon=icon::BOOK
                            on_press=move || model.show(FightDialog::Log)
                        />
                    </Show>
                </div>
                <EncounterList />
                <ReadyEncounters />
            </section>
        </div>
    }
}
