//! What can be done with the fight as a whole.

use leptos::prelude::*;
use tall_order::formats::link::{Param, Params, Screen};
use tall_order::notation::read_name;

use crate::app::screens::fight::model::{FightDialog, FightModel};
use crate::app::screens::fight::stage::save_picture;
use crate::app::screens::fight::withdrawing::SideWithdrawalButtons;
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
    let players_link = move || router.players_link().to_string();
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
        <SideWithdrawalButtons />
        <TextField label="Name of the fight" binding=name />
    }
}
