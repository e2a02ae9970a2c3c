//! One row: a fighter, or a group of copies.

use leptos::html::Li;
use leptos::prelude::*;
use tall_order::campaign::{Id, Side};
use tall_order::notation::Named;
use tall_order::notation::words::grouped;
use tall_order::rules::Role;
use tall_order::text::{self, Label};

use super::row_signals::{RowMarks, RowSignals};
use super::summary::{Chips, GroupSummary, MemberSummary};
use crate::app::platform::page;
use crate::app::screens::fight::model::{FightDialog, FightModel};
use crate::app::ui::{Button, FigureIcon, Icon, icon};

#[component]
pub fn GroupRow(row: RowSignals, is_fighting: bool) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let group = row.group;
    let summary = RwSignal::from(row.summary);
    let marks = RwSignal::from(row.marks);

    let tap = move || {
        let members = model.members_of(group);
        if is_fighting && model.action().can_target(&members, &model.fight.read()) {
            aim(model, &members);
        } else {
            model.show(FightDialog::Group(group));
        }
    };
    let item = NodeRef::<Li>::new();
    // Scrolls to the row when its turn comes, or moves, but not when it is merely tapped.
    Effect::new(move |before: Option<Option<usize>>| {
        let turn_at = marks.read().turn_at;
        let item = item.get()?;
        if turn_at.is_some() && before != Some(turn_at) {
            request_animation_frame(move || page::reveal(&item));
        }
        turn_at
    });

    let only_member = move || match &summary.read().members[..] {
        [only] => Some(only.clone()),
        _ => None,
    };
    let name = move || summary.read().name.clone();
    let tally = move || summary.read().tally(untrack(|| model.game()));
    let place = move || marks.read().initiative.map_or("⋮".into(), |number| number.to_string());
    let place_button = is_fighting.then(|| {
        view! {
            <Button
                class="fighter-place"
                label=place
                spoken=move || format!("{}: change the order, from {}", place(), name())
                on_press=move || model.show(FightDialog::Order)
            />
        }
    });
    let is_choosing_copy =
        move || marks.read().role == Some(Role::Defender) && summary.read().members.len() > 1;
    let ids = move || {
        let summary = summary.read();
        let present = summary.members.iter().filter(|member| !member.is_away());
        Vec::from_iter(present.map(|member| member.id))
    };

    view! {
        <li
            class="fighter"
            data-side=move || summary.read().side.key()
            class:attacker=move || marks.read().role == Some(Role::Attacker)
            class:defender=move || marks.read().role == Some(Role::Defender)
            class:down=move || summary.read().members.iter().all(|member| member.health.is_down())
            class:withdrawn=move || summary.read().members.iter().all(|member| member.withdrawal.is_some())
            aria-current=move || marks.read().turn_at.is_some().then_some("true")
            data-fighter=move || only_member().map(|member| member.name)
            data-left=move || only_member().map(|member| member.health.left.to_string())
            node_ref=item
        >
            {place_button}
            <Button class="fighter-main" on_press=tap>
                {move || view! { <GroupLine summary=summary.get() marks /> }}
            </Button>
            <Button
                class="fighter-tally"
                spoken=move || format!("{} {}: manage {}", tally().figure, tally().caption, name())
                on_press=move || model.show(FightDialog::Group(group))
            >
                <span class="fighter-left">{move || tally().figure}</span>
                <span class="detail">{move || tally().caption}</span>
            </Button>
            <Show when=is_choosing_copy>
                <div class="copies" role="group" aria-label="Which copy">
                    <For each=ids key=|id| *id let:id>
                        <CopyButton id summary marks />
                    </For>
                </div>
            </Show>
        </li>
    }
}

fn aim(model: FightModel, fighters: &[Id]) {
    model.edit_action(|action, fight| action.aim_at(fighters, fight));
}

/// The figure, the name, the conditions, and a bar for each copy.
#[component]
fn GroupLine(summary: GroupSummary, marks: RwSignal<RowMarks>) -> impl IntoView {
    let is_group = summary.members.len() > 1;
    let count = summary.count();
    let side = match summary.side {
        Side::Foes if !is_group => "foe".into(),
        side => side.label().to_lowercase(),
    };
    let role_mark = move || {
        let role = marks.read().role?;
        Some(view! {
            <Icon path=icon::of_role(role) />
            <span class="unseen">{role.pick("Acting", "Target")}</span>
        })
    };
    let bar = |member: MemberSummary| {
        let width = format!("{}%", (100.0 * member.health.share()).ceil() as i32);
        view! {
            <span
                class="meter"
                class:withdrawn=member.withdrawal.is_some()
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
                <bdi class="fighter-name">{summary.unit_name}</bdi>
                " "
                <span class="fighter-count">{count}</span>
                " "
                <span class="detail">{summary.size}" · "{side}</span>
                {role_mark}
                <Chips chips=summary.chips />
            </span>
            <span class="meters">{summary.members.into_iter().map(bar).collect_view()}</span>
        </span>
    }
}

/// One copy in a group that is the target.
#[component]
fn CopyButton(id: Id, summary: RwSignal<GroupSummary>, marks: RwSignal<RowMarks>) -> impl IntoView {
    let model = expect_context::<FightModel>();
    let member = move || summary.read().members.iter().find(|member| member.id == id).cloned();
    let spoken = move || match member() {
        Some(member) => format!("{}, {}", member.name, text::health(member.health, model.game())),
        None => String::new(),
    };
    view! {
        <Button
            pressed=move || marks.read().targets.contains(&id)
            spoken
            on_press=move || aim(model, &[id])
        >
            <span>{move || member().map(|member| format!("#{}", member.number))}</span>
            <span class="detail">{move || member().map(|member| grouped(&member.health.shown_left()))}</span>
        </Button>
    }
}
