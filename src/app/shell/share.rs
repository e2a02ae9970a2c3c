//! Sending what is on screen, the fight or the house rules, and opening a link that was pasted.

use leptos::prelude::*;
use tall_order::campaign::Campaign;
use tall_order::formats::link::{Link, Param, Screen, write_whole_house};
use tall_order::text::Label;
use wasm_split_helpers::wasm_split;

use crate::app::parts::LinkToSend;
use crate::app::screens::fetch_fight_sharing;
use crate::app::stores::{CampaignStore, Messages, Router};
use crate::app::ui::{
    Binding, Button, Dialog, Fetched, FetchedView, Fold, IconButton, Segmented, TextField, icon,
};

#[component]
pub fn ShareButton() -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <IconButton label="Share" icon=icon::SHARE plain=true on_press=move || is_open.set(true) />
        <Dialog title="Share" open=is_open on_close=move || is_open.set(false)>
            <Fetched fetch=move || fetch_sharing(is_open) />
        </Dialog>
    }
}

#[wasm_split(dialogs, fallible)]
fn fetch_sharing(is_open: RwSignal<bool>) -> FetchedView {
    Ok(ViewFn::from(move || view! { <Sharing on_done=move || is_open.set(false) /> }))
}

#[component]
fn Sharing(#[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let router = expect_context::<Router>();
    let campaign = expect_context::<CampaignStore>();
    let is_running_a_fight = move || {
        router.opened.get().0 == Screen::Fight
            && !router.is_players_view()
            && campaign.fight(Campaign::is_fighting)
    };
    view! {
        <Show when=is_running_a_fight fallback=WhatToShare>
            <div class="fight-sharing">
                <Fetched fetch=move || fetch_fight_sharing(on_done) />
                <Fold title="House rules as a link">
                    {move || view! { <LinkToSend link=house_link(router) /> }}
                </Fold>
            </div>
        </Show>
        <PastedLink on_open=on_done />
    }
}

fn house_link(router: Router) -> Link {
    let active_rules = router.active_rules.read();
    let params = write_whole_house(&active_rules.house).with(Param::Rules, &active_rules.rules);
    Link { screen: Screen::Rules, params }
}

#[component]
fn WhatToShare() -> impl IntoView {
    let router = expect_context::<Router>();
    let screen = router.opened.with_untracked(|opened| opened.0);
    let has_question = matches!(screen, Screen::Attack | Screen::Size | Screen::Chart);
    let shares_house = RwSignal::new(!has_question);
    let subject =
        Binding::flag("subject", move || shares_house.get(), move |on| shares_house.set(on));
    let subjects = vec![
        ("0".to_owned(), format!("This {}", screen.label().to_lowercase())),
        ("1".to_owned(), "House rules".to_owned()),
    ];
    let link = move || if shares_house.get() { house_link(router) } else { router.link() };
    let introduction = if has_question {
        view! { <Segmented label="What to share" binding=subject choices=subjects /> }.into_any()
    } else {
        view! {
            <p class="note">
                "This link has your house rules. To send units, select them in Units. To send an encounter or a forecast, use its own Share button."
            </p>
        }
        .into_any()
    };
    view! {
        {introduction}
        {move || view! { <LinkToSend link=link() /> }}
    }
}

/// An installed app has no address bar to paste into.
#[component]
fn PastedLink(#[prop(into)] on_open: Callback<()>) -> impl IntoView {
    let router = expect_context::<Router>();
    let messages = expect_context::<Messages>();
    let pasted = RwSignal::new(String::new());
    let open = move || {
        if !pasted.read().contains("#/") {
            return messages.say("That is not a Tall Order link. One has “#/” in it.");
        }
        router.visit(&Link::parse(&pasted.get()));
        on_open.run(());
    };
    view! {
        <div class="row divided">
            <TextField label="Or paste a link to open it" binding=Binding::signal("link", pasted) />
            <Button label="Open" on_press=open />
        </div>
    }
}
