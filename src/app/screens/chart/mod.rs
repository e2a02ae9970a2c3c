//! The Chart screen: one line-up from ant to planet, true to scale.

mod camera;
mod compare;
mod finder;
mod gestures;
mod listing;
mod model;
mod overview;
mod stage;
mod tools;
mod versus;

use leptos::prelude::*;
use tall_order::formats::link::Param;

use self::camera::Camera;
use self::compare::Compare;
use self::listing::Listing;
use self::model::ChartModel;
use self::overview::Overview;
use self::stage::ChartStage;
use self::tools::Tools;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{CampaignStore, Router};
use crate::app::ui::ErrorText;

#[component]
pub fn ChartScreen() -> impl IntoView {
    let campaign = expect_context::<CampaignStore>();
    let router = expect_context::<Router>();
    campaign.want_library();
    let model = ChartModel::new();
    let stage = NodeRef::new();
    provide_context(model);
    provide_context(Camera::new(model, stage));

    // The chart has no fields, so a link's bad values are reported together.
    let errors = move || {
        let error = |(name, message): (&'static str, String)| {
            view! { <ErrorText name message=move || Some(format!("The link’s “{name}”: {message}")) /> }
        };
        model.errors.get().into_iter().map(error).collect_view()
    };
    let missing =
        LastingMemo::new(move || if campaign.has_library() { model.missing_pick() } else { None });
    let missing_note = move || {
        let name = missing.get()?;
        Some(view! { <p class="note">"Nothing on this chart is called “"<bdi>{name}</bdi>"”."</p> })
    };
    let has_table = Memo::new(move |_| router.param(Param::View) == tools::TABLE);

    view! {
        <div class="screen chart">
            <Tools stage has_table />
            {errors}
            {missing_note}
            <div class="chart-body">
                <ChartStage node_ref=stage />
                <Show when=move || has_table.get()>
                    <Listing />
                </Show>
            </div>
            <Compare />
            <Overview />
        </div>
    }
}
