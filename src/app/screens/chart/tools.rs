//! The search box, the sets on show, and the buttons that move or save the view.

use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::chart::{Source, Sources};
use tall_order::formats::link::Param;
use tall_order::notation::Named;
use tall_order::text::Label;

use super::compare::sentence;
use super::finder::Finder;
use super::gestures::{ZOOM_STEP, zoom};
use super::{Camera, ChartModel};
use crate::app::platform::page;
use crate::app::stores::{CampaignStore, Messages, Router, SettingsStore};
use crate::app::ui::{Button, IconButton, icon};

/// The link's `view` while the table is open.
pub const TABLE: &str = "table";

#[component]
pub fn Tools(stage: NodeRef<Div>, has_table: Memo<bool>) -> impl IntoView {
    let model = expect_context::<ChartModel>();
    let camera = expect_context::<Camera>();
    let router = expect_context::<Router>();
    let messages = expect_context::<Messages>();
    let system = expect_context::<SettingsStore>().system;
    let toggle_table =
        move || router.set_param(Param::View, if has_table.get() { "" } else { TABLE });
    let share_picture = move || {
        let Some(drawing) = stage.get().and_then(|stage| stage.first_element_child()) else {
            return;
        };
        let caption = sentence(&model.picks.read(), system.get());
        spawn_local(async move {
            if page::share_picture(&drawing, &caption).await.is_err() {
                messages.say("The picture could not be made.");
            }
        });
    };
    let toggles = Source::ALL.iter().map(|source| view! { <SetToggle source=*source /> });

    view! {
        <div class="chart-tools">
            <div class="chart-search">
                <Finder on_pick=move |member| camera.visit(member) />
            </div>
            <div class="chart-sets" role="group" aria-label="Show">
                {toggles.collect_view()}
            </div>
            <div class="chart-moves">
                <IconButton
                    label="Zoom out"
                    icon=icon::MINUS
                    repeats=true
                    on_press=move || zoom(camera, ZOOM_STEP)
                />
                <IconButton
                    label="Zoom in"
                    icon=icon::PLUS
                    repeats=true
                    on_press=move || zoom(camera, 1.0 / ZOOM_STEP)
                />
                <Button label="Fit" on_press=move || camera.fit() />
            </div>
            <div class="chart-views">
                <Button label="Table" pressed=has_table on_press=toggle_table />
                <IconButton label="Save as a picture" icon=icon::PICTURE on_press=share_picture />
            </div>
        </div>
    }
}

#[component]
fn SetToggle(source: Source) -> impl IntoView {
    let model = expect_context::<ChartModel>();
    let camera = expect_context::<Camera>();
    let campaign = expect_context::<CampaignStore>();
    let is_on = move || model.sources.read().0.contains(&source);
    let is_offered = move || match source {
        Source::Fight => is_on() || campaign.fight(|campaign| campaign.fighters().len() > 0),
        Source::Highlights => false,
        Source::Units | Source::Library | Source::Landmarks => true,
    };
    let toggle = move || {
        // Among the library's crowd, the fighters could not be seen together.
        if source == Source::Fight && !is_on() {
            model.set_sources(Sources(vec![Source::Fight]));
            camera.fit();
        } else {
            camera.keep_view();
            model.set_sources(model.sources.get().toggled(source));
        }
    };
    view! {
        <Show when=is_offered>
            <Button label=source.label() pressed=is_on on_press=toggle />
        </Show>
    }
}
