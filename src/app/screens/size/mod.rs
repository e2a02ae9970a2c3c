//! The Size screen: how big is this thing?
//!
//! To add a field, give it a `Field`, an input in the engine's `Sizing`, and a line in `options.rs`.

mod actions;
mod games;
mod invitation;
mod model;
mod options;
mod picker;
mod question;
mod ruler;
mod sizes;
mod stats;

use leptos::prelude::*;

use self::actions::SizeActions;
use self::games::OtherGames;
use self::invitation::Invitation;
use self::model::SizeModel;
use self::options::Options;
use self::picker::SizePicker;
use self::question::Question;
use self::ruler::Ruler;
use self::sizes::SizesInEachRuleSet;
use self::stats::Stats;
use crate::app::stores::{Messages, Router, SettingsStore};
use crate::app::ui::{Actor, Portrait};

#[component]
pub fn SizeScreen() -> impl IntoView {
    let (router, settings) = (expect_context::<Router>(), expect_context::<SettingsStore>());
    let model = SizeModel::new(router);
    provide_context(model);

    let announcement = expect_context::<Messages>().announcement;
    Effect::new(move || announcement.set(model.spoken()));
    let actors = move || {
        let thing = model.sized.read().likeness.clone().ok();
        let thing =
            thing.map(|unit| Actor::new("This".into(), unit.figure(), &unit.sizes, "neutral"));
        thing.into_iter().chain([Actor::human()]).collect::<Vec<_>>()
    };

    view! {
        <div class="screen sizing">
            <div class="sizing-content">
                <Question />
                <div class="size-plate plate">
                    <Show when=move || !model.is_blank() fallback=Invitation>
                        <SizesInEachRuleSet />
                    </Show>
                    <Portrait
                        actors
                        system=settings.system
                        bands=Memo::new(move |_| router.rules.get().bands())
                    />
                </div>
                <Stats />
                <div class="by-hand">
                    <h2 class="caption">"Or drag the rule, or tap a scale and a subsize"</h2>
                    <Ruler />
                    <SizePicker />
                </div>
                <OtherGames />
                <Options />
            </div>
            <SizeActions />
        </div>
    }
}
