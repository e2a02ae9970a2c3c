//! What the players may see: the order, conditions and the party's BP, but no foe's numbers.

use leptos::prelude::*;
use tall_order::campaign::{GroupId, Side};
use tall_order::formats::link::{Params, Screen};
use tall_order::text::{self, Label};

use super::list::{Chips, MemberSummary, RowSummary};
use super::model::FightModel;
use crate::app::stores::Router;
use crate::app::ui::{Button, FigureIcon};

/// The value of `view` in its link.
pub const PLAYERS_VIEW: &str = "players";

#[component]
pub fn PlayersView() -> impl IntoView {
    let (model, router) = (expect_context::<FightModel>(), expect_context::<Router>());
    let title = move || {
        model.campaign.fight(|it| {
            if it.is_fighting() {
                format!("Round {}", it.fight().round)
            } else {
                "The party".into()
            }
        })
    };
    let groups = move || model.rows.read().iter().map(|row| row.place.group).collect::<Vec<_>>();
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
                <For each=groups key=|group| *group let:group>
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
        let row = model.campaign.fight(|it| RowSummary::new(it, group, &model.active_rules()))?;
        let is_turn = model.turn.get() == Some(group) && model.is_fighting.get();
        let is_party = row.side == Side::Party;
        let healths = Vec::from_iter(row.members.iter().map(|member| member.health));
        let counts = (!is_party && healths.len() > 1).then(|| text::appearances(&healths));
        // Each copy stays in the page, since scripts find a fighter by its `data-fighter`.
        let is_counted = counts.is_some();
        let status = |member: &MemberSummary| {
            let text = match is_party {
                true => text::health(member.health, model.game()),
                false => member.health.appearance().label().into(),
            };
            let left = is_party.then(|| member.health.left.to_string());
            view! {
                <span
                    class="players-status"
                    class:down=member.health.is_down()
                    hidden=is_counted
                    data-fighter=member.name.clone()
                    data-left=left
                >
                    {text}
                </span>
            }
        };
        Some(view! {
            <li class="players-row" aria-current=is_turn.then_some("true")>
                <FigureIcon figure=row.figure />
                <bdi class="players-name">{row.name()}</bdi>
                <Chips chips=row.chips.clone() />
                <span class="players-health">
                    {counts}{row.members.iter().map(status).collect_view()}
                </span>
            </li>
        })
    }
}
