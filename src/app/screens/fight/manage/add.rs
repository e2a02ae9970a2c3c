//! Choosing units, how many of each, and their side.

use leptos::prelude::*;
use tall_order::campaign::{Campaign, MOST_FIGHTERS, Member, Side};

use crate::app::screens::fight::hiding::{ArriveHidden, ArriveHiddenCheckbox};
use crate::app::screens::fight::model::FightModel;
use crate::app::screens::units::{Picked, UnitSearch};
use crate::app::stores::{CampaignStore, Messages};
use crate::app::ui::{Binding, Button, Choices, Select, choices_of, or_unset};

#[component]
pub fn AddUnits(
    #[prop(into)] on_add: Callback<Member>,
    /// Everyone joins this side, and none is asked for.
    #[prop(default = None)]
    only_side: Option<Side>,
    /// Stands after the menus.
    children: Children,
) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let (count, side) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let chosen_side = move || only_side.or(side.read().parse().ok());
    let add = move |Picked { unit, count: typed }: Picked| {
        let usual =
            campaign.untracked(|campaign| campaign.unit(unit).map(|unit| Side::usual_for(unit)));
        let side = chosen_side().or(usual).unwrap_or_default();
        let copies = typed.or(count.read().parse().ok()).unwrap_or(1).max(1);
        count.set(String::new());
        on_add.run(Member { unit, count: copies, side });
    };
    let counts: Choices = (1..=12)
        .chain([20, 40, MOST_FIGHTERS])
        .map(|count| (count.to_string(), format!("×{count}")))
        .collect();
    view! {
        <UnitSearch on_pick=add only_fighters=true makes_heroes=move || chosen_side() == Some(Side::Party) placeholder="A name, or “Goblin x6”">
            <div class="row">
                <Select label="How many" binding=Binding::signal("count", count) choices=counts />
                <Show when=move || only_side.is_none()>
                    <Select
                        label="Side"
                        binding=Binding::signal("side", side)
                        choices={or_unset("Automatic", choices_of::<Side>())}
                    />
                </Show>
                {children()}
            </div>
        </UnitSearch>
    }
}

#[component]
pub fn AddToFight() -> impl IntoView {
    let (model, messages) = (expect_context::<FightModel>(), expect_context::<Messages>());
    let arrive_hidden = expect_context::<ArriveHidden>();
    let add = move |member: Member| {
        let added = model.campaign.act(|change| {
            let added = change.add_fighters(member)?;
            arrive_hidden.apply(change)?;
            Ok(added)
        });
        if let Some(added) = added {
            messages.offer_undo(format!("Added {}.", model.name_of(&added)));
        }
    };
    let only_side =
        if model.campaign.untracked(Campaign::is_fighting) { None } else { Some(Side::Party) };
    let present = move || {
        let names: Vec<String> = model
            .groups()
            .into_iter()
            .map(|group| model.name_of(&model.members_of(group)))
            .collect();
        format!("So far: {}.", if names.is_empty() { "no one".into() } else { names.join(", ") })
    };
    view! {
        <p class="note so-far">{present}</p>
        {only_side.is_none().then(ArriveHiddenCheckbox)}
        <AddUnits on_add=add only_side>
            <Button label="Done" class="primary" on_press=move || model.close() />
        </AddUnits>
    }
}
