//! The GM's encounters: those that are prepared, and those that have been played.

use leptos::html::Div;
use leptos::prelude::*;
use tall_order::campaign::{Campaign, Encounter, Id};
use tall_order::formats::link::{Param, Params, Screen};
use tall_order::text::{endings, roll_call};

use super::played::{ResetButton, date_played, saved_encounter, survivors_of};
use super::ready::ReadyEncounters;
use super::starting::EditAndStart;
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::sight::has_been_seen;
use crate::app::platform::time_slicer::in_batches;
use crate::app::screens::fight::hiding::ArriveHiddenCheckbox;
use crate::app::screens::fight::model::{FightDialog, FightModel};
use crate::app::screens::forecast::{BadgeFor, ChanceBadge, NEW_ENCOUNTER};
use crate::app::stores::Router;
use crate::app::ui::{Button, icon};

const ROWS_AT_ONCE: usize = 5;

#[component]
pub fn EncounterList(
    /// The ready-made ones follow.
    #[prop(optional)]
    with_ready: bool,
) -> impl IntoView {
    let campaign = expect_context::<FightModel>().campaign;
    let router = expect_context::<Router>();
    let prepared = LastingMemo::new(move || campaign.fight(Campaign::unplayed_encounters));
    let played = LastingMemo::new(move || campaign.fight(Campaign::played_encounters));
    let count = move || prepared.read().len() + played.read().len();
    let prepare = move || {
        router.go(Screen::Forecast, Params::default().with(Param::Encounter, &NEW_ENCOUNTER));
    };
    // The ready-made ones count as one more row, and so wait for all the others.
    let drawn = in_batches(ROWS_AT_ONCE, move || count() + 1);
    let drawn_prepared = move || prepared.get().into_iter().take(drawn.get());
    let drawn_played =
        move || played.get().into_iter().take(drawn.get().saturating_sub(prepared.read().len()));
    view! {
        <Show when=move || { count() > 0 }>
            <ArriveHiddenCheckbox />
        </Show>
        <div>
            <For each=drawn_prepared key=|id| *id let:id>
                <PreparedRow id />
            </For>
        </div>
        <Button label="Prepare an encounter" icon=icon::PLUS class="dashed" on_press=prepare />
        <Show when=move || !played.read().is_empty()>
            <div>
                <h3 class="caption ready-head">"Played"</h3>
                <For each=drawn_played key=|id| *id let:id>
                    <PlayedRow id />
                </For>
            </div>
        </Show>
        <Show when=move || { with_ready && drawn.get() > count() }>
            <ReadyEncounters />
        </Show>
    }
}

pub fn cast_of(encounter: &Encounter, campaign: &Campaign) -> String {
    roll_call(&encounter.members, |id| Some(campaign.unit(id)?.title()))
}

/// How it would go. A forecast is thousands of fights, so none is asked for a row out of sight.
#[component]
pub fn Verdict(subject: BadgeFor) -> impl IntoView {
    let line = NodeRef::<Div>::new();
    let is_seen = has_been_seen(line);
    view! {
        <div class="detail encounter-verdict" node_ref=line>
            <Show when=move || is_seen.get()>
                <ChanceBadge subject />
            </Show>
        </div>
    }
}

#[component]
fn PreparedRow(id: Id) -> impl IntoView {
    let campaign = expect_context::<FightModel>().campaign;
    let encounter = saved_encounter(id);
    let members = move || campaign.units(|campaign| cast_of(&encounter.read(), campaign));
    view! {
        <div class="encounter">
            <div class="grow">
                <h3>
                    <bdi>{move || encounter.read().name.clone()}</bdi>
                </h3>
                <p class="detail">{members}</p>
                <Verdict subject=BadgeFor::Saved(encounter) />
            </div>
            <EditAndStart id encounter />
        </div>
    }
}

#[component]
fn PlayedRow(id: Id) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let encounter = saved_encounter(id);
    let survivors = survivors_of(encounter);
    let name = move || encounter.read().name.clone();
    let ending = move || {
        let [ending, ..] = endings::recap(&encounter.read().played.as_ref()?.recap);
        Some(ending)
    };
    let members = move || match survivors.get() {
        Some(names) => format!("Survivors: {names}"),
        None => model.campaign.units(|campaign| cast_of(&encounter.read(), campaign)),
    };
    view! {
        <div class="encounter played">
            <div class="grow">
                <h3>
                    <bdi>{name}</bdi>
                    " "
                    <span class="detail">{move || date_played(&encounter.read())}</span>
                </h3>
                <p class="detail">{ending}</p>
                <p class="detail">{members}</p>
                <Verdict subject=BadgeFor::Saved(encounter) />
            </div>
            <Button
                label="Recap"
                spoken=move || format!("Recap of {}", name())
                on_press=move || model.show(FightDialog::Recap(id))
            />
            <Show when=move || encounter.read().has_casualties()>
                <ResetButton id encounter />
            </Show>
            <EditAndStart id encounter />
        </div>
    }
}
