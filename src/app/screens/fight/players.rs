//! What the players may see: the order, conditions and the party's BP, but no foe's numbers.

use leptos::prelude::*;
use tall_order::campaign::{GroupId, Side};
use tall_order::formats::link::{Params, Screen};
use tall_order::rules::Game;
use tall_order::text::{self, Label};

use super::list::{Chips, GroupSummary, MemberSummary};
use super::model::FightModel;
use crate::app::stores::{Messages, Router};
use crate::app::ui::{Button, FigureIcon};

#[component]
pub fn PlayersView() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let router = expect_context::<Router>();
    // What the GM was last told may have a foe's numbers in it.
    let messages = expect_context::<Messages>();
    messages.announcement.set(String::new());
    messages.toast.set(None);

    let title = move || {
        if model.is_fighting.get() {
            format!("Round {}", model.fight.read().round())
        } else {
            "The party".into()
        }
    };
    view! {
        <div class="screen players">
            <div class="section-head">
                <h2>{title}</h2>
                <Button
                    label="GM’s view"
                    class="plain"
                    on_press=move || router.go(Screen::Fight, Params::default())
                />
            </div>
            <ol class="players-list" aria-label="Order of turns">
                <For each=move || model.groups() key=|group| *group let:group>
                    <PlayersRow group />
                </For>
            </ol>
        </div>
    }
}

#[component]
fn PlayersRow(group: GroupId) -> impl IntoView {
    let model = expect_context::<FightModel>();
    move || {
        let fight = model.fight.read();
        let index = fight.group_index(group)?;
        let summary = GroupSummary::new(&fight, index);
        let is_turn = fight.turn() == Some(index) && model.is_fighting.get();
        let is_party = summary.side == Side::Party;
        let is_counted = !is_party && summary.members.len() > 1;
        let healths: Vec<_> = summary.members.iter().map(|member| member.health).collect();
        let counts = is_counted.then(|| text::appearances(&healths));
        let game = fight.game();
        let statuses = summary.members.iter().cloned().map(|member| {
            view! { <Status member game is_party is_counted /> }
        });
        Some(view! {
            <li class="players-row" aria-current=is_turn.then_some("true")>
                <FigureIcon figure=summary.figure />
                <bdi class="players-name">{summary.name.clone()}</bdi>
                <Chips chips=summary.chips.clone() />
                <span class="players-health">{counts}{statuses.collect_view()}</span>
            </li>
        })
    }
}

/// A copy that is only counted stays in the page, since scripts find it by its `data-fighter`.
#[component]
fn Status(member: MemberSummary, game: Game, is_party: bool, is_counted: bool) -> impl IntoView {
    let MemberSummary { name, health, .. } = member;
    let text =
        if is_party { text::health(health, game) } else { health.appearance().label().into() };
    view! {
        <span
            class="players-status"
            class:down=health.is_down()
            hidden=is_counted
            data-fighter=name
            data-left=is_party.then(|| health.left.to_string())
        >
            {text}
        </span>
    }
}
