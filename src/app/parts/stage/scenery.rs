//! What the figures stand on and in: the ground, the insets' frames, and a ruler.

use leptos::prelude::*;
use tall_order::stage::{Inset, Rect};
use tall_order::text;

use super::Scene;
use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::SettingsStore;
use crate::app::ui::svg::{Outline, Shape, moved_to};

/// It runs past both edges, since a reveal looks beyond them.
#[component]
pub fn Ground(scene: LastingMemo<Scene>) -> impl IntoView {
    move || {
        let layout = &scene.read().layout;
        let width = layout.room.width;
        let ground = ground(-width, 3.0 * width, layout.ground, layout.depth);
        let mut cones = Outline::default();
        for Inset { frame, source, .. } in &layout.insets {
            cones.polygon(&[
                (frame.left, frame.bottom()),
                (frame.right(), frame.bottom()),
                (source.right(), source.bottom()),
                (source.left, source.bottom()),
            ]);
        }
        view! {
            {ground}
            <Shape class="cone after-reveal" outline=cones />
        }
    }
}

/// A line, with a floor behind it where a crowd stands in ranks.
fn ground(left: f64, width: f64, ground: f64, depth: f64) -> impl IntoView {
    let mut floor = Outline::default();
    floor.rect(left, ground, width, -1.15 * depth);
    let mut line = Outline::default();
    line.line(left, ground, width, 0.0);
    view! {
        <Shape class="floor" outline=floor />
        <Shape class="ground" outline=line />
    }
}

#[component]
pub fn Insets(scene: LastingMemo<Scene>) -> impl IntoView {
    move || {
        let scene = scene.read();
        let layout = &scene.layout;
        // Someone in an inset may truly be a speck on its host.
        let mut specks = Outline::default();
        for place in layout.places.iter().filter(|place| place.inset.is_some()) {
            if place.on.is_none() && scene.figures[place.figure].host.is_some() {
                specks.diamond(place.true_bounds.middle(), place.true_bounds.top - 7.0);
            }
        }
        let size = layout.room.text_size;
        let framed = |inset: &Inset| {
            let Rect { left, top, width, height } = inset.frame;
            let mut frame = Outline::default();
            frame.rect(left, top, width, height);
            let mut source = Outline::default();
            let Rect { left: x, top: y, width: across, height: down } = inset.source;
            source.rect(x - 3.0, y - 3.0, across + 6.0, down + 6.0);
            view! {
                <Shape class="inset-source" outline=source />
                <Shape class="inset" outline=frame />
                {ground(left, width, inset.ground, inset.depth)}
                <text
                    class="inset-factor"
                    data-inset=inset.factor.to_string()
                    transform=moved_to(left + 0.35 * size, top + 1.1 * size)
                >
                    {text::stage::magnified(inset.factor)}
                </text>
            }
        };
        view! {
            {layout.insets.iter().map(framed).collect_view()}
            <Shape class="diamond" outline=specks />
        }
    }
}

/// A round length on the stage's own scale, in a corner that has room for it.
#[component]
pub fn Ruler(scene: LastingMemo<Scene>) -> impl IntoView {
    let system = expect_context::<SettingsStore>().system;
    move || {
        let layout = &scene.read().layout;
        let (meters, bounds) = layout.ruler(system.get())?;
        let mut bar = Outline::default();
        bar.rect(bounds.left, bounds.top, bounds.width, 0.3 * layout.room.text_size);
        Some(view! {
            <Shape class="ruler-bar" outline=bar />
            <text class="name-detail" transform=moved_to(bounds.middle(), bounds.bottom() - 3.0)>
                {system.get().show(meters)}
            </text>
        })
    }
}
