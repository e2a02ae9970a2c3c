//! The picture: bands, figures and their labels.

use leptos::html::Div;
use leptos::prelude::*;
use tall_order::chart::label_strip;
use tall_order::notation::words::grouped;
use tall_order::text::chart::measurement;

use super::gestures::{self, Touches};
use super::{Camera, ChartModel};
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{Messages, SettingsStore};
use crate::app::ui::drawing::{
    Backdrop, BandLabels, BandStripes, MeasureLines, Measures, Silhouette,
};
use crate::app::ui::svg::{Outline, Shape, moved_to};

/// The baselines of a label's two lines, in pixels under the ground.
const NAME_LINE: &str = "31";
const DETAIL_LINE: &str = "48";

#[component]
pub fn ChartStage(node_ref: NodeRef<Div>) -> impl IntoView {
    let model = expect_context::<ChartModel>();
    let camera = expect_context::<Camera>();
    let system = expect_context::<SettingsStore>().system;
    let announcement = expect_context::<Messages>().announcement;
    let touches = StoredValue::new(Touches::default());
    let press_key = move |event| {
        gestures::key(model, camera, &event);
        if let Some(member) = camera.in_focus() {
            announcement.set(format!("{}, {}", member.name, measurement(&member, system.get())));
        }
    };

    let backdrop = LastingMemo::new(move || {
        let (width, ground) = camera.size.get();
        let pixels_per_meter = camera.frame.read().pixels_per_meter;
        Backdrop { bands: model.bands.read(), width, ground, pixels_per_meter, marked: None }
    });
    let on_stage =
        move || Vec::from_iter(camera.frame.read().figures.iter().map(|placed| placed.index));
    let measures = LastingMemo::new(move || {
        let shown = model.shown.read();
        let ground = camera.size.get().1;
        let mut measures = Measures::default();
        for placed in camera.frame.read().figures.iter().filter(|placed| placed.label.is_some()) {
            let pose = shown.members[placed.index].pose;
            measures.stand_on_end(placed, ground);
            // A standing figure's height is read straight off the bands.
            if pose.is_level() || model.role_of(placed.index).is_some() {
                measures.dimension(pose, placed, ground);
            }
        }
        measures
    });
    // Figures fade as they pass behind the bands' labels.
    let label_strips = move || {
        let (width, ground) = camera.size.get();
        let strip = label_strip(width);
        let mut outline = Outline::default();
        outline.rect(0.0, 0.0, strip, ground - 1.0).rect(width - strip, 0.0, strip, ground - 1.0);
        outline
    };

    view! {
        <div
            class="stage plate"
            role="application"
            aria-label="The line-up"
            aria-description="Left and right move along it, up and down zoom, and Enter picks a figure."
            tabindex="0"
            node_ref=node_ref
            on:pointerdown=move |event| touches.write_value().press(&event)
            on:pointermove=move |event| touches.write_value().slide(camera, &event)
            on:pointerup=move |event| touches.write_value().lift(&event)
            on:pointercancel=move |event| touches.write_value().lift(&event)
            on:click=move |event| touches.read_value().tap(model, camera, &event)
            on:wheel=move |event| gestures::wheel(camera, &event)
            on:keydown=press_key
        >
            <svg class="canvas" aria-hidden="true">
                <BandStripes backdrop />
                <For each=on_stage key=|index| *index let:index>
                    <LabeledFigure index />
                </For>
                <Show when=move || camera.frame.read().too_small.is_some()>
                    <TooSmallMarker />
                </Show>
                <MeasureLines measures />
                <Shape class="label-strips" outline=label_strips />
                <BandLabels backdrop system />
            </svg>
            <Show when=move || model.shown.read().members.is_empty()>
                <p class="stage-empty">
                    "There is nobody here yet. Turn on the library or the landmarks."
                </p>
            </Show>
        </div>
    }
}

/// The figure at one place in the line-up, and its label.
#[component]
fn LabeledFigure(index: usize) -> impl IntoView {
    let model = expect_context::<ChartModel>();
    let camera = expect_context::<Camera>();
    let placed =
        LastingMemo::new(move || camera.frame.read().figure(index).copied().unwrap_or_default());
    let ground = Signal::derive(move || camera.size.get().1);
    let has_label = LastingMemo::new(move || placed.get().label.is_some());
    let under_it = move || moved_to(placed.get().label.unwrap_or_default(), ground.get());
    move || {
        let shown = model.shown.read();
        let (member, nameplate) = shown.members.get(index).zip(shown.nameplates.get(index))?;
        let class =
            model.role_of(index).map_or("neutral", |role| role.pick("attacker", "defender"));
        let label = has_label.get().then(|| {
            view! {
                <g class="middle" data-label=member.name.clone() transform=under_it>
                    <LabelLines name=nameplate.name.clone() detail=nameplate.detail.clone() />
                </g>
            }
        });
        Some(view! {
            <Silhouette
                name=member.name.clone()
                figure=member.pose.figure
                lies_down=member.pose.lies_down()
                placed
                ground
                class
            />
            {label}
        })
    }
}

#[component]
fn LabelLines(name: String, detail: String) -> impl IntoView {
    view! {
        <text class="nameplate" y=NAME_LINE>
            {name}
        </text>
        <text class="nameplate-detail" y=DETAIL_LINE>
            {detail}
        </text>
    }
}

/// The one marker that stands for all the figures too small to see.
#[component]
fn TooSmallMarker() -> impl IntoView {
    let camera = expect_context::<Camera>();
    let marker = move || camera.frame.read().too_small.unwrap_or_default();
    let mut outline = Outline::default();
    outline.marker(0.0, -1.0);
    view! {
        <g class="middle" transform=move || moved_to(marker().x, camera.size.get().1)>
            <Shape class="neutral" outline />
            <text class="nameplate-detail" y=NAME_LINE>
                {move || format!("{} too small", grouped(&marker().count))}
            </text>
            <text class="nameplate-detail" y=DETAIL_LINE>
                "to see"
            </text>
        </g>
    }
}
