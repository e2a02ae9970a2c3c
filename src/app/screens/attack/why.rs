//! The working behind the answer, and the spread of its damage. It is fetched apart from the screen.

use leptos::prelude::*;
use tall_order::rules::Names;
use wasm_split_helpers::wasm_split;

use super::AttackModel;
use crate::app::parts::Working;
use crate::app::platform::lasting::LastingMemo;
use crate::app::ui::{FetchedView, Histogram};

#[wasm_split(dialogs, fallible)]
pub fn fetch_why() -> FetchedView {
    Ok(ViewFn::from(Why))
}

#[component]
fn Why() -> impl IntoView {
    let AttackModel { view, odds, .. } = expect_context();
    let steps = LastingMemo::new(move || match &view.read().outcome {
        Ok(outcome) => outcome.steps(odds.get().as_deref().map_err(|why| *why)),
        Err(_) => Vec::new(),
    });
    let names = view.part(|view| match &view.outcome {
        Ok(outcome) => outcome.names().clone(),
        Err(_) => Names::default(),
    });
    let damage = LastingMemo::new(move || odds.get().ok()?.harm().ok().cloned());
    let bp_left = view.part(|view| view.d00()?.bp_left.ok());
    let scale_note = view.part(|view| match view.scale().magnitude() {
        Some(scale) => format!(
            "The working, the chart and the figures below are on the {} scale.",
            scale.name()
        ),
        None => String::new(),
    });
    view! {
        <Working steps names />
        <Show when=move || damage.read().is_some()>
            <Histogram damage bp_left />
            <p class="note">{scale_note}</p>
        </Show>
    }
}
