//! The list of fighters, with the fight's name above it and Next below.

mod row;
mod summary;

use leptos::prelude::*;
use tall_order::campaign::{ChangeKind, Reversal};
use tall_order::notation::words::in_reading_order;

use self::row::FighterRow;
pub use self::summary::{Chips, MemberSummary, RowSummary};
use super::model::{FightModel, Open};
use crate::app::platform::time_slicer::in_batches;
use crate::app::stores::Messages;
use crate::app::ui::{Button, Icon, IconButton, icon};

const ROWS_AT_ONCE: usize = 12;

#[component]
pub fn FightHead() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let name = move || model.campaign.fight(|it| it.fight().name.clone());
    view! {
        <div class="fight-head">
            <div class="fight-title">
                <h2>
                    <bdi>{move || if name().is_empty() { "The fight".into() } else { name() }}</bdi>
                </h2>
                <p class="detail">
                    {move || format!("Round {}", model.campaign.fight(|it| it.fight().round))}
                </p>
            </div>
            <Button
                class="add"
                icon=icon::PLUS
                spoken="Add to the fight"
                on_press=move || model.show(Open::Add)
            >
                <span class="when-wide">"Add"</span>
            </Button>
            <IconButton
                label="Manage the fight"
                icon=icon::MORE
                plain=true
                on_press=move || model.show(Open::Menu)
            />
        </div>
    }
}

#[component]
pub fn FighterList() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let drawn = in_batches(ROWS_AT_ONCE, move || model.rows.read().len());
    let groups =
        move || Vec::from_iter(model.rows.read().iter().take(drawn.get()).map(|it| it.place.group));
    view! {
        <ol class="fighters" aria-label="Order of turns">
            <For each=groups key=|group| *group let:group>
                <FighterRow group />
            </For>
        </ol>
    }
}

/// The latest line of the log, which a screen reader also hears.
#[component]
pub fn LastLine() -> impl IntoView {
    let (model, messages) = (expect_context::<FightModel>(), expect_context::<Messages>());
    let line =
        move || model.campaign.fight(|it| it.log().next_back().map(|(_, line)| line.to_owned()));
    Effect::new(move || match model.campaign.next_to(Reversal::Undo) {
        Some(ChangeKind::NextTurn { whose: Some(name), .. }) => {
            messages.announcement.set(format!("{name}’s turn."))
        }
        _ => messages.announcement.set(line().unwrap_or_default()),
    });
    view! {
        <Button class="last-line" on_press=move || model.show(Open::Log)>
            <span class="caption">"Log"</span>
            <span class="last-line-text">
                {move || in_reading_order(&line().unwrap_or("Nothing has happened yet.".into()))}
            </span>
        </Button>
    }
}

#[component]
pub fn NextButton() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let whose = move || {
        let next = model.campaign.fight(|it| Some(it.name_of(&it.up_next(model.game())?.members)));
        next.map_or(" round".into(), |name| format!(": {name}"))
    };
    // An action under way is applied or canceled first, so that none is lost.
    view! {
        <div class="next">
            <Button
                class="large"
                disabled=move || model.action().is_under_way()
                spoken=move || format!("Next{}", whose())
                on_press=move || _ = model.campaign.act(|it| it.next_turn())
            >
                <span class="next-label">"Next"<bdi class="next-whose">{whose}</bdi></span>
                <Icon path=icon::ARROW />
            </Button>
        </div>
    }
}
