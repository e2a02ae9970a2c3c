//! The order of turns as a list: under the stage on an upright screen, and for a screen reader on any.

use leptos::prelude::*;
use tall_order::campaign::{GroupId, Side};
use tall_order::fight::FightState;
use tall_order::rules::Game;
use tall_order::text::{self, Label};

use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::list::{Chips, GroupSummary, MemberSummary};
use crate::app::screens::fight::model::FightModel;

#[component]
pub fn PlayersOrder(fight: LastingMemo<FightState>) -> impl IntoView {
    let groups = move || {
        let fight = fight.read();
        let slots = fight.listed_positions().into_iter().map(|position| fight.order()[position]);
        Vec::from_iter(slots.map(|slot| fight.groups()[slot.group].id))
    };
    view! {
        <ol class="players-list" aria-label="Order of turns" tabindex="0">
            <For each=groups key=|group| *group let:group>
                <PlayersRow fight group />
            </For>
        </ol>
    }
}

#[component]
fn PlayersRow(fight: LastingMemo<FightState>, group: GroupId) -> impl IntoView {
    let model = expect_context::<FightModel>();
    move || {
        let fight = fight.read();
        let index = fight.group_index(group)?;
        let summary = GroupSummary::new(&fight, index);
        let is_turn = fight.turn() == Some(index) && model.is_fighting.get();
        let is_party = summary.side == Side::Party;
        let is_counted = !is_party && summary.members.len() > 1;
        let counts = is_counted.then(|| text::appearances(&summary.healths()));
        let game = fight.game();
        let statuses = summary.members.iter().cloned().map(|member| {
            view! { <Status member game is_party is_counted /> }
        });
        Some(view! {
            <li class="players-row" aria-current=is_turn.then_some("true")>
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
