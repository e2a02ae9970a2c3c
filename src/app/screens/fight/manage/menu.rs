//! What can be done with the fight as a whole, and its log.

use leptos::prelude::*;
use tall_order::campaign::LONGEST_LOG;
use tall_order::formats::link::{Link, Param, Params, Screen};
use tall_order::notation::read_name;
use tall_order::notation::words::in_reading_order;

use crate::app::screens::fight::model::{FightDialog, FightModel};
use crate::app::screens::fight::stage::save_picture;
use crate::app::stores::{Messages, PLAYERS_VIEW, Router};
use crate::app::ui::{Binding, Button, Icon, TextField, icon};

#[component]
pub fn Menu() -> impl IntoView {
    let (model, router) = (expect_context::<FightModel>(), expect_context::<Router>());
    let campaign = model.campaign;
    let rename = move |text: &str| {
        let name = read_name(text)?;
        campaign.act(|change| change.typed().rename_fight(&name));
        Ok(())
    };
    let name = Binding::checked(
        "fight-name",
        move || campaign.fight(|campaign| campaign.fight().name.clone()),
        rename,
    );
    let messages = expect_context::<Messages>();
    let save = move || {
        model.close();
        save_picture(campaign, messages);
    };
    let players = || Params::default().with(Param::View, &PLAYERS_VIEW);
    let players_link = Link { screen: Screen::Fight, params: players() }.to_string();
    view! {
        <div class="menu-list">
            <Button
                label="Encounters and reinforcements"
                icon=icon::BOOKMARKS
                on_press=move || model.show(FightDialog::Encounters)
            />
            <Button
                label="Order of turns"
                icon=icon::DICE
                on_press=move || model.show(FightDialog::Order)
            />
            <Button
                label="Who wins?"
                icon=icon::GRID
                on_press=move || model.show(FightDialog::Forecast)
            />
            <Button label="Log" icon=icon::BOOK on_press=move || model.show(FightDialog::Log) />
            <Button
                label="Players’ view"
                icon=icon::EYE
                on_press=move || router.go(Screen::Fight, players())
            />
            <a
                href=players_link
                target="_blank"
            >
                <Icon path=icon::EYE />
                "Players’ view in a second window"
            </a>
            <Button label="Save the stage as a picture" icon=icon::PICTURE on_press=save />
            <Button label="End the fight" icon=icon::CHECK on_press=move || model.end_fight() />
        </div>
        <TextField label="Name of the fight" binding=name />
    }
}

#[component]
pub fn Log() -> impl IntoView {
    let (campaign, messages) =
        (expect_context::<FightModel>().campaign, expect_context::<Messages>());
    let lines = move || {
        campaign.fight(|campaign| {
            campaign.log().rev().map(|(id, line)| (id, line.to_owned())).collect::<Vec<_>>()
        })
    };
    let copy =
        move || {
            messages.copy(campaign.untracked(|campaign| {
                campaign.log().map(|(_, line)| format!("{line}\n")).collect()
            }))
        };
    let clear = move || _ = campaign.act_and_say("Cleared the log.", |change| change.clear_log());
    let is_empty = move || campaign.fight(|campaign| campaign.log().len() == 0);
    let about = move || match campaign.fight(|campaign| campaign.log().len()) {
        0 => "Nothing has happened yet.".into(),
        LONGEST_LOG.. => format!("Latest first. Only the last {LONGEST_LOG} lines are kept."),
        _ => "Latest first.".into(),
    };
    view! {
        <div class="row">
            <p class="note">{about}</p>
            <Button label="Copy the log" icon=icon::COPY on_press=copy />
            <Button label="Clear the log" icon=icon::TRASH disabled=is_empty on_press=clear />
        </div>
        <ol class="log">
            <For each=lines key=|(id, _)| *id let((_, line))>
                <li>{in_reading_order(&line)}</li>
            </For>
        </ol>
    }
}
