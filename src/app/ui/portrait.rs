//! Figures side by side, true to scale, each with a line along the side that was measured.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::campaign::{Combatant, Figure};
use tall_order::chart::lettering::{shortened, text_width};
use tall_order::chart::portrait::{Pose, Room, arrange};
use tall_order::chart::{Placed, SMALLEST};
use tall_order::notation::System;
use tall_order::rules::{Band, Sizes};

use super::drawing::{Backdrop, BandLabels, BandStripes, MeasureLines, Measures, Silhouette};
use super::svg::{Caption, Outline, Shape};
use crate::app::platform::page::measure;

/// In pixels.
const UNDER_GROUND: f64 = 32.0;
const GAP: f64 = 8.0;
/// For a tall figure's dimension line and its label.
const BESIDE: f64 = 52.0;
/// On either side, where there are bands.
const BAND_LABELS: f64 = 64.0;
const TEXT_SIZE: f64 = 14.0;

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

    fn pose(&self) -> Pose {
        Pose { figure: self.figure, meters: self.meters, is_prone: self.is_prone }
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
        let ((width, height), actors, bands) = (size.get(), actors.get(), Arc::new(bands.get()));
        let marked = actors.first().filter(|_| width > 60.0 && height > 60.0)?.meters;
        let (ground, has_bands) = (height - UNDER_GROUND, !bands.is_empty());
        let inset = if has_bands { BAND_LABELS } else { 0.0 };
        let room = Room {
            width: width - 2.0 * inset,
            height: ground,
            gap: GAP,
            beside: BESIDE,
            stands_lengths: has_bands,
        };
        let (pixels_per_meter, places) =
            arrange(&Vec::from_iter(actors.iter().map(Actor::pose)), room);
        let backdrop = Backdrop { bands, width, ground, pixels_per_meter };

        let (mut measures, mut standing) = (Measures::default(), Vec::new());
        for (actor, placed) in actors.into_iter().zip(places) {
            let placed = Placed { left: placed.left + inset, ..placed };
            measures.dimension(actor.pose(), &placed, ground);
            if has_bands {
                measures.stand_on_end(&placed, ground);
            }
            standing
                .push(view! { <Standing actor placed ground room=width system=system.get() /> });
        }
        Some(view! {
            <BandStripes backdrop=backdrop.clone() marked />
            {standing}
            <MeasureLines measures />
            <BandLabels backdrop system=system.get() />
        })
    };
    view! {
        <div class="portrait" role="img" aria-label=described node_ref=frame>
            <svg class="canvas" aria-hidden="true">
                {picture}
            </svg>
        </div>
    }
}

/// A figure and its measurement. Each after the first turns to face it.
#[component]
fn Standing(actor: Actor, placed: Placed, ground: f64, room: f64, system: System) -> impl IntoView {
    let (pose, faces_left, is_speck) = (actor.pose(), placed.index > 0, placed.length < SMALLEST);
    let mut text = system.show(actor.meters);
    if is_speck {
        text = format!("{}, {text}", shortened(&actor.name, TEXT_SIZE, room / 4.0));
    }
    let half = text_width(&text, TEXT_SIZE) * 0.45;
    let (middle, y) = if is_speck || pose.is_level() {
        (placed.middle(), ground + 26.0)
    } else {
        (
            placed.left + placed.width + 11.0 + half,
            (ground - placed.height / 2.0 + 5.0).min(ground - 4.0),
        )
    };
    let mut wall = Outline::default();
    if actor.cover > 0.0 && !is_speck {
        wall.rect(placed.left - 4.0, ground, placed.width * 0.8, -placed.height * actor.cover);
    }
    view! {
        <Silhouette name=actor.name pose placed ground class=actor.class faces_left />
        <Shape class="wall" outline=wall />
        <Caption class="measure middle" x=middle.min(room - half - 4.0).max(half + 4.0) y text />
    }
}
