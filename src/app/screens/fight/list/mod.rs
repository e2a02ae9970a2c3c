//! The list of fighters, with the fight's name above it and Next below.

mod row;
mod row_signals;
mod summary;

use leptos::prelude::*;
use tall_order::action::name_of;
use tall_order::campaign::{ChangeKind, Reversal};
use tall_order::notation::words::in_reading_order;

use self::row::GroupRow;
use self::row_signals::Rows;
pub use self::summary::{Chips, GroupSummary, MemberSummary};
use super::hiding::RevealButton;
use super::model::{FightDialog, FightModel};
use crate::app::platform::time_slicer::in_batches;
use crate::app::screens::forecast::{BadgeFor, ChanceBadge};
use crate::app::stores::Messages;
use crate::app::ui::{Button, Icon, IconButton, icon};

const ROWS_AT_ONCE: usize = 12;

#[component]
pub fn FightHead() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let name = move || {
        let name = model.campaign.fight(|campaign| campaign.fight().name.clone());
        if name.is_empty() { "The fight".into() } else { name }
    };
    let on_press = Callback::new(move |()| model.show(FightDialog::Forecast));
    let chance = BadgeFor::Fight { on_press };
    view! {
        <div class="fight-head">
            <div class="fight-title">
                <h2>
                    <bdi>{name}</bdi>
                </h2>
                <p class="detail">
                    {move || format!("Round {}", model.fight.read().round())}
                </p>
            </div>
            <ChanceBadge subject=chance />
            <RevealButton />
            <Button
                class="add"
                icon=icon::PLUS
                spoken="Add to the fight"
                on_press=move || model.show(FightDialog::Add)
            >
                <span class="when-wide">"Add"</span>
            </Button>
            <IconButton
                label="Manage the fight"
                icon=icon::MORE
                plain=true
                on_press=move || model.show(FightDialog::Menu)
            />
        </div>
    }
}

#[component]
pub fn FighterList() -> impl IntoView {
    let model = expect_context::<FightModel>();
    let is_fighting = untrack(|| model.is_fighting.get());
    let drawn = in_batches(ROWS_AT_ONCE, move || model.fight.read().groups().len());
    let rows = StoredValue::new(Rows::default());
    let shown_rows = move || {
        let action = is_fighting.then(|| model.action());
        let mut rows = rows.write_value().update(model.fight.read(), action.as_deref());
        rows.truncate(drawn.get());
        rows
    };
    view! {
        <ol class="fighters" aria-label="Order of turns">
            <For each=shown_rows key=|row| row.group let:row>
                <GroupRow row is_fighting />
            </For>
        </ol>
    }
}

/// The latest line of the log, which a screen reader also hears.
#[component]
pub fn LastLine() -> impl IntoView {
    let (model, messages) = (expect_context::<FightModel>(), expect_context::<Messages>());
    let line = move || {
        model.campaign.fight(|campaign| campaign.log().next_back().map(|(_, line)| line.to_owned()))
    };
    Effect::new(move || match model.campaign.peek(Reversal::Undo) {
        Some(ChangeKind::NextTurn { whose: Some(name), .. }) => {
            messages.announcement.set(format!("{name}’s turn."))
        }
        _ => messages.announcement.set(line().unwrap_or_default()),
    });
    view! {
        <Button class="last-line" on_press=move || model.show(FightDialog::Log)>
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
        let fight = model.fight.read();
        if fight.has_fall_on_offer() {
            return ": after the fall".into();
        }
        match fight.up_next() {
            Some(group) => format!(": {}", name_of(&fight.groups()[group].members, &fight)),
            None => " round".into(),
        }
    };
    // An action under way, or a fall, is settled first, so that neither is lost.
    let waits = move || model.action().is_under_way() || model.fight.read().has_fall_on_offer();
    view! {
        <div class="next">
            <Button
                class="large"
                disabled=waits
                spoken=move || format!("Next{}", whose())
                on_press=move || _ = model.campaign.act(|change| change.next_turn())
            >
                <span class="next-label">"Next"<bdi class="next-whose">{whose}</bdi></span>
                <Icon path=icon::ARROW />
            </Button>
        </div>
    }
}
