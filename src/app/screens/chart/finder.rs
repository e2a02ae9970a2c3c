//! One search box over the GM's units, the fight, the library and the landmarks.

use std::sync::Arc;

use leptos::ev::{KeyboardEvent, SubmitEvent};
use leptos::html::Form;
use leptos::prelude::*;
use tall_order::chart::Member;
use tall_order::text::chart::measurement;
use tall_order::text::{Label, size_label};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::ChartModel;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{Router, SettingsStore};
use crate::app::ui::{Binding, Button, FigureIcon, Icon, TextField, icon};

const MOST_FOUND: usize = 20;

/// A tap picks a match, and Enter the best one.
#[component]
pub fn Finder(
    #[prop(into)] on_pick: Callback<(Arc<Member>,)>,
    #[prop(optional)] takes_focus: bool,
) -> impl IntoView {
    let (model, router) = (expect_context::<ChartModel>(), expect_context::<Router>());
    let system = expect_context::<SettingsStore>().system;
    let (text, form) = (RwSignal::new(String::new()), NodeRef::<Form>::new());
    if takes_focus {
        // A frame later, its dialog has opened.
        request_animation_frame(move || {
            let input = form
                .try_get_untracked()
                .flatten()
                .and_then(|it| it.query_selector("input").ok()?);
            input.iter().for_each(|input| _ = input.unchecked_ref::<HtmlElement>().focus());
        });
    }
    let is_asking = move || !text.read().trim().is_empty();
    let found = LastingMemo::new(move || {
        let all = if is_asking() { model.everyone.read().find(&text.read()) } else { Vec::new() };
        Vec::from_iter(all.into_iter().take(MOST_FOUND))
    });
    let pick = move |member| {
        // The list is about to go. The focus stays near, but not where it would keep a keyboard up.
        form.get().iter().for_each(|form| _ = form.focus());
        text.set(String::new());
        on_pick.run((member,));
    };
    let pick_best = move |event: SubmitEvent| {
        event.prevent_default();
        found.read().first().cloned().map(pick);
    };
    let dismiss = move |event: KeyboardEvent| {
        if event.key() == "Escape" && is_asking() {
            event.prevent_default();
            text.set(String::new());
        }
    };
    let row = move |member: Arc<Member>| {
        let (name, figure) = (member.name.clone(), member.pose.figure);
        let set = member.source.map(|source| format!(" · {}", source.label())).unwrap_or_default();
        let detail = measurement(&member, system.get()) + &set;
        let size = size_label(&member.combatant().sizes(), router.rules.get());
        view! {
            <Button class="unit-row" on_press=move || pick(member.clone())>
                <FigureIcon figure />
                <span class="unit-row-text">
                    <bdi class="unit-row-name">{name}</bdi>
                    <span class="detail">{detail}</span>
                </span>
                <span class="unit-row-size">{size}</span>
            </Button>
        }
    };

    view! {
        <form
            class="search finder"
            tabindex="-1"
            node_ref=form
            on:submit=pick_best
            on:keydown=dismiss
        >
            <Icon path=icon::SEARCH />
            <TextField
                label="Search the chart"
                class="unlabeled"
                binding=Binding::signal("search", text)
                placeholder="Find a creature, ship or planet"
            />
            <Show when=is_asking>
                <div class="unit-list finder-list">
                    {move || found.get().into_iter().map(row).collect_view()}
                    {move || {
                        found
                            .read()
                            .is_empty()
                            .then(|| view! { <p class="note">"Nothing has that name."</p> })
                    }}
                </div>
            </Show>
        </form>
    }
}
