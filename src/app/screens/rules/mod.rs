//! The Rules screen: the reference, with each house rule beside the rule that it changes.

mod credits;
mod house_table;
mod shared_rules;

use leptos::html::Section;
use leptos::prelude::*;
use tall_order::campaign::HouseChange;
use tall_order::formats::link::{Param, Params, Screen};
use tall_order::navigation::LinkRules;
use tall_order::notation::Named;
use tall_order::rules::house::RowTable;
use tall_order::rules::{Chapter, House, Origin, Rule};
use tall_order::text::reference::Reference;
use tall_order::text::{self, Label, tables};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use self::credits::Credits;
use self::house_table::HouseTable;
use self::shared_rules::SharedRules;
use crate::app::parts::{HouseSwitch, OriginBadge};
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{CampaignStore, Messages, Router, SettingsStore};
use crate::app::ui::{Binding, Button, DataTable, Icon, TextField, icon};

/// Whether the house rules on show are a link's, which are looked at and not edited.
fn shows_link_rules(router: Router) -> bool {
    router.route.with(|route| matches!(route.link_rules, LinkRules::ActiveRules(_)))
}

fn chapter_id(chapter: Chapter) -> String {
    format!("chapter-{}", chapter as u8)
}

/// The focus goes too, so that the keyboard carries on from there.
fn jump_to(chapter: Chapter) {
    if let Some(heading) = document().get_element_by_id(&chapter_id(chapter)) {
        _ = heading.unchecked_ref::<HtmlElement>().focus();
        heading.scroll_into_view();
    }
}

#[component]
pub fn RulesScreen() -> impl IntoView {
    let router = expect_context::<Router>();
    let campaign = expect_context::<CampaignStore>();
    let messages = expect_context::<Messages>();
    let system = expect_context::<SettingsStore>().system;
    let search = RwSignal::new(String::new());

    let reference =
        LastingMemo::new(move || Reference::new(&router.active_rules.read(), system.get()));
    let found = LastingMemo::new(move || reference.read().find(&search.read()));
    let found_in = move |chapter: Chapter| {
        let mut rules = found.get();
        rules.retain(|rule| rule.chapter() == chapter);
        rules
    };
    let chapters = move || {
        let mut chapters = router.rules.get().chapters().to_vec();
        chapters.retain(|chapter| !found_in(*chapter).is_empty());
        chapters
    };
    let restore = move || {
        campaign.edit_house(HouseChange::Defaults, |house| *house = House::default());
        messages.offer_undo("Restored the default house rules and tables.");
    };
    let origin = |origin: &'static Origin| {
        view! {
            <div>
                <OriginBadge origin=*origin />
                <p class="note">{origin.meaning()}</p>
            </div>
        }
    };

    view! {
        <Show when=move || shows_link_rules(router)>
            <SharedRules />
        </Show>
        <div class="screen rules">
            <div class="rules-head">
                <h2>{move || text::rule_set(router.rules.get()).in_menu}</h2>
                <div class="search">
                    <Icon path=icon::SEARCH />
                    <TextField
                        label="Search the rules"
                        class="unlabeled"
                        placeholder="Search the rules"
                        binding=Binding::signal("search", search)
                    />
                </div>
                <Button
                    label="Print"
                    icon=icon::PRINT
                    on_press=move || router.go(Screen::Print, Params::default())
                />
            </div>
            <div class="buttons" role="group" aria-label="Contents">
                <For each=chapters key=|chapter| *chapter as u8 let:chapter>
                    <Button
                        label=chapter.label()
                        class="dashed"
                        on_press=move || jump_to(chapter)
                    />
                </For>
            </div>
            <For each=chapters key=|chapter| *chapter as u8 let:chapter>
                <h2 class="chapter" id=chapter_id(chapter) tabindex="-1">
                    {chapter.label()}
                </h2>
                <div class="reference">
                    <For each=move || found_in(chapter) key=|rule| rule.key() let:rule>
                        <RuleCard rule />
                    </For>
                </div>
            </For>
            <Show when=move || chapters().is_empty()>
                <p class="note">"No rule in this rule set has those words."</p>
            </Show>
            <h2 class="chapter">"Where each rule comes from"</h2>
            <div class="origins">{Origin::ALL.iter().map(origin).collect_view()}</div>
            <Show when=move || !shows_link_rules(router)>
                <div class="buttons">
                    <Button
                        label="Restore defaults"
                        icon=icon::UNDO
                        disabled=move || *campaign.house() == House::default()
                        on_press=restore
                    />
                </div>
            </Show>
            <Credits />
        </div>
    }
}

#[component]
fn RuleCard(rule: Rule) -> impl IntoView {
    let router = expect_context::<Router>();
    let settings = expect_context::<SettingsStore>();
    let is_wanted =
        router.route.with_untracked(|route| route.params.value(Param::Rule) == Some(rule));
    let card = NodeRef::<Section>::new();
    if is_wanted {
        card.on_load(|card| request_animation_frame(move || card.scroll_into_view()));
    }
    let editable =
        LastingMemo::new(move || if shows_link_rules(router) { None } else { RowTable::of(rule) });
    let table = move || match editable.get() {
        Some(table) => view! { <HouseTable table /> }.into_any(),
        None => {
            let rows = tables::for_rule(rule, &router.active_rules.read(), settings.system.get());
            rows.map(|rows| view! { <DataTable label=rule.label() rows /> }).into_any()
        }
    };
    view! {
        <section class="rule plate" class:wanted=is_wanted node_ref=card>
            <div class="section-head">
                <h3>{rule.label()}</h3>
                <OriginBadge origin=rule.origin() />
            </div>
            <p>{rule.text()}</p>
            <Show when=move || rule.origin() == Origin::HouseTable>
                <p class="note">{Origin::HouseTable.meaning()}</p>
            </Show>
            {rule.own_switch().map(|switch| view! { <HouseSwitch switch /> })}
            {table}
        </section>
    }
}
