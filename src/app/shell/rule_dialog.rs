//! The explanation of a rule, which a tap on its origin tag opens.

use leptos::prelude::*;
use tall_order::formats::link::{Param, Params, Screen};
use tall_order::rules::Rule;
use tall_order::text::Label;
use wasm_split_helpers::wasm_split;

use crate::app::parts::{HouseSwitch, OriginBadge};
use crate::app::stores::{Messages, Router};
use crate::app::ui::{Button, Dialog, Fetched, FetchedView, icon};

#[component]
pub fn RuleDialog() -> impl IntoView {
    let router = expect_context::<Router>();
    let explaining = expect_context::<Messages>().explaining;
    Effect::new(move || {
        router.opened.track();
        explaining.set(None);
    });
    let explanation = |rule: Rule| view! { <Fetched fetch=move || fetch_explanation(rule) /> };
    view! {
        <Dialog
            title=move || explaining.get().map_or("", Rule::label).to_owned()
            open=move || explaining.get().is_some()
            on_close=move || explaining.set(None)
        >
            {explaining.get().map(explanation)}
        </Dialog>
    }
}

#[wasm_split(dialogs, fallible)]
fn fetch_explanation(rule: Rule) -> FetchedView {
    Ok(ViewFn::from(move || view! { <Explanation rule /> }))
}

#[component]
fn Explanation(rule: Rule) -> impl IntoView {
    let router = expect_context::<Router>();
    let read_on = move || router.go(Screen::Rules, Params::default().with(Param::Rule, &rule));
    view! {
        <p>{rule.text()}</p>
        <div class="row">
            <OriginBadge origin=rule.origin() />
            <p class="note">{rule.origin().meaning()}</p>
        </div>
        {rule.switch().map(|switch| view! { <HouseSwitch switch /> })}
        <Button label="See it in Rules" icon=icon::BOOK on_press=read_on />
    }
}
