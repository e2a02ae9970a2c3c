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
use super::svg::{Outline, Shape, moved_to};
use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::page::measure;

/// In pixels.
const UNDER_GROUND: f64 = 32.0;
const SMALLEST_SIDE: f64 = 60.0;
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
    let bands = LastingMemo::new(move || bands.get());
    let scene = LastingMemo::new(move || Scene::new(&actors.read(), bands.read(), size.get()));
    let backdrop = LastingMemo::new(move || scene.read().backdrop.clone());
    let measures = LastingMemo::new(move || scene.read().measures());
    let cast = move || {
        Vec::from_iter(scene.read().figures.iter().map(|(actor, _)| actor.clone()).enumerate())
    };
    // A figure that only changes its size keeps its elements.
    let key = |(place, actor): &(usize, Actor)| {
        (*place, actor.name.clone(), actor.figure, actor.class, actor.is_prone)
    };
    view! {
        <div class="portrait" role="img" aria-label=described node_ref=frame>
            <svg class="canvas" aria-hidden="true">
                <BandStripes backdrop />
                <For each=cast key let((place, actor))>
                    <Standing scene place actor system />
                </For>
                <MeasureLines measures />
                <BandLabels backdrop system />
            </svg>
        </div>
    }
}

/// Where everything stands. It is empty until there is room.
#[derive(Default, PartialEq)]
struct Scene {
    backdrop: Backdrop,
    figures: Vec<(Actor, Placed)>,
}

impl Scene {
    fn new(actors: &[Actor], bands: Arc<Vec<Band>>, (width, height): (f64, f64)) -> Self {
        let Some(first) = actors.first() else { return Self::default() };
        if width <= SMALLEST_SIDE || height <= SMALLEST_SIDE {
            return Self::default();
        }
        let ground = height - UNDER_GROUND;
        let has_bands = !bands.is_empty();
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
        let places =
            places.into_iter().map(|placed| Placed { left: placed.left + inset, ..placed });
        Self {
            backdrop: Backdrop {
                bands,
                width,
                ground,
                pixels_per_meter,
                marked: Some(first.meters),
            },
            figures: actors.iter().cloned().zip(places).collect(),
        }
    }

    fn measures(&self) -> Measures {
        let mut measures = Measures::default();
        let ground = self.backdrop.ground;
        for (actor, placed) in &self.figures {
            measures.dimension(actor.pose(), placed, ground);
            if !self.backdrop.bands.is_empty() {
                measures.stand_on_end(placed, ground);
            }
        }
        measures
    }

    /// A figure's measurement, and the spot for the middle of it.
    fn caption(&self, place: usize, system: System) -> Option<(String, f64, f64)> {
        let (actor, placed) = self.figures.get(place)?;
        let Backdrop { width, ground, .. } = self.backdrop;
        let is_speck = placed.length < SMALLEST;
        let mut text = system.show(actor.meters);
        if is_speck {
            text = format!("{}, {text}", shortened(&actor.name, TEXT_SIZE, width / 4.0));
        }
        let half = text_width(&text, TEXT_SIZE) * 0.45;
        let (middle, y) = if is_speck || actor.pose().is_level() {
            (placed.middle(), ground + 26.0)
        } else {
            let beside = placed.left + placed.width + 11.0 + half;
            (beside, (ground - placed.height / 2.0 + 5.0).min(ground - 4.0))
        };
        Some((text, middle.min(width - half - 4.0).max(half + 4.0), y))
    }

    fn wall(&self, place: usize) -> Outline {
        let mut wall = Outline::default();
        if let Some((actor, placed)) = self.figures.get(place)
            && actor.cover > 0.0
            && placed.length >= SMALLEST
        {
            let height = placed.height * actor.cover;
            wall.rect(placed.left - 4.0, self.backdrop.ground, placed.width * 0.8, -height);
        }
        wall
    }
}

/// A figure and its measurement. Each after the first turns to face it.
#[component]
fn Standing(
    scene: LastingMemo<Scene>,
    place: usize,
    actor: Actor,
    system: Signal<System>,
) -> impl IntoView {
    let placed =
        move || scene.read().figures.get(place).map(|(_, placed)| *placed).unwrap_or_default();
    let ground = move || scene.read().backdrop.ground;
    let caption =
        LastingMemo::new(move || scene.read().caption(place, system.get()).unwrap_or_default());
    let lies_down = actor.pose().lies_down();
    let faces_left = place > 0;
    view! {
        <Silhouette
            name=actor.name
            figure=actor.figure
            lies_down
            placed
            ground
            class=actor.class
            faces_left
        />
        <Shape class="wall" outline=move || scene.read().wall(place) />
        <text class="measure middle" transform=move || moved_to(caption.read().1, caption.read().2)>
            {move || caption.get().0}
        </text>
    }
}
