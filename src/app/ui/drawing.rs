//! The parts of a picture to scale, which the portrait and the chart share.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::chart::portrait::Pose;
use tall_order::chart::{Placed, SMALLEST, stripes};
use tall_order::notation::System;
use tall_order::rules::Band;
use tall_order::text::chart::band_name;

use super::figure::sprite;
use super::svg::{Caption, Outline, Px, Shape};

/// A figure on the ground, or a pin where it is too small to see.
#[component]
pub fn Silhouette(
    name: String,
    pose: Pose,
    placed: Placed,
    ground: f64,
    class: &'static str,
    #[prop(optional)] faces_left: bool,
) -> impl IntoView {
    // The figure is a square of 1000, stretched and turned by one attribute that is cheap to change.
    let Placed { left, width, height, .. } = placed;
    let (start, across) =
        if faces_left == pose.lies_down() { (left, width) } else { (left + width, -width) };
    let (across, down) = (Px(across), Px(height));
    let stretch = if pose.lies_down() {
        format!("0 {down}e-3 {across}e-3 0")
    } else {
        format!("{across}e-3 0 0 {down}e-3")
    };
    let transform = format!("matrix({stretch} {} {})", Px(start), Px(ground - height));
    let pin = (placed.length < SMALLEST).then(|| {
        let mut outline = Outline::default();
        outline.marker(placed.middle(), ground - height - 1.0);
        view! { <Shape class outline /> }
    });
    view! {
        <use
            class=class
            data-figure=name
            href=sprite(pose.figure)
            width="1000"
            height="1000"
            transform=transform
        />
        {pin}
    }
}

/// The lines that show what was measured, gathered so that any number draw as three paths.
#[derive(Default)]
pub struct Measures {
    lines: Outline,
    leaders: Outline,
    diamonds: Outline,
}

impl Measures {
    /// A dimension line under a figure that lies along the ground, or beside one that stands.
    pub fn dimension(&mut self, pose: Pose, placed: &Placed, ground: f64) {
        if placed.length < SMALLEST {
            return;
        }
        let (left, right) = (placed.left, placed.left + placed.width);
        if pose.is_level() {
            self.lines.line(left, ground + 9.0, placed.width, 0.0);
            self.lines.line(left, ground + 5.0, 0.0, 8.0).line(right, ground + 5.0, 0.0, 8.0);
        } else {
            self.lines.line(right + 7.0, ground, 0.0, -placed.height);
            self.lines.line(right + 3.0, ground - placed.height, 8.0, 0.0);
        }
    }

    /// A diamond where a long figure would reach if it were stood on end.
    pub fn stand_on_end(&mut self, placed: &Placed, ground: f64) {
        if placed.length >= SMALLEST && placed.height < placed.length {
            let reach = (ground - placed.length).max(-10.0);
            let figure_top = (ground - placed.height).max(reach);
            self.leaders.line(placed.middle(), reach, 0.0, figure_top - reach);
            self.diamonds.diamond(placed.middle(), reach);
        }
    }
}

#[component]
pub fn MeasureLines(measures: Measures) -> impl IntoView {
    view! {
        <Shape class="hairline" outline=measures.lines />
        <Shape class="leader" outline=measures.leaders />
        <Shape class="diamond" outline=measures.diamonds />
    }
}

/// A rule set's sizes behind a picture.
#[derive(Clone)]
pub struct Backdrop {
    pub bands: Arc<Vec<Band>>,
    pub width: f64,
    pub ground: f64,
    pub pixels_per_meter: f64,
}

#[component]
pub fn BandStripes(
    backdrop: Backdrop,
    /// The band that holds this many meters stands out.
    #[prop(optional)]
    marked: f64,
) -> impl IntoView {
    let Backdrop { bands, width, ground, pixels_per_meter } = backdrop;
    let (mut shaded, mut current, mut line) = <(Outline, Outline, Outline)>::default();
    for stripe in stripes(&bands, ground, pixels_per_meter) {
        // The nudge keeps a length that is exactly on an edge in the band that starts there.
        let band = &bands[stripe.band];
        if marked > 0.0 && (band.start..band.end).contains(&(marked * 1.000_000_001)) {
            current.rect(0.0, stripe.top, width, stripe.bottom - stripe.top);
        } else if stripe.band % 2 == 1 {
            shaded.rect(0.0, stripe.top, width, stripe.bottom - stripe.top);
        }
    }
    line.line(0.0, ground, width, 0.0);
    view! {
        <Shape class="stripes" outline=shaded />
        <Shape class="marked" outline=current />
        <Shape class="ground" outline=line />
    }
}

/// Each band's name at the left, and the length at which it starts at the right.
#[component]
pub fn BandLabels(backdrop: Backdrop, system: System) -> impl IntoView {
    let Backdrop { bands, width, ground, pixels_per_meter } = backdrop;
    let labeled = stripes(&bands, ground, pixels_per_meter).into_iter().filter(|it| it.has_label);
    let labels = labeled.map(|stripe| {
        let (band, y) = (&bands[stripe.band], stripe.bottom - 5.0);
        let start = if band.start > 0.0 { system.show(band.start) } else { String::new() };
        view! {
            <Caption class="band-label" x=8.0 y text=band_name(band) />
            <Caption class="band-label band-start end" x=width - 8.0 y text=start />
        }
    });
    labels.collect_view()
}
