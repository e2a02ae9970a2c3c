//! The Size screen: how big is this thing?
//!
//! To add a field, give it a row in the table of `Field`s, an input in the engine's `Sizing`, and a line in `options.rs`.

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
use self::sizes::SizesInOwnGame;
use self::stats::Stats;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{Messages, Router, SettingsStore};
use crate::app::ui::{Actor, Fold, Portrait};

#[component]
pub fn SizeScreen() -> impl IntoView {
    let router = expect_context::<Router>();
    let system = expect_context::<SettingsStore>().system;
    let announcement = expect_context::<Messages>().announcement;
    let model = SizeModel::new(router);
    provide_context(model);

    Effect::new(move || announcement.set(model.view.read().spoken(router.rules.get())));
    let actors = LastingMemo::new(move || {
        let view = model.view.read();
        let thing = view
            .likeness()
            .map(|unit| Actor::new("This".into(), unit.figure(), &unit.sizes, "neutral"));
        thing.into_iter().chain([Actor::human()]).collect::<Vec<_>>()
    });
    let bands = move || router.rules.get().bands();
    let has_scales = move || router.rules.get().has_magnitudes();

    view! {
        <div class="screen sizing">
            <div class="sizing-content" class:has-stats=has_scales>
                <Question />
                <div class="size-plate plate">
                    <Show when=move || !model.view.read().is_blank() fallback=Invitation>
                        <SizesInOwnGame />
                    </Show>
                    <Portrait actors system bands />
                </div>
                <Show when=has_scales>
                    <Stats />
                    <SizeByHand />
                </Show>
                <OtherGames />
                <Show when=move || !has_scales()>
                    <Fold
                        title="With size scales"
                        summary="STR, BP, prices and movement"
                        always=Stats
                    >
                        <SizeByHand />
                    </Fold>
                </Show>
                <Options />
            </div>
            <SizeActions />
        </div>
    }
}

#[component]
fn SizeByHand() -> impl IntoView {
    view! {
        <div class="by-hand">
            <h2 class="caption">"Or drag the rule, or tap a scale and a subsize"</h2>
            <Ruler />
            <SizePicker />
        </div>
    }
}
