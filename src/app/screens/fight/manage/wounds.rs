//! The controls for a fighter's BP or Discipline.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use tall_order::campaign::Id;
use tall_order::notation::{Points, text_of};
use tall_order::text;

use crate::app::screens::fight::model::FightModel;
use crate::app::ui::{Binding, Button, TextField};

/// What a fighter has left. It is set when the typing is done, so that the log gets one line.
#[component]
pub fn HealthField(id: Id, #[prop(into)] label: Signal<String>) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let left = move || text_of(model.health(id).map(|health| health.shown_left()));
    let binding = Binding::checked("left", left, move |text| {
        let left = model.scale_of(id).read(text)?;
        model.campaign.act(|change| change.set_health(id, left));
        Ok(())
    });
    view! { <TextField label=move || label.get() binding unsigned=true is_complete=|_| false /> }
}

#[component]
pub fn Wounds(id: Id) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let scale = move || model.scale_of(id);
    let amount = RwSignal::new(None::<Points>);
    let act = move |is_hurt: bool| {
        if let Some(points) = amount.get() {
            amount.set(None);
            model.campaign.act(|change| {
                if is_hurt { change.hurt(id, points) } else { change.heal(id, points) }
            });
        }
    };
    let hurt_on_enter = move |event: SubmitEvent| {
        event.prevent_default();
        act(true);
    };
    let has_no_amount = Signal::derive(move || amount.read().is_none());
    let typed =
        Binding::amount("amount", scale, move || amount.get(), move |typed| amount.set(typed));

    let set_full = move |text: &str| {
        let full = if text.trim().is_empty() { None } else { Some(scale().read(text)?) };
        model.campaign.act(|change| change.set_full_health(id, full));
        Ok(())
    };
    let shown_full = move || text_of(model.health(id).map(|health| health.scale.show(health.full)));
    let full = Binding::checked("full", shown_full, set_full);
    let pool = untrack(|| model.health(id).map(|health| text::pool_name(health, model.game())))
        .unwrap_or_default();
    view! {
        <form class="row" on:submit=hurt_on_enter>
            <TextField label=move || text::field_on_scale("Amount", scale()) unsigned=true binding=typed />
            <Button
                label="Hurt"
                class="primary"
                disabled=has_no_amount
                on_press=move || act(true)
            />
            <Button label="Heal" disabled=has_no_amount on_press=move || act(false) />
        </form>
        <div class="fields">
            <HealthField id label=format!("{pool} left") />
            <TextField
                label=move || text::field_on_scale("When unhurt", scale())
                binding=full
                unsigned=true
                is_complete=|_| false
            />
        </div>
    }
}
