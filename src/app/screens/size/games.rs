//! The same length in other games, behind a fold.

use leptos::prelude::*;
use tall_order::formats::link::ResultName;
use tall_order::games::OtherGame;
use tall_order::notation::Named;
use tall_order::rules::Origin;
use tall_order::text::Label;

use super::SizeModel;
use super::sizes::SizesInOtherGame;
use crate::app::parts::OriginBadge;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::SettingsStore;
use crate::app::ui::{Fold, ResultValue};

#[component]
pub fn OtherGames() -> impl IntoView {
    let view = expect_context::<SizeModel>().view;
    let system = expect_context::<SettingsStore>().system;
    let introduction = move || match view.read().outcome.measured_length() {
        Ok(length) => format!("What {} is in each game.", system.get().show(length.meters())),
        Err(_) => "Type a length to see its size in each game.".into(),
    };
    let table = move || {
        view! {
            <Show when=move || !view.read().is_blank()>
                <SizesInOtherGame />
            </Show>
            <table class="games" aria-label="In other games">
                <thead>
                    <tr>
                        <th scope="col">"Game"</th>
                        <th scope="col">"Size"</th>
                        <th scope="col">"Source"</th>
                    </tr>
                </thead>
                <tbody>
                    {OtherGame::ALL
                        .iter()
                        .map(|game| view! { <GameRow game=*game /> })
                        .collect_view()}
                </tbody>
            </table>
        }
    };
    view! {
        <Fold
            title="In other games"
            summary="D&D, Pathfinder, Starfinder, GURPS and more"
            always=table
        >
            <p class="note">
                {introduction}" The table’s figures are from open references, not from the printed books."
            </p>
        </Fold>
    }
}

#[component]
fn GameRow(game: OtherGame) -> impl IntoView {
    let SizeModel { view, results, .. } = expect_context();
    let about = game.about();
    let size = LastingMemo::new(move || {
        view.read().outcome.measured_length().map(|length| game.size_of(length))
    });
    let term = move || if matches!(*size.read(), Ok(Some(_))) { about.term } else { "" };
    let ruling = about.ruling.map(|ruling| {
        view! {
            <p>
                <OriginBadge origin=Origin::Ruling />
                " "
                {ruling}
            </p>
        }
    });
    let modifiers = move || match &*size.read() {
        Ok(Some(size)) => {
            let each = size.modifiers.iter().map(|(name, value)| format!("{name}\u{a0}{value}"));
            each.collect::<Vec<_>>().join(" · ")
        }
        Ok(None) => "Outside that game’s table".into(),
        Err(_) => String::new(),
    };
    view! {
        <tr>
            <th scope="row">{game.label()}</th>
            <td>
                <span class="game-size">
                    {term}" "<ResultValue results name=ResultName::size_in(game) />
                </span>
                <p>{modifiers}</p>
            </td>
            <td class="game-source">
                {about.source}". "{about.note}
                {ruling}
            </td>
        </tr>
    }
}
