//! Figures side by side, true to scale, each with a line along the side that was measured.

use leptos::prelude::*;
use tall_order::campaign::{Combatant, Figure};
use tall_order::notation::System;
use tall_order::rules::unit::Measured;
use tall_order::rules::{Band, Sizes};

use super::figure::sprite;
use super::svg::{Caption, Outline, Px, Shape};
use crate::app::platform::page::measure;

/// In pixels. A smaller figure gets a marker instead.
const SMALLEST: f64 = 7.0;
const UNDER_GROUND: f64 = 32.0;
const GAP: f64 = 20.0;
/// For a tall figure's dimension line and its label.
const BESIDE: f64 = 62.0;
const BAND_LABELS: f64 = 96.0;

#[derive(Clone, PartialEq)]
pub struct Actor {
    pub name: String,
    pub figure: Figure,
    pub meters: f64,
    /// `attacker`, `defender`, `neutral` or `inked`.
    pub class: &'static str,
    /// The share of it that stands behind a wall.
    pub cover: f64,
    pub is_prone: bool,
}

impl Actor {
    pub fn new(name: String, figure: Figure, sizes: &Sizes, class: &'static str) -> Self {
        Self { name, figure, meters: sizes.length().meters(), class, cover: 0.0, is_prone: false }
    }

    pub fn of(combatant: Combatant, class: &'static str) -> Self {
        Self::new(combatant.name(), combatant.unit.figure(), &combatant.sizes(), class)
    }

    pub fn human() -> Self {
        Self::new("Human".into(), Figure::Person, &Sizes::human_length().into(), "inked")
    }

    fn is_tall(&self) -> bool {
        self.figure.measured() == Measured::Height
    }

    /// Its width and height in meters.
    fn extent(&self) -> (f64, f64) {
        let (width, height) = self.figure.proportions();
        (width * self.meters, height * self.meters)
    }
}

#[component]
pub fn Portrait(
    #[prop(into)] actors: Signal<Vec<Actor>>,
    #[prop(into)] system: Signal<System>,
    /// A rule set's sizes, to stand the figures against. The first figure's is marked.
    #[prop(optional, into)]
    bands: Signal<Vec<Band>>,
) -> impl IntoView {
    let frame = NodeRef::new();
    let size = measure(frame);
    let described = move || {
        let measured =
            |actor: &Actor| format!("{}, {}", actor.name, system.get().show(actor.meters));
        format!(
            "To scale: {}",
            actors.read().iter().map(measured).collect::<Vec<_>>().join(" beside ")
        )
    };
    let picture = move || {
        let ((width, height), actors, bands) = (size.get(), actors.get(), bands.get());
        let first = actors.first().filter(|_| width > 60.0 && height > 60.0)?.meters;
        let ground = height - UNDER_GROUND;
        let margin = |actor: &Actor| GAP + if actor.is_tall() { BESIDE } else { 0.0 };
        let labels = if bands.is_empty() { 0.0 } else { BAND_LABELS };
        let room = (width - labels - GAP - actors.iter().map(margin).sum::<f64>()).max(20.0);
        // Against bands, a long figure's length is stood on end.
        let reach =
            |actor: &Actor| actor.extent().1.max(if bands.is_empty() { 0.0 } else { actor.meters });
        let widths: f64 = actors.iter().map(|actor| actor.extent().0).sum();
        let per_meter =
            ((ground - 12.0) / actors.iter().map(reach).fold(0.0, f64::max)).min(room / widths);

        let mut left = GAP + (room - widths * per_meter) / 2.0;
        let stand = |actor: Actor| {
            let at = left;
            left += actor.extent().0 * per_meter + margin(&actor);
            view! { <Standing actor left=at ground per_meter system=system.get() /> }
        };
        let mut line = Outline::default();
        line.line(0.0, ground, width, 0.0);
        Some(view! {
            <Bands bands marked=first width ground per_meter system=system.get() />
            {actors.into_iter().map(stand).collect_view()}
            <Shape class="ground" outline=line />
        })
    };
    view! {
        <div class="portrait" role="img" aria-label=described node_ref=frame>
            <svg class="canvas" aria-hidden="true">{picture}</svg>
        </div>
    }
}

#[component]
fn Standing(actor: Actor, left: f64, ground: f64, per_meter: f64, system: System) -> impl IntoView {
    let (width, height) = (actor.extent().0 * per_meter, actor.extent().1 * per_meter);
    let (mut marker, mut dimension, mut wall) = <(Outline, Outline, Outline)>::default();
    let mut text = system.show(actor.meters);
    let (x, y, class) = if width.max(height) < SMALLEST {
        marker.marker(left + width / 2.0, ground);
        text = format!("{}, {text}", actor.name.chars().take(12).collect::<String>());
        (left + width / 2.0, ground + 22.0, "measure middle")
    } else if actor.is_tall() {
        let x = left + width + 9.0;
        dimension.line(x, ground, 0.0, -height).line(x - 5.0, ground - height, 10.0, 0.0);
        (x + 7.0, (ground - height / 2.0 + 5.0).min(ground - 4.0), "measure")
    } else {
        let y = ground + 9.0;
        dimension.line(left, y, width, 0.0).line(left, y - 4.0, 0.0, 8.0).line(
            left + width,
            y - 4.0,
            0.0,
            8.0,
        );
        (left + width / 2.0, y + 17.0, "measure middle")
    };
    if actor.cover > 0.0 {
        wall.rect(left - 4.0, ground, width * 0.8, -height * actor.cover);
    }
    view! {
        <use
            class=actor.class
            href=sprite(actor.figure)
            x=Px(left).to_string()
            y=Px(ground - height).to_string()
            width=Px(width).to_string()
            height=Px(height).to_string()
        />
        <Shape class=actor.class outline=marker />
        <Shape class="wall" outline=wall />
        <Shape class="hairline" outline=dimension />
        <Caption class x y text />
    }
}

#[component]
fn Bands(
    bands: Vec<Band>,
    marked: f64,
    width: f64,
    ground: f64,
    per_meter: f64,
    system: System,
) -> impl IntoView {
    let (mut stripes, mut current) = <(Outline, Outline)>::default();
    let (mut labels, mut last_label) = (Vec::new(), f64::MIN);
    for (place, band) in bands.iter().enumerate().rev() {
        let (bottom, top) =
            (ground - band.start * per_meter, (ground - band.end * per_meter).max(0.0));
        if bottom < 0.0 || ground - top < 2.0 {
            continue;
        }
        if (band.start..band.end).contains(&(marked * 1.000_000_001)) {
            current.rect(0.0, top, width, bottom - top);
        } else if place % 2 == 0 {
            stripes.rect(0.0, top, width, bottom - top);
        }
        if bottom > 18.0 && bottom - last_label >= 18.0 && ground - bottom > 8.0 {
            let text = format!("{} · {}", band.size, system.show(band.start));
            labels.push(
                view! { <Caption class="band-label end" x=width - 8.0 y=bottom - 4.0 text /> },
            );
            last_label = bottom;
        }
    }
    view! {
        <Shape class="stripes" outline=stripes />
        <Shape class="marked" outline=current />
        {labels}
    }
}
