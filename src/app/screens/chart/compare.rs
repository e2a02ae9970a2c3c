//! The bar under the stage: one figure in a sentence, or two compared.

use std::sync::Arc;

use leptos::ev::{self, KeyboardEvent};
use leptos::html::Section;
use leptos::prelude::*;
use tall_order::chart::{Comparison, Member, Picks};
use tall_order::notation::System;
use tall_order::rules::Role;
use tall_order::text::chart::{comparison, introduction};

use super::finder::Finder;
use super::versus::{PairActions, SizeEffects};
use super::{Camera, ChartModel};
use crate::app::stores::{CampaignStore, Saving, SettingsStore};
use crate::app::ui::{Button, Dialog, Icon, IconButton, icon};

/// The sentence in pieces: each is a pick, and the words that follow its name.
fn clauses(picks: &Picks, system: System) -> Vec<(Role, Arc<Member>, String)> {
    match picks.clone() {
        [Some(first), Some(second)] => {
            let compared = Comparison::of(&first, &second);
            let (longer, other) = compared.longer.pick((&first, &second), (&second, &first));
            let (between, after) = comparison(compared, longer, other);
            vec![
                (compared.longer, longer.clone(), between),
                (compared.longer.other(), other.clone(), after),
            ]
        }
        [Some(only), None] => vec![(Role::Attacker, only.clone(), introduction(&only, system))],
        [None, _] => Vec::new(),
    }
}

pub fn sentence(picks: &Picks, system: System) -> String {
    clauses(picks, system)
        .into_iter()
        .map(|(_, member, words)| member.name.clone() + &words)
        .collect()
}

#[component]
pub fn Compare() -> impl IntoView {
    let model = expect_context::<ChartModel>();
    let camera = expect_context::<Camera>();
    let system = expect_context::<SettingsStore>().system;
    let bar = NodeRef::<Section>::new();
    let choosing = RwSignal::new(None::<Role>);
    let count = Memo::new(move |_| model.picks.read().iter().flatten().count());
    // Whatever was pressed in the bar is about to be replaced, so the bar itself takes the focus.
    let keep_focus = move || {
        if let Some(Some(bar)) = bar.try_get_untracked() {
            _ = bar.focus();
        }
    };
    let clear = move || {
        camera.keep_view();
        model.clear();
        keep_focus();
    };
    let escape = window_event_listener(ev::keydown, move |event: KeyboardEvent| {
        let has_dialog = matches!(document().query_selector("dialog[open]"), Ok(Some(_)));
        if event.key() == "Escape" && count.get() > 0 && !has_dialog && !event.default_prevented() {
            clear();
        }
    });
    on_cleanup(move || escape.remove());
    let choose = move |member: Arc<Member>| {
        let Some(role) = choosing.get() else { return };
        let mut picks = model.picks.get();
        // Choosing the other one of the pair swaps them.
        if picks[role.other() as usize].as_ref().is_some_and(|other| other.is(&member)) {
            picks.reverse();
        }
        picks[role as usize] = Some(member);
        choosing.set(None);
        model.set_picks(picks);
        camera.fit();
        request_animation_frame(keep_focus);
    };
    let clause = move |(role, member, words): (Role, Arc<Member>, String)| {
        view! {
            <Button
                class=role.pick("compare-name attacker", "compare-name defender")
                on_press=move || choosing.set(Some(role))
            >
                <Icon path=icon::of_role(role) />
                <bdi>{member.name.clone()}</bdi>
                <Icon path=icon::DOWN />
            </Button>
            {words}
        }
    };

    let words =
        move || clauses(&model.picks.read(), system.get()).into_iter().map(clause).collect_view();

    view! {
        <section class="compare plate" aria-label="Compare" tabindex="-1" node_ref=bar>
            <div class="compare-words">
                <p class="compare-sentence" aria-live="polite">
                    <Show
                        when=move || { count.get() > 0 }
                        fallback=|| "Tap any two figures to compare them, or find them by name."
                    >
                        {words}
                    </Show>
                </p>
                <SizeEffects />
                <Show when=move || count.get() == 0>
                    <p class="note">
                        "Drag to travel, and pinch to zoom. A diamond marks a long figure’s length on the bands."
                    </p>
                </Show>
            </div>
            <div class="buttons compare-actions">
                <Show when=move || count.get() == 1>
                    <SaveAsUnit />
                    <Button
                        label="Compare with…"
                        on_press=move || choosing.set(Some(Role::Defender))
                    />
                </Show>
                <Show when=move || count.get() == 2>
                    <PairActions />
                </Show>
                <Show when=move || { count.get() > 0 }>
                    <IconButton label="Stop comparing" icon=icon::CLOSE plain=true on_press=clear />
                </Show>
            </div>
            <Dialog
                title="Choose what to compare"
                open=move || choosing.get().is_some()
                on_close=move || choosing.set(None)
            >
                <Finder on_pick=choose takes_focus=true />
            </Dialog>
        </section>
    }
}

/// For a landmark, or a length that came with the link.
#[component]
fn SaveAsUnit() -> impl IntoView {
    let model = expect_context::<ChartModel>();
    let campaign = expect_context::<CampaignStore>();
    let unit = move || match &model.picks.read()[0] {
        Some(member) if member.id.is_none() => Some(member.unit.clone()),
        _ => None,
    };
    let is_saved =
        move || unit().is_some_and(|unit| campaign.units(|campaign| campaign.has_twin(&unit)));
    let saving = expect_context::<Saving>();
    let label = move || if is_saved() { saving.label() } else { "Save as unit" }.to_owned();
    let save = move || _ = campaign.act(|change| change.add_units(unit().as_slice()));
    view! {
        <Show when=move || unit().is_some()>
            <Button label disabled=is_saved on_press=save />
        </Show>
    }
}
