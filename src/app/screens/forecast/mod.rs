//! The Forecast screen: an encounter or a link's two sides, who wins, and the dials. The forecast's
//! smaller appearances, in Fight and on Attack, are here too and are fetched with it.

mod actions;
mod badge;
mod curve;
mod dial;
mod folds;
mod hosts;
mod members;
mod model;
mod odds;
mod replies;
mod sides;

use leptos::prelude::*;
use tall_order::InputError;
use tall_order::action::Action;
use tall_order::forecast::{NoForecast, Question, Scenario, Topic};
use tall_order::text::forecast::no_forecast;

use self::actions::Actions;
pub use self::badge::{BadgeFor, ChanceBadge};
use self::folds::Folds;
use self::hosts::MountsAndCrews;
use self::members::Members;
use self::model::{ForecastModel, Source};
pub use self::model::{NEW_ENCOUNTER, encounter_params};
use self::odds::Odds;
pub use self::replies::{NotPlayed, Replies};
use self::sides::{Head, Picture, TypedSides};
use crate::app::platform::lasting::LastingMemo;
use crate::app::screens::fight::ForecastHasSurvivors;
use crate::app::stores::{CampaignStore, Router};
use crate::app::ui::ErrorText;

#[component]
pub fn ForecastScreen() -> impl IntoView {
    let model = ForecastModel::new();
    provide_context(model);
    let replies = Replies::to(move || model.question(Topic::WhoWins, model.shown));
    let problems = move || {
        if model.is_waiting_for_library() {
            let waiting = no_forecast(&NoForecast::MissingUnits);
            return view! { <p class="forecast-message">{waiting}</p> }.into_any();
        }
        let error_text = |(name, error): (String, InputError)| {
            view! { <ErrorText name message=Some(error.to_string()) /> }
        };
        model.errors.get().into_iter().map(error_text).collect_view().into_any()
    };
    let survivors = move || {
        let Source::Saved(id) = model.source.get() else { return None };
        Some(view! { <ForecastHasSurvivors id /> })
    };
    let set_aims = Callback::new(move |aims| model.set_aims(aims));

    view! {
        <div class="screen forecast one-page">
            <div class="forecast-question">
                <Head />
                <Picture />
                <Members />
                <MountsAndCrews />
                <TypedSides />
            </div>
            <div class="forecast-answer">
                <div class="forecast-body">
                    {problems}
                    {survivors}
                    <Odds replies />
                    <Folds scenario=model.shown replies set_aims />
                </div>
                <Actions />
            </div>
        </div>
    }
}

/// The fight under way, from here on. `on_pick` takes the attack in a cell of the grid.
#[component]
pub fn FightForecast(#[prop(into)] on_pick: Callback<Action>) -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let router = expect_context::<Router>();
    let scenario = LastingMemo::new(move || {
        campaign.fight(|campaign| Scenario::of_fight(campaign, &router.active_rules.read()))
    });
    let replies =
        Replies::to(move || Some(Question { scenario: scenario.get(), topic: Topic::WhoWins }));
    view! {
        <div class="forecast-body from-here">
            <Odds replies caption="From here, the party wins" />
            <Folds scenario replies on_pick />
        </div>
    }
}
