//! Preparing one encounter. Each change is saved as it is made, and none touches the fight.

use leptos::prelude::*;
use tall_order::campaign::{Campaign, ChangeKind, Encounter, Id, Member, Side};
use tall_order::formats::link::share::SharePayload;
use tall_order::notation::{Whole, read_name, text_of};
use tall_order::text::Label;

use crate::app::parts::{SendableParcel, UnitLine};
use crate::app::screens::fight::manage::AddUnits;
use crate::app::screens::fight::model::{FightDialog, FightModel};
use crate::app::stores::CampaignStore;
use crate::app::ui::{Binding, Button, Fold, IconButton, Stepper, TextField, icon};

fn encounter(campaign: CampaignStore, id: Id) -> Encounter {
    campaign.fight(|it| it.encounter(id).map(|it| Encounter::clone(it))).unwrap_or_default()
}

#[component]
pub fn EncounterEditor(id: Id, is_new: bool) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let campaign = model.campaign;
    // One that is begun and then left untouched was a change of mind.
    if is_new {
        let begun = ChangeKind::SavedEncounter(untrack(|| encounter(campaign, id)).name);
        on_cleanup(move || _ = campaign.retract(&begun));
    }
    let rename = move |text: &str| {
        let name = read_name(text)?;
        campaign
            .act(|it| it.typed().edit_encounter(id, &|encounter| encounter.name.clone_from(&name)));
        Ok(())
    };
    let add = move |member: Member| {
        _ = campaign.act(|it| it.edit_encounter(id, &|encounter| encounter.add(member)))
    };
    let done = move || {
        model
            .dialog
            .set(campaign.untracked(Campaign::is_fighting).then_some(FightDialog::Encounters))
    };
    let delete = move || {
        let name = encounter(campaign, id).name;
        done();
        campaign.act_and_say(format!("Deleted {name}."), |it| it.delete_encounter(id));
    };
    let payload =
        move || campaign.units(|it| SharePayload::of_encounter(&encounter(campaign, id), it));

    view! {
        <div class="row">
            <TextField
                label="Name"
                binding=Binding::checked(
                    "encounter-name",
                    move || encounter(campaign, id).name,
                    rename,
                )
            />
            <IconButton label="Delete the encounter" icon=icon::TRASH on_press=delete />
        </div>
        <ul class="members">
            <For
                each=move || encounter(campaign, id).members
                key=|it| (it.unit, it.side as u8)
                let:member
            >
                <MemberRow id unit=member.unit side=member.side />
            </For>
        </ul>
        <Fold title="Share" summary="As a link, with its units">
            {move || view! { <SendableParcel payload=payload() /> }}
        </Fold>
        <AddUnits on_add=add>
            <Button label="Done" class="primary" on_press=done />
        </AddUnits>
    }
}

#[component]
fn MemberRow(id: Id, unit: Id, side: Side) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let count = move || {
        let members = encounter(campaign, id).members;
        text_of(members.iter().find(|it| (it.unit, it.side) == (unit, side)).map(|it| it.count))
    };
    let set_count = move |count| {
        _ = campaign.act(|it| it.edit_encounter(id, &|it| it.set_count(unit, side, count)))
    };
    let set = move |text: &str| {
        text.parse::<Whole<1, 100>>().map(|count| set_count(count.get() as usize))
    };
    let name = campaign.untracked(|it| it.unit(unit).map(|unit| unit.title())).unwrap_or_default();
    let (how_many, remove) = (format!("How many {name}"), format!("Remove {name}"));
    view! {
        <li class="member">
            <div class="unit-row">
                <UnitLine id=unit />
            </div>
            <span class="detail">{side.label()}</span>
            <Stepper label=how_many binding=Binding::checked("count", count, set) least=1 />
            <IconButton label=remove icon=icon::CLOSE plain=true on_press=move || set_count(0) />
        </li>
    }
}
