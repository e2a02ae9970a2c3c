//! The log, fight by fight.

use leptos::prelude::*;
use tall_order::campaign::LONGEST_LOG;
use tall_order::formats::log::{self, LoggedFight};
use tall_order::notation::words::in_reading_order;

use crate::app::platform::chance::date_of;
use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::model::FightModel;
use crate::app::stores::Messages;
use crate::app::ui::{Button, icon};

#[component]
pub fn Log() -> impl IntoView {
    let campaign = expect_context::<FightModel>().campaign;
    let messages = expect_context::<Messages>();
    let fights = LastingMemo::new(move || campaign.fight(log::fights));
    let copy = move || messages.copy(log_as_text(&fights.read()));
    let clear = move || _ = campaign.act_and_say("Cleared the log.", |change| change.clear_log());
    let is_empty = move || fights.read().is_empty();
    let about = move || match campaign.fight(|campaign| campaign.log().len()) {
        0 => "Nothing has happened yet.".into(),
        LONGEST_LOG.. => format!("Latest first. Only the last {LONGEST_LOG} lines are kept."),
        _ => "Latest first.".into(),
    };
    view! {
        <div class="row">
            <p class="note grow">{about}</p>
            <Button label="Copy the log" icon=icon::COPY on_press=copy />
            <Button label="Clear the log" icon=icon::TRASH disabled=is_empty on_press=clear />
        </div>
        {move || fights.read().iter().rev().map(section).collect_view()}
    }
}

fn section(fight: &LoggedFight) -> impl IntoView + use<> {
    let lines =
        fight.lines.iter().rev().map(|(_, line)| view! { <li>{in_reading_order(line)}</li> });
    view! {
        <section class="logged-fight">
            <h3>
                <bdi>{name_of(fight)}</bdi>
                " "
                <span class="detail">{date_of(fight.lines[0].0)}</span>
            </h3>
            <ol class="log">{lines.collect_view()}</ol>
        </section>
    }
}

fn name_of(fight: &LoggedFight) -> String {
    if fight.name.is_empty() { "A fight".into() } else { fight.name.clone() }
}

/// The oldest first, as a story is told.
pub fn log_as_text(fights: &[LoggedFight]) -> String {
    let mut sections = Vec::new();
    for fight in fights {
        let mut text = name_of(fight);
        if let Some(date) = date_of(fight.lines[0].0) {
            text += &format!(", {date}");
        }
        for (_, line) in &fight.lines {
            text += &format!("\n{line}");
        }
        sections.push(text + "\n");
    }
    sections.join("\n")
}
