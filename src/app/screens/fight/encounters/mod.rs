//! The party, and the encounters that are prepared for it.

mod editor;
mod received;

use leptos::prelude::*;
use tall_order::campaign::{Campaign, Encounter, Id, Member, Side, library};

pub use self::editor::EncounterEditor;
pub use self::received::ReceivedEncounter;
use super::list::FighterList;
use super::model::{FightDialog, FightModel};
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::time_slicer::in_batches;
use crate::app::stores::Messages;
use crate::app::ui::{Button, IconButton, icon};

const ROWS_AT_ONCE: usize = 12;

/// `Fire drake, Goblin ×6`
fn roll_call(members: &[Member], name_of: impl Fn(Id) -> Option<String>) -> String {
    let named = |member: &Member| {
        let name = name_of(member.unit)?;
        Some(if member.count > 1 { format!("{name}\u{a0}×{}", member.count) } else { name })
    };
    match members.iter().filter_map(named).collect::<Vec<_>>() {
        names if names.is_empty() => "No one yet".into(),
        names => names.join(", "),
    }
}

#[component]
pub fn BetweenFights() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let campaign = model.campaign;
    let has_party = move || !model.fight.read().entrants().is_empty();
    let has_log = move || campaign.fight(|it| it.log().len() > 0);
    let rest = move || {
        let message = "The party is healed, its conditions ended and its uses restored.";
        campaign.act_and_say(message, |change| change.rest_party());
    };
    let sample = library::sample_encounter();
    let sample_members = move || {
        let mut members = sample.members.clone();
        members.retain(|member| !has_party() || member.side != Side::Party);
        let cast = campaign.units(|it| roll_call(&members, |id| Some(it.unit(id)?.title())));
        if has_party() { format!("{cast}, against your party") } else { cast }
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
                <div class="encounter">
                    <div class="grow">
                        <h3>{sample.name}" (sample)"</h3>
                        <p class="detail">{sample_members}</p>
                    </div>
                    <Button
                        label="Try it"
                        spoken="Try it: the sample fight"
                        class="strong"
                        on_press=move || _ = campaign.act(|it| it.start_sample())
                    />
                </div>
            </section>
        </div>
    }
}

#[component]
pub fn EncounterList() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let ids =
        move || model.campaign.fight(|it| it.encounters().map(|(id, _)| id).collect::<Vec<_>>());
    let prepare = move || {
        let name = format!("Encounter {}", ids().len() + 1);
        if let Some(id) =
            model.campaign.act(|it| it.add_encounter(Encounter::new(name, Vec::new())))
        {
            model.show(FightDialog::Encounter { id, is_new: true });
        }
    };
    let drawn = in_batches(ROWS_AT_ONCE, move || ids().len());
    view! {
        <div>
            <For each=move || ids().into_iter().take(drawn.get()) key=|id| *id let:id>
                <EncounterRow id />
            </For>
        </div>
        <Button label="Prepare an encounter" icon=icon::PLUS class="dashed" on_press=prepare />
    }
}

#[component]
fn EncounterRow(id: Id) -> impl IntoView {
    let (model, messages) = (expect_context::<FightModel>(), expect_context::<Messages>());
    let campaign = model.campaign;
    let encounter = LastingMemo::new(move || {
        campaign.fight(|it| it.encounter(id).cloned()).unwrap_or_default()
    });
    let name = move || encounter.read().name.clone();
    let members = move || {
        campaign.units(|it| roll_call(&encounter.read().members, |id| Some(it.unit(id)?.title())))
    };
    let is_empty = Signal::derive(move || encounter.read().members.is_empty());
    let start = move || {
        let (encounter, was_fighting) =
            (encounter.get(), campaign.untracked(Campaign::is_fighting));
        model.close();
        if campaign.act(|it| it.start_fight(&encounter)).is_some() && was_fighting {
            messages.offer_undo(format!("Ended that fight, and started {}.", encounter.name));
        }
    };
    let send_in = move || {
        let encounter = encounter.get();
        model.close();
        campaign.act_and_say(format!("Sent in {}.", encounter.name), |it| it.reinforce(&encounter));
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
        <div class="encounter">
            <div class="grow">
                <h3>
                    <bdi>{name}</bdi>
                </h3>
                <p class="detail">{members}</p>
            </div>
            <IconButton
                label=move || format!("Edit {}", name())
                icon=icon::PENCIL
                on_press=move || {
                    model
                        .show(FightDialog::Encounter {
                            id,
                            is_new: false,
                        })
                }
            />
            <Show when=move || campaign.fight(Campaign::is_fighting) fallback=start_button>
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
        </div>
    }
}
