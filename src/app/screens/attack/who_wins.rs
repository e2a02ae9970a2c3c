//! The two sides fighting to the finish, one against one. It is fetched with the Forecast screen.

use leptos::prelude::*;
use tall_order::campaign::{Member, Side};
use tall_order::forecast::{Question, Reply, Scenario, Topic};
use tall_order::formats::link::{self, Screen};
use tall_order::notation::words::in_reading_order;
use tall_order::text::forecast as words;
use wasm_split_helpers::wasm_split;

use super::AttackModel;
use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::forecast::{NotPlayed, Replies};
use crate::app::stores::{CampaignStore, Router};
use crate::app::ui::{Button, FetchedView, icon};

#[wasm_split(forecast_and_fight_dialogs, fallible)]
pub fn fetch_who_wins() -> FetchedView {
    Ok(ViewFn::from(WhoWins))
}

/// The attacker is the party, and the defender its foe.
fn duel_of(model: AttackModel, campaign: CampaignStore) -> Option<Scenario> {
    let view = model.view.read();
    if !view.can_fight() {
        return None;
    }
    let rules = model.active_rules();
    let units = campaign.units(|campaign| view.form.units(campaign, &rules))?;
    let mut duel = Scenario::new(&rules);
    for (side, (picked, unit)) in [Side::Party, Side::Foes].into_iter().zip(units) {
        let unit = picked.unwrap_or_else(|| duel.add_unit(unit));
        duel.encounter.add(Member { unit, count: 1, side });
    }
    campaign.units(|campaign| duel.fetch_units(campaign));
    Some(duel)
}

#[component]
fn WhoWins() -> impl IntoView {
    let model = expect_context::<AttackModel>();
    let campaign = expect_context::<CampaignStore>();
    let router = expect_context::<Router>();
    let duel = LastingMemo::new(move || duel_of(model, campaign));
    let ask = move |topic| Replies::to(move || Some(Question { scenario: duel.get()?, topic }));
    let one_on_one = ask(Topic::WhoWins);
    let even_odds = ask(Topic::EvenOdds);

    let name_of = move |side: Side| {
        let view = model.view.read();
        if side == Side::Party { view.attacker.name.clone() } else { view.defender.name.clone() }
    };
    let winner = move || {
        if duel.read().is_none() {
            return "Give both sides a size to see who wins.".to_owned();
        }
        let Some(Reply::Summary(summary)) = one_on_one.current() else { return String::new() };
        in_reading_order(&words::duel(&summary, &name_of(Side::Party), &name_of(Side::Foes)))
    };
    let how_many = move || {
        let Reply::EvenOdds(odds) = even_odds.current()? else { return None };
        Some(in_reading_order(&words::even_odds(odds, &name_of(odds.weaker))))
    };
    let caveats = move || {
        let fight = duel.get()?.fight_state().ok()?;
        Some(words::caveats(&fight).join(" "))
    };
    let open = move || {
        if let Some(duel) = duel.get() {
            router.go(
                Screen::Forecast,
                campaign.untracked(|campaign| link::forecast::own(&duel, campaign)),
            );
        }
    };
    view! {
        <NotPlayed replies=one_on_one />
        <div class="who-wins">
            <p>{winner}</p>
            <p>{how_many}</p>
        </div>
        <p class="note">{words::DUEL}" "{caveats}</p>
        <Button label="Open the forecast" icon=icon::ARROW disabled=move || duel.read().is_none() on_press=open />
    }
}
