//! One row: a fighter, or a group of copies.

use leptos::html::Li;
use leptos::prelude::*;
use tall_order::campaign::{GroupId, Id, Side};
use tall_order::notation::words::grouped;
use tall_order::rules::Role;
use tall_order::text::{self, Label};

use super::summary::{Chips, MemberSummary, RowSummary};
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::page;
use crate::app::screens::fight::model::{FightModel, Open};
use crate::app::ui::{Button, FigureIcon, Icon, icon};

#[component]
pub fn FighterRow(group: GroupId) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let summary = LastingMemo::new(move || {
        model.campaign.fight(|it| RowSummary::new(it, group, &model.active_rules()))
    });
    let ids = move || {
        summary.read().iter().flat_map(|row| &row.members).map(|it| it.id).collect::<Vec<_>>()
    };
    let is_fighting = move || model.is_fighting.get();
    let role = LastingMemo::new(move || {
        let (action, ids) = (model.action(), ids());
        let has = |fighters: &[Id]| is_fighting() && fighters.iter().any(|id| ids.contains(id));
        [Role::Defender, Role::Attacker]
            .into_iter()
            .find(|role| has(role.pick(&action.actors, &action.targets)))
    });
    let is_turn = LastingMemo::new(move || is_fighting() && model.turn.get() == Some(group));
    let tap = move || match is_fighting() && model.action().can_target(&ids()) {
        true => aim(model, &ids()),
        false => model.show(Open::Group(group)),
    };

    let item = NodeRef::<Li>::new();
    Effect::new(move || {
        if let Some(item) = item.get().filter(|_| is_turn.get()) {
            model.rows.read();
            request_animation_frame(move || page::reveal(&item));
        }
    });
    let only = LastingMemo::new(move || match &(*summary.read()).as_ref()?.members[..] {
        [only] => Some(only.clone()),
        _ => None,
    });
    let name = move || (*summary.read()).as_ref().map(RowSummary::name).unwrap_or_default();
    let tally = move || {
        (*summary.read()).as_ref().map(|row| row.tally(&model.active_rules())).unwrap_or_default()
    };
    let (left, out_of) = (move || tally().0, move || tally().1);
    let place = move || {
        let initiative = (*summary.read()).as_ref().and_then(|row| row.initiative);
        initiative.filter(|_| model.game().has_dice()).map_or("⋮".into(), |it| it.to_string())
    };

    view! {
        <li
            class="fighter"
            class:attacker=move || role.get() == Some(Role::Attacker)
            class:defender=move || role.get() == Some(Role::Defender)
            class:down=move || summary.read().iter().any(|row| row.standing() == 0)
            aria-current=move || is_turn.get().then_some("true")
            data-fighter=move || only.get().map(|it| it.name)
            data-left=move || only.get().map(|it| it.health.left.to_string())
            node_ref=item
        >
            <Show when=is_fighting>
                <Button
                    class="fighter-place"
                    label=place
                    spoken=move || format!("{}: change the order, from {}", place(), name())
                    on_press=move || model.show(Open::Order)
                />
            </Show>
            <Button class="fighter-main" on_press=tap>
                {move || summary.get().map(|summary| view! { <Face summary role /> })}
            </Button>
            <Button
                class="fighter-tally"
                spoken=move || format!("{} {}: manage {}", left(), out_of(), name())
                on_press=move || model.show(Open::Group(group))
            >
                <span class="fighter-left">{left}</span>
                <span class="detail">{out_of}</span>
            </Button>
            <Show when=move || { role.get() == Some(Role::Defender) && ids().len() > 1 }>
                <div class="copies" role="group" aria-label="Which copy">
                    <For each=ids key=|id| *id let:id>
                        <CopyButton id />
                    </For>
                </div>
            </Show>
        </li>
    }
}

fn aim(model: FightModel, fighters: &[Id]) {
    model.edit(|action, campaign| action.aim_at(fighters, campaign, model.game()));
}

#[component]
fn Face(summary: RowSummary, role: LastingMemo<Option<Role>>) -> impl IntoView {
    let is_group = summary.members.len() > 1;
    let side = match summary.side {
        Side::Foes if !is_group => "foe".into(),
        side => side.label().to_lowercase(),
    };
    let mark = |role: Role| {
        view! {
            <Icon path=icon::of_role(role) />
            <span class="unseen">{role.pick("Acting", "Target")}</span>
        }
    };
    let bar = |member: MemberSummary| {
        let width = format!("{}%", (100.0 * member.health.share()).ceil() as i32);
        view! {
            <span
                class="meter"
                data-fighter=is_group.then_some(member.name)
                data-left=is_group.then(|| member.health.left.to_string())
            >
                <span style:width=width></span>
            </span>
        }
    };
    view! {
        <FigureIcon figure=summary.figure />
        <span class="fighter-text">
            <span class="fighter-line">
                <bdi class="fighter-name">{summary.title.0}</bdi>
                " "
                <span class="fighter-count">{summary.title.1}</span>
                " "
                <span class="detail">{summary.size}" · "{side}</span>
                {move || role.get().map(mark)}
                <Chips chips=summary.chips />
            </span>
            <span class="meters">{summary.members.into_iter().map(bar).collect_view()}</span>
        </span>
    }
}

/// One copy in a group that is the target.
#[component]
fn CopyButton(id: Id) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let copy = LastingMemo::new(move || {
        model.fighter(id, |it| {
            (
                it.name(),
                it.number.map_or(0, |number| number.get()),
                it.health(model.active_rules().rules),
            )
        })
    });
    view! {
        <Button
            pressed=move || model.action().targets.contains(&id)
            spoken=move || {
                copy.get()
                    .map(|(name, _, health)| {
                        format!("{name}, {}", text::health(health, model.game()))
                    })
                    .unwrap_or_default()
            }
            on_press=move || aim(model, &[id])
        >
            <span>{move || copy.get().map(|it| format!("#{}", it.1))}</span>
            <span class="detail">{move || copy.get().map(|it| grouped(&it.2.left))}</span>
        </Button>
    }
}
