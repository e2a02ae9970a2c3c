//! Sending what is on screen or the house rules, and opening a link that was pasted.

use leptos::prelude::*;
use tall_order::formats::link::{Link, Param, Screen, write_whole_house};
use tall_order::text::Label;
use wasm_split_helpers::wasm_split;

use crate::app::parts::LinkToSend;
use crate::app::stores::{Messages, Router};
use crate::app::ui::{
    Binding, Button, Dialog, Fetched, FetchedView, IconButton, Segmented, TextField, icon,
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
    Ok(ViewFn::from(move || {
        view! {
            <WhatToShare />
            <PastedLink on_open=move || is_open.set(false) />
        }
    }))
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
    let link = move || {
        if !shares_house.get() {
            return router.link();
        }
        let active_rules = router.active_rules.read();
        let params = write_whole_house(&active_rules.house).with(Param::Rules, &active_rules.rules);
        Link { screen: Screen::Rules, params }
    };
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
