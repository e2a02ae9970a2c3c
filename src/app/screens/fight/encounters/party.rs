//! The party between fights, on its stage.

use leptos::html::Div;
use leptos::prelude::*;
use tall_order::campaign::{Campaign, Combatant, library};
use tall_order::stage::StageFigure;

use crate::app::parts::stage::Stage;
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::sight::has_been_seen;
use crate::app::screens::fight::list::FighterList;
use crate::app::screens::fight::model::{FightDialog, FightModel};
use crate::app::screens::fight::stage::figures_of;
use crate::app::ui::{Button, icon};

#[component]
pub fn Party() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let has_party = LastingMemo::new(move || !model.fight.read().entrants().is_empty());
    let rest = move || {
        let message = "The party is healed, its conditions ended and its uses restored.";
        model.campaign.act_and_say(message, |change| change.rest_party());
    };
    let figures = LastingMemo::new(move || {
        if has_party.get() {
            figures_of(&model.fight.read())
        } else {
            model.campaign.units(sample_figures)
        }
    });
    // The lists are drawn first, and the picture a frame later.
    let spot = NodeRef::<Div>::new();
    let is_seen = has_been_seen(spot);
    view! {
        <section class="plate between-part party">
            <div class="section-head">
                <h2>"The party"</h2>
                <Show when=move || has_party.get()>
                    <Button label="Rest" icon=icon::HEART on_press=rest />
                </Show>
                <Button
                    label="Add"
                    icon=icon::PLUS
                    spoken="Add to the party"
                    on_press=move || model.show(FightDialog::Add)
                />
            </div>
            <Show when=move || !has_party.get()>
                <p>
                    "The party joins every fight, and carries its wounds from one to the next. Add your heroes, and they stand here to scale, like the sample fight below."
                </p>
            </Show>
            <div class="stage-spot" class:sample=move || !has_party.get() node_ref=spot>
                <Show when=move || is_seen.get()>
                    <Stage figures />
                </Show>
            </div>
            <Show when=move || has_party.get()>
                <FighterList />
            </Show>
        </section>
    }
}

fn sample_figures(campaign: &Campaign) -> Vec<StageFigure> {
    let mut figures = Vec::new();
    for member in library::sample_encounter().members {
        if let Some(unit) = campaign.unit(member.unit) {
            let figure = StageFigure::of(Combatant::saved(unit), member.side);
            figures.extend(vec![figure; member.count]);
        }
    }
    figures
}
