//! The parts of a picture to scale, which the portrait and the chart share.
//!
//! Whatever moves is a signal, so that a frame changes a few attributes and rebuilds nothing.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::campaign::Figure;
use tall_order::chart::portrait::Pose;
use tall_order::chart::{Placed, SMALLEST, Stripe, stripes};
use tall_order::notation::System;
use tall_order::rules::Band;
use tall_order::text::chart::band_name;
use tall_order::text::lower_bound;

use super::figure::sprite;
use super::svg::{Outline, Px, Shape, moved_to};
use crate::app::platform::lasting::LastingMemo;

/// A figure on the ground, or a pin where it is too small to see.
#[component]
pub fn Silhouette(
    name: String,
    figure: Figure,
    lies_down: bool,
    #[prop(into)] placed: Signal<Placed>,
    #[prop(into)] ground: Signal<f64>,
    class: &'static str,
    #[prop(optional)] faces_left: bool,
) -> impl IntoView {
    // The figure is a square of 1000, stretched and turned by one attribute. That goes on a group,
    // since changing a `use` restyles all that it shows.
    let transform = move || {
        let Placed { left, width, height, .. } = placed.get();
        let (start, across) =
            if faces_left == lies_down { (left, width) } else { (left + width, -width) };
        let [across, down, start, top] = [across, height, start, ground.get() - height].map(Px);
        if lies_down {
            format!("matrix(0 {down}e-3 {across}e-3 0 {start} {top})")
        } else {
            format!("matrix({across}e-3 0 0 {down}e-3 {start} {top})")
        }
    };
    let pin = move || {
        let placed = placed.get();
        if placed.length >= SMALLEST {
            return None;
        }
        let mut outline = Outline::default();
        outline.marker(placed.middle(), ground.get() - placed.height - 1.0);
        Some(view! { <Shape class outline /> })
    };
    view! {
        <g transform=transform>
            <use class=class data-figure=name href=sprite(figure) width="1000" height="1000" />
        </g>
        {pin}
    }
}

/// The lines that show what was measured, gathered so that any number draw as three paths.
#[derive(Default, PartialEq)]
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
        let left = placed.left;
        let right = left + placed.width;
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
pub fn MeasureLines(measures: LastingMemo<Measures>) -> impl IntoView {
    view! {
        <Shape class="hairline" outline=move || measures.read().lines.clone() />
        <Shape class="leader" outline=move || measures.read().leaders.clone() />
        <Shape class="diamond" outline=move || measures.read().diamonds.clone() />
    }
}

/// A rule set's sizes behind a picture.
#[derive(Clone, Default, PartialEq)]
pub struct Backdrop {
    pub bands: Arc<Vec<Band>>,
    pub width: f64,
    pub ground: f64,
    pub pixels_per_meter: f64,
    /// The band that holds this many meters stands out.
    pub marked: Option<f64>,
}

impl Backdrop {
    fn stripes(&self) -> Vec<Stripe> {
        stripes(&self.bands, self.ground, self.pixels_per_meter)
    }

    fn is_marked(&self, stripe: &Stripe) -> bool {
        // The nudge keeps a length that is exactly on an edge in the band that starts there.
        let Band { start, end, .. } = self.bands[stripe.band];
        self.marked.is_some_and(|meters| (start..end).contains(&(meters * 1.000_000_001)))
    }

    fn outline_of(&self, is_wanted: fn(&Self, &Stripe) -> bool) -> Outline {
        let mut outline = Outline::default();
        for stripe in self.stripes().iter().filter(|stripe| is_wanted(self, stripe)) {
            outline.rect(0.0, stripe.top, self.width, stripe.bottom - stripe.top);
        }
        outline
    }
}

#[component]
pub fn BandStripes(backdrop: LastingMemo<Backdrop>) -> impl IntoView {
    let shaded = move || {
        backdrop
            .read()
            .outline_of(|backdrop, stripe| stripe.band % 2 == 1 && !backdrop.is_marked(stripe))
    };
    let ground = move || {
        let backdrop = backdrop.read();
        let mut line = Outline::default();
        line.line(0.0, backdrop.ground, backdrop.width, 0.0);
        line
    };
    view! {
        <Shape class="stripes" outline=shaded />
        <Shape class="marked" outline=move || backdrop.read().outline_of(Backdrop::is_marked) />
        <Shape class="ground" outline=ground />
    }
}

/// Each band's name at the left, and the length at which it starts at the right.
#[component]
pub fn BandLabels(
    backdrop: LastingMemo<Backdrop>,
    #[prop(into)] system: Signal<System>,
) -> impl IntoView {
    let labeled = LastingMemo::new(move || {
        let backdrop = backdrop.read();
        let stripes = backdrop.stripes().into_iter().filter(|stripe| stripe.has_label);
        Vec::from_iter(stripes.map(|stripe| backdrop.bands[stripe.band].clone()))
    });
    let label = move |band: Band| {
        let start = band.start;
        let transform = move || {
            let backdrop = backdrop.read();
            moved_to(0.0, backdrop.ground - start * backdrop.pixels_per_meter - 5.0)
        };
        view! {
            <g transform=transform>
                <text class="band-label" x="8">
                    {band_name(&band)}
                </text>
                <text class="band-label band-start end" x="100%" dx="-8">
                    {move || (start > 0.0).then(|| lower_bound(start, system.get()))}
                </text>
            </g>
        }
    };
    let key = |band: &Band| (band_name(band), band.start.to_bits());
    view! { <For each=move || labeled.get() key children=label /> }
}
