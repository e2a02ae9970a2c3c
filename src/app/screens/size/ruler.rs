//! A logarithmic rule to drag. It shows three scales, and recenters when it is let go.

use tall_order::Scale;
use tall_order::chart::{meters_at, place_of};

use super::{Sizing, start_from};
use crate::app::browser::page::measure;
use crate::app::prelude::*;
use crate::app::widgets::draw::{self, Outline};

const SCALES_SHOWN: usize = 3;
const INSET: f64 = 22.0;

fn set_place(place: f64) {
    if let Some(length) = app().system.get().tidy(meters_at(place.clamp(0.002, 10.998))) {
        start_from(Param::Length, &length.to_string());
    }
}

pub fn ruler(sizing: Sizing) -> Piece {
    let frame = NodeRef::new();
    let size = measure(frame);
    let meters = Derived::new(move || sizing.meters().unwrap_or(Actor::human().meters));
    let place = move || place_of(meters.get()).clamp(0.0, 11.0);
    let held = RwSignal::new(None);
    let centered =
        move || (place() as usize).saturating_sub(1).min(Scale::ALL.len() - SCALES_SHOWN);
    let first = Derived::new(move || held.get().unwrap_or_else(centered));
    let per_scale = move || (size.get().0 - 2.0 * INSET) / SCALES_SHOWN as f64;
    let x_of = move |place: f64| {
        INSET + (place - first.get() as f64).clamp(0.0, SCALES_SHOWN as f64) * per_scale()
    };

    let marks = live(move || {
        let (mut ticks, mut edges, mut labels) =
            (Outline::default(), Outline::default(), Vec::new());
        for scale in &Scale::ALL[first.get()..][..SCALES_SHOWN] {
            for each in scale.sizes() {
                let x = x_of(place_of(each.meters().0));
                if each.subsize() == 1 {
                    edges.line(x, 26.0, 0.0, 52.0);
                    labels.push(draw::label("scale", x + 6.0, 73.0, scale.name().into()));
                } else {
                    ticks.line(x, 26.0, 0.0, 14.0);
                }
                if [2, 4, 6].contains(&each.subsize()) && per_scale() > 180.0 {
                    labels.push(draw::label("middle", x, 54.0, each.to_string()));
                }
            }
        }
        edges.line(0.0, 26.0, size.get().0, 0.0).line(size.get().0 - INSET, 26.0, 0.0, 52.0);
        draw::canvas(vec![ticks.view("hairline"), edges.view("axis"), labels.erase()])
    });
    let shown = Derived::new(move || app().system.get().show(meters.get()));
    let thumb = view! {
        <div class="thumb" style:left=move || format!("{}px", x_of(place()) as i32)>
            {group("readout", vec![live_text(move || shown.get())])}
            {group("knob", vec![icon(icon::DRAG)])}
        </div>
    };
    let drag = move |x: f64, is_down: bool| {
        let first = first.get();
        held.set(is_down.then_some(first));
        set_place(first as f64 + (x - INSET) / per_scale());
    };
    let step = move |by: f64| set_place(place() + by / 20.0);
    slider(
        "ruler",
        "Length",
        frame,
        Slider { value: shown, place: Arc::new(place), drag: Arc::new(drag), step: Arc::new(step) },
        vec![marks, thumb.erase()],
    )
}
