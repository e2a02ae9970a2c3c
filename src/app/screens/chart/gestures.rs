//! Pinch, drag, wheel and keys, as moves of the view.

use leptos::ev::{KeyboardEvent, PointerEvent, WheelEvent};
use wasm_bindgen::JsCast;

use super::Chart;
use crate::app::prelude::*;

pub const ZOOM_STEP: f64 = 2.0;
/// A finger that travels less than this, in pixels, has tapped.
const TAP_SLOP: f64 = 8.0;
/// The pixels of wheel, or of upward drag, that zoom by a factor of e.
const ZOOM_PIXELS: f64 = 320.0;

#[derive(Default)]
pub struct Touches {
    /// Each pointer's id and position.
    down: Vec<(i32, f64, f64)>,
    travel: f64,
}

/// Zooms along the line-up, so that figures stay in view.
pub fn zoom(chart: Chart, factor: f64) {
    let view = chart.cast.read().lineup.stepped(chart.camera.destination(), factor, chart.aspect());
    chart.camera.glide(view);
}

fn stage_of(event: &web_sys::Event) -> Option<web_sys::Element> {
    event.current_target()?.dyn_into().ok()
}

/// Drags by `across` pixels, then zooms about `x`.
fn shift(chart: Chart, across: f64, factor: f64, x: f64) {
    let (lineup, width, aspect) =
        (&chart.cast.read().lineup, chart.size.get().0.max(1.0), chart.aspect());
    let panned = lineup.panned(chart.camera.view.get(), -across / width, aspect);
    chart.camera.jump(lineup.zoomed(panned, factor, x / width - 0.5, aspect));
}

pub fn pointer(chart: Chart, touches: &mut Touches, event: &PointerEvent) {
    let Some(stage) = stage_of(event) else { return };
    let (id, bounds) = (event.pointer_id(), stage.get_bounding_client_rect());
    let (x, y) =
        (f64::from(event.client_x()) - bounds.left(), f64::from(event.client_y()) - bounds.top());
    let known = touches.down.iter().position(|touch| touch.0 == id);
    match (event.type_().as_str(), known) {
        ("pointerdown", _) => {
            let _ = stage.set_pointer_capture(id);
            touches.travel = if touches.down.is_empty() { 0.0 } else { TAP_SLOP };
            touches.down.push((id, x, y));
        }
        ("pointermove", Some(place)) => {
            let (_, last_x, last_y) = std::mem::replace(&mut touches.down[place], (id, x, y));
            let (across, down) = (x - last_x, y - last_y);
            touches.travel += across.abs() + down.abs();
            match touches.down.iter().find(|touch| touch.0 != id) {
                Some(&(_, other_x, other_y)) => {
                    let apart = |x: f64, y: f64| (x - other_x).hypot(y - other_y).max(10.0);
                    shift(
                        chart,
                        across / 2.0,
                        apart(last_x, last_y) / apart(x, y),
                        (x + other_x) / 2.0,
                    );
                }
                None if touches.travel < TAP_SLOP => {}
                None if down.abs() > 2.0 * across.abs() => {
                    shift(chart, 0.0, (down / ZOOM_PIXELS).exp(), x)
                }
                None => shift(chart, across, 1.0, x),
            }
        }
        (kind, Some(place)) => {
            touches.down.remove(place);
            if kind == "pointerup" && touches.travel < TAP_SLOP {
                tap(chart, x);
            }
        }
        _ => {}
    }
}

fn tap(chart: Chart, x: f64) {
    let ((width, height), view) = (chart.size.get(), chart.camera.view.get());
    let meters_per_pixel = view.height / height;
    let found = chart
        .cast
        .read()
        .lineup
        .nearest(view.center + (x - width / 2.0) * meters_per_pixel, 22.0 * meters_per_pixel);
    found.into_iter().for_each(|place| chart.pick(place));
}

pub fn wheel(chart: Chart, event: &WheelEvent) {
    event.prevent_default();
    let left = stage_of(event).map_or(0.0, |stage| stage.get_bounding_client_rect().left());
    // A trackpad's pinch arrives as a small wheel movement with Ctrl held.
    let gain = if event.delta_mode() != 0 {
        30.0
    } else if event.ctrl_key() {
        4.0
    } else {
        1.0
    };
    let factor = (event.delta_y() * gain / ZOOM_PIXELS).clamp(-1.0, 1.0).exp();
    shift(chart, -event.delta_x(), factor, f64::from(event.client_x()) - left);
}

pub fn key(chart: Chart, event: &KeyboardEvent) {
    let pan =
        |share| chart.cast.read().lineup.panned(chart.camera.destination(), share, chart.aspect());
    let end = |member: Option<f64>| chart.camera.glide(chart.view_of(member.unwrap_or(1.0)));
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    match event.key().as_str() {
        "ArrowLeft" => chart.camera.glide(pan(-0.25)),
        "ArrowRight" => chart.camera.glide(pan(0.25)),
        "ArrowUp" | "+" | "=" => zoom(chart, 1.0 / ZOOM_STEP),
        "ArrowDown" | "-" | "_" => zoom(chart, ZOOM_STEP),
        "PageUp" => zoom(chart, 0.1),
        "PageDown" => zoom(chart, 10.0),
        "Home" => end(chart.cast.read().members.first().map(|member| member.meters)),
        "End" => end(chart.cast.read().members.last().map(|member| member.meters)),
        "f" | "F" | "0" => chart.camera.glide(chart.fitted()),
        _ => return,
    }
    event.prevent_default();
}
