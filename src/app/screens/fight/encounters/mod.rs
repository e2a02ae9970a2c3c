//! The party, and the encounters that are prepared for it or have been played.

mod list;
mod party;
mod played;
mod ready;
mod received;
mod starting;

use leptos::prelude::*;

pub use self::list::EncounterList;
use self::party::Party;
use self::played::LastFight;
pub use self::played::{ForecastHasSurvivors, RecapAndStage, SurvivorsAreBack};
pub use self::received::ReceivedEncounter;
use super::model::{FightDialog, FightModel};
use crate::app::ui::{Button, icon};

#[component]
pub fn BetweenFights() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let campaign = model.campaign;
    let is_new = move || {
        campaign.fight(|campaign| campaign.fighters().len() + campaign.encounters().len() == 0)
    };
    let has_log = move || campaign.fight(|campaign| campaign.log().len() > 0);
    let last_played =
        move || campaign.fight(|campaign| campaign.played_encounters().first().copied());
    view! {
        <div class="screen between-fights one-page">
            <Show when=is_new>
                <p class="between-lead">
                    "Run a fight from here: turns, attacks, wounds and conditions. Gather the party, prepare encounters, and start one in a tap."
                </p>
            </Show>
            <div class="between-columns">
                <div class="between-column">
                    <Party />
                </div>
                <div class="between-column">
                    <For each=last_played key=|id| *id let:id>
                        <LastFight id />
                    </For>
                    <section class="plate between-part encounters">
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
                        <EncounterList with_ready=true />
                    </section>
                </div>
            </div>
        </div>
    }
}
