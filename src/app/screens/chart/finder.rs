//! One search box over the GM's units, the fight, the library and the landmarks.

use std::sync::Arc;

use leptos::ev::{KeyboardEvent, SubmitEvent};
use leptos::html::Form;
use leptos::prelude::*;
use tall_order::campaign::Id;
use tall_order::chart::Member;
use tall_order::text::chart::measurement;
use tall_order::text::{Label, size_label};

use super::ChartModel;
use crate::app::parts::RowContents;
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::page;
use crate::app::screens::units::{NewOrPaste, NewUnitDialog, NewUnitFlow};
use crate::app::stores::{Router, SettingsStore};
use crate::app::ui::{Binding, Button, Icon, TextField, icon};

const MOST_FOUND: usize = 20;

/// A tap picks a match, and Enter the best one.
#[component]
pub fn Finder(
    #[prop(into)] on_pick: Callback<(Arc<Member>,)>,
    #[prop(optional)] takes_focus: bool,
) -> impl IntoView {
    let model = expect_context::<ChartModel>();
    let router = expect_context::<Router>();
    let system = expect_context::<SettingsStore>().system;
    let text = RwSignal::new(String::new());
    let form = NodeRef::<Form>::new();
    if takes_focus {
        form.on_load(|form| page::focus_field_in(form.into()));
    }

    let has_text = move || !text.read().trim().is_empty();
    let found = LastingMemo::new(move || {
        if !has_text() {
            return Vec::new();
        }
        let mut found = model.everyone.read().find(&text.read());
        found.truncate(MOST_FOUND);
        found
    });
    let pick = move |member| {
        // The list is about to go. The focus stays near, but not where it would keep a keyboard up.
        if let Some(form) = form.get() {
            _ = form.focus();
        }
        text.set(String::new());
        on_pick.run((member,));
    };
    let pick_best = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(best) = found.read().first() {
            pick(best.clone());
        }
    };
    let new_unit = NewUnitFlow::new();
    let pick_new = move |id: Id| {
        if let Some(member) = model.everyone.read().saved_unit(id) {
            pick(member);
        }
    };
    let dismiss = move |event: KeyboardEvent| {
        if event.key() == "Escape" && has_text() {
            event.prevent_default();
            text.set(String::new());
        }
    };
    let row = move |member: Arc<Member>| {
        let name = member.name.clone();
        let figure = member.pose.figure;
        let mut detail = measurement(&member, system.get());
        if let Some(source) = member.source {
            detail += &format!(" · {}", source.label());
        }
        let size = size_label(&member.combatant().sizes(), router.rules.get());
        view! {
            <Button class="unit-row" on_press=move || pick(member.clone())>
                <RowContents figure name detail size />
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
            <Show when=has_text>
                <div class="unit-list finder-list">
                    {move || found.get().into_iter().map(row).collect_view()}
                    <Show when=move || found.read().is_empty()>
                        <NewOrPaste
                            name=move || text.read().trim().to_owned()
                            on_new=move || new_unit.edit(&text.get(), false)
                            on_paste=move || new_unit.paste()
                        />
                    </Show>
                </div>
            </Show>
        </form>
        <NewUnitDialog flow=new_unit on_made=pick_new />
    }
}
