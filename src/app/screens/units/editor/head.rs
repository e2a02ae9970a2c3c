//! The top of a stat block: who the unit is, how big, and what can be done with it.

use leptos::prelude::*;
use tall_order::attack::AttackForm;
use tall_order::campaign::{Combatant, Id, Member, Side, UnitField};
use tall_order::formats::link::Screen;
use tall_order::text;

use super::super::model::RosterModel;
use super::super::selection::SharedUnits;
use super::EditedUnit;
use super::resize::ResizedCopy;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{CampaignStore, Router, Saving, SettingsStore};
use crate::app::ui::{
    Actor, Button, Checkbox, Dialog, FigureButton, IconButton, Portrait, TextField, icon,
};

#[component]
pub fn Head(id: Id, edited: EditedUnit) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let settings = expect_context::<SettingsStore>();
    let saving = expect_context::<Saving>();
    let actors = LastingMemo::new(move || {
        vec![Actor::of(Combatant::saved(&edited.unit()), "neutral"), Actor::human()]
    });
    let state = move || {
        if campaign.units(|campaign| campaign.is_saved(id)) { saving.label() } else { "Library" }
    };
    // Typing a stat leaves these alone.
    let sizes = LastingMemo::new(move || edited.unit().sizes);
    let size = move || text::size_label(&sizes.read(), settings.rules.get());
    let meaning = move || text::size_meaning(&sizes.read(), settings.rules.get());
    let other_game = move || {
        let note = text::stats_for_another_game(&edited.unit(), settings.rules.get().game())?;
        Some(view! { <p class="note">{note}</p> })
    };

    view! {
        <div class="editor-head">
            <Portrait actors system=settings.system />
            <div class="editor-name">
                <TextField
                    label="Name"
                    class="unlabeled"
                    binding=edited.bind(UnitField::Name)
                    placeholder=move || edited.unit().title()
                />
                <span class="detail" role="status">
                    {state}
                </span>
            </div>
            <div class="editor-size">
                <strong>{size}</strong>
                <span class="detail">{meaning}</span>
                <Checkbox label="Hero" binding=edited.bind(UnitField::Hero) />
            </div>
            <Actions id edited />
        </div>
        {other_game}
    }
}

#[component]
fn Actions(id: Id, edited: EditedUnit) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let router = expect_context::<Router>();
    let model = expect_context::<RosterModel>();
    let attack = move || {
        router.go_with(Screen::Attack, |route| {
            let others = [route.attack.defender, route.attack.attacker];
            let defender = others.into_iter().flatten().find(|other| *other != id);
            route.attack =
                AttackForm { rules: router.rules.get(), ..AttackForm::between(Some(id), defender) };
        });
    };
    let side = move || Side::usual_for(&edited.unit());
    let place = move || {
        let is_fighting = campaign.fight(|campaign| campaign.is_fighting());
        if side() == Side::Party && !is_fighting { "party" } else { "fight" }
    };
    // There is only one of a hero.
    let is_there = move || {
        edited.unit().hero && campaign.fight(|campaign| campaign.copies(id).next().is_some())
    };
    let join_label =
        move || format!("{} {}", if is_there() { "In the" } else { "Add to" }, place());
    let join = move || {
        let message = format!("{} joined the {}.", edited.unit().title(), place());
        let member = Member { unit: id, count: 1, side: side() };
        campaign.act_and_say(message, |change| change.add_fighters(member));
    };
    let delete = move || {
        let message = campaign.untracked(|campaign| text::deleted_units(campaign, &[id]));
        campaign.act_and_say(message, |change| change.delete_unit(id));
        model.show(None);
    };
    let duplicate = move || {
        let copy = campaign.act(|change| change.duplicate_unit(id));
        model.show(Some(copy.unwrap_or(id)));
    };
    let is_sharing = RwSignal::new(false);
    let is_resizing = RwSignal::new(false);

    view! {
        <div class="buttons editor-actions">
            <Button label="Attack with it" icon=icon::SWORD class="primary" on_press=attack />
            <Button label=join_label icon=icon::PLUS disabled=is_there on_press=join />
        </div>
        <div class="buttons editor-tools">
            <FigureButton
                binding=edited.bind(UnitField::Figure)
                figure=move || edited.unit().figure()
            />
            <IconButton label="Duplicate" icon=icon::COPY on_press=duplicate />
            <IconButton
                label="Share this unit"
                icon=icon::SHARE
                on_press=move || is_sharing.set(true)
            />
            <IconButton
                label="Delete"
                icon=icon::TRASH
                disabled=move || campaign.units(|campaign| !campaign.is_saved(id))
                on_press=delete
            />
            <Button
                label="Make a bigger or smaller copy"
                icon=icon::HEIGHT
                on_press=move || is_resizing.set(true)
            />
        </div>
        <Dialog title="Share this unit" open=is_sharing on_close=move || is_sharing.set(false)>
            <SharedUnits ids=vec![id] />
        </Dialog>
        <Dialog
            title="A bigger or smaller copy"
            open=is_resizing
            on_close=move || is_resizing.set(false)
        >
            <ResizedCopy original=edited.unit() />
        </Dialog>
    }
}
