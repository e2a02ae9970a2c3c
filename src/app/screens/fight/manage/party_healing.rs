//! Between fights, a hurt hero's sheet offers the party's own healing.

use leptos::prelude::*;
use tall_order::action::Action;
use tall_order::campaign::{ChangeKind, Id, Reversal};
use tall_order::text;

use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::model::FightModel;
use crate::app::ui::{Button, icon};

#[component]
pub fn PartyHealing(patient: Id) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let healings = LastingMemo::new(move || Action::healings_for(patient, &model.fight.read()));
    // A failure may change nothing, so this is not read from the campaign. An undo takes it away.
    let last_report = RwSignal::new(String::new());
    let outcome = move || match model.campaign.peek(Reversal::Redo) {
        Some(ChangeKind::Acted(_)) => String::new(),
        _ => last_report.get(),
    };
    let button = move |healing: Action| {
        let healing = StoredValue::new(healing);
        let label = move || text::actions::on_offer(&healing.read_value(), &model.fight.read());
        let heal = move || {
            let healing = healing.get_value();
            if let Some(result) = model.campaign.act(|change| change.heal_between_fights(healing)) {
                last_report.set(text::report(&result, model.game()));
            }
        };
        view! { <Button label icon=icon::HEART on_press=heal /> }
    };
    view! {
        <div class="party-healing">
            <For each=move || healings.get() key=|each| (each.actors.clone(), each.weapon) children=button />
            <p class="note" role="status" dir="auto">
                {outcome}
            </p>
        </div>
    }
}
