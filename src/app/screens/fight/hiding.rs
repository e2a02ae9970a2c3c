//! The GM's controls for keeping foes from the players' view, and for revealing them.

use leptos::prelude::*;
use tall_order::campaign::{Id, Refusal, Transaction};
use tall_order::fight::FightState;

use super::model::FightModel;
use crate::app::parts::stage::Reveal;
use crate::app::ui::{Binding, Button, Checkbox, icon};

/// Whether the foes that the GM brings in next are to be hidden.
#[derive(Clone, Copy, Default)]
pub struct ArriveHidden(RwSignal<bool>);

impl ArriveHidden {
    /// To follow whatever brings them in, in the same transaction.
    pub fn apply(self, change: &mut Transaction) -> Result<(), Refusal> {
        if self.0.get_untracked() { change.hide_newcomers() } else { Ok(()) }
    }
}

#[component]
pub fn ArriveHiddenCheckbox() -> impl IntoView {
    let ArriveHidden(is_on) = expect_context();
    let binding = Binding::flag("hidden", move || is_on.get(), move |on| is_on.set(on));
    view! { <Checkbox label="Foes arrive hidden from the players" binding /> }
}

/// Hides these fighters, or reveals them if any is hidden.
#[component]
pub fn HideButton(fighters: StoredValue<Vec<Id>>) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let is_hidden = move || {
        let hidden = hidden_fighters(&model.fight.read());
        fighters.read_value().iter().any(|id| hidden.contains(id))
    };
    let toggle = move || {
        let (ids, hides) = (fighters.get_value(), !is_hidden());
        model.close();
        model.campaign.act(|change| change.set_hidden(&ids, hides));
    };
    let label = move || String::from(if is_hidden() { "Reveal" } else { "Hide from the players" });
    view! { <Button label icon=icon::EYE on_press=toggle /> }
}

/// Reveals everyone. It is there only while someone is hidden.
#[component]
pub fn RevealButton() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let hidden = move || hidden_fighters(&model.fight.read());
    let reveal = move || {
        let ids = hidden();
        model.campaign.act(|change| change.set_hidden(&ids, false));
    };
    view! {
        <Show when=move || !hidden().is_empty()>
            <Button label="Reveal" class="strong reveal" on_press=reveal />
        </Show>
    }
}

/// Plays whenever someone who was hidden comes into sight, whichever window revealed it.
pub fn play_on_reveal(model: FightModel) -> Reveal {
    let reveal = Reveal::default();
    Effect::new(move |hidden_before: Option<Vec<Id>>| {
        let fight = model.fight.read();
        let still_here = fight.indexes_of(&hidden_before.unwrap_or_default());
        if still_here.iter().any(|fighter| !fight.entrants()[*fighter].state.hidden) {
            reveal.play();
        }
        hidden_fighters(&fight)
    });
    reveal
}

fn hidden_fighters(fight: &FightState) -> Vec<Id> {
    let hidden = fight.entrants().iter().filter(|entrant| entrant.state.hidden);
    hidden.map(|entrant| entrant.id).collect()
}
