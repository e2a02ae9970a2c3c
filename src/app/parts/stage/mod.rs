//! The stage: figures to one scale, the sides facing each other. The engine's `stage` lays it out.
//!
//! It is laid out and drawn only when the figures or the room change. Whoever is marked is drawn
//! again on top, and all the bars are two paths, so a tap changes a few elements however many fight.

mod figures;
mod labels;
mod reveal;
mod scenery;

use std::sync::Arc;

use leptos::ev::MouseEvent;
use leptos::html::Div;
use leptos::prelude::*;
use tall_order::rules::Role;
use tall_order::stage::{Layout, Room, StageFigure, lay_out, lay_out_with_whole_names};
use tall_order::text;

use self::figures::{Figures, Marked, Markers};
use self::labels::{Bars, Labels};
pub use self::reveal::Reveal;
use self::scenery::{Ground, Insets, Ruler};
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::page::measure;
use crate::app::stores::SettingsStore;

/// Under this many pixels high, a stage names only the actor and the target.
const HEIGHT_FOR_LABELS: f64 = 170.0;

/// What is shown of a figure besides its shape. Changing it lays nothing out.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Status {
    pub role: Option<Role>,
    /// The share of its health that it has left.
    pub health: f64,
    /// The share of it that is behind a wall.
    pub cover: f64,
    /// The players do not see it.
    pub is_hidden: bool,
}

/// The figures, and where they are.
#[derive(PartialEq)]
struct Scene {
    figures: Arc<Vec<StageFigure>>,
    layout: Layout,
}

/// It fills its parent, which must give it a height.
#[component]
pub fn Stage(
    figures: LastingMemo<Vec<StageFigure>>,
    /// One for each figure. Without them, each side has a color and there are no bars.
    #[prop(optional)]
    statuses: Option<LastingMemo<Vec<Status>>>,
    /// What to write under the label of some figures, in place of a bar.
    #[prop(optional, into)]
    detail: Option<Callback<(Vec<usize>,), String>>,
    /// Takes the figures that were tapped.
    #[prop(optional, into)]
    on_tap: Option<Callback<(Vec<usize>,)>>,
    #[prop(optional)] reveal: Option<Reveal>,
    /// Its text grows with it, to be read from across a room.
    #[prop(optional)]
    is_large: bool,
) -> impl IntoView {
    let system = expect_context::<SettingsStore>().system;
    let frame = NodeRef::<Div>::new();
    let measured = measure(frame);
    // It keeps its drawing while it is out of sight, as it is whenever dice are on the table.
    let size = Memo::new(move |before: Option<&(f64, f64)>| match (measured.get(), before) {
        ((0.0, _), Some(before)) => *before,
        (size, _) => size,
    });
    let has_statuses = statuses.is_some();
    let statuses = statuses.unwrap_or_else(|| LastingMemo::new(Vec::new));
    let reveal = reveal.unwrap_or_default();
    let scene = LastingMemo::new(move || {
        let figures = figures.read();
        let room = room(size.get(), has_statuses, is_large);
        let layout = if is_large {
            lay_out_with_whole_names(&figures, room)
        } else {
            lay_out(&figures, room)
        };
        Scene { figures, layout }
    });

    let tap = move |event: MouseEvent| {
        let (Some(on_tap), Some(frame)) = (on_tap, frame.get()) else { return };
        let corner = frame.get_bounding_client_rect();
        let x = f64::from(event.client_x()) - corner.left();
        let y = f64::from(event.client_y()) - corner.top();
        let tapped = scene.read().layout.tapped(x, y);
        if reveal.is_playing() {
            reveal.stop();
        } else if !tapped.is_empty() {
            on_tap.run((tapped,));
        }
    };
    let text_size = move || format!("{}px", scene.read().layout.room.text_size);
    view! {
        <div
            class="fight-stage"
            class:by-side=!has_statuses
            class:tappable=on_tap.is_some()
            class:revealing=move || reveal.is_playing()
            style:font-size=text_size
            role="img"
            aria-label=move || text::stage::described(&figures.read(), system.get())
            data-scale=move || scene.read().layout.pixels_per_meter.to_string()
            node_ref=frame
            on:click=tap
        >
            <svg class="canvas" aria-hidden="true" data-picture="stage">
                <g transform=move || reveal.transform(&scene.read())>
                    <Ground scene />
                    <Figures scene statuses in_insets=false />
                </g>
                <g class="after-reveal">
                    <Insets scene />
                    <Figures scene statuses in_insets=true />
                    <Marked scene statuses />
                    <Markers scene statuses />
                    <Bars scene statuses under_labels=detail.is_none() />
                    <Labels scene statuses detail />
                    <Ruler scene />
                </g>
            </svg>
        </div>
    }
}

fn room((width, height): (f64, f64), has_statuses: bool, is_large: bool) -> Room {
    let largest_text = if is_large { 34.0 } else { 14.0 };
    let text_size = (width / 60.0).min(height / 22.0).round().clamp(12.0, largest_text);
    if !has_statuses {
        Room { width, height, text_size, label_lines: 1 }
    } else if height < HEIGHT_FOR_LABELS {
        // This leaves a line under the ground for their captions.
        Room { width, height: height - text_size, text_size, label_lines: 0 }
    } else {
        Room { width, height, text_size, label_lines: 2 }
    }
}
