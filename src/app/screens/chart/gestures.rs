//! Drags, pinches, taps, the wheel and keys, as moves of the view.

use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};
use tall_order::chart::View;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::{Camera, ChartModel};

pub const ZOOM_STEP: f64 = 2.0;
/// A finger that travels less than this, in pixels, has tapped.
const TAP_SLOP: f64 = 8.0;
/// How far beside a figure a tap still picks it.
const TAP_REACH: f64 = 30.0;
/// The pixels of wheel, or of downward drag, that zoom by a factor of e.
const ZOOM_PIXELS: f64 = 320.0;

/// A finger, or the mouse while its button is held.
#[derive(Clone, Copy)]
struct Touch {
    id: i32,
    x: f64,
    y: f64,
}

impl Touch {
    fn of(event: &PointerEvent) -> Self {
        Self { id: event.pointer_id(), x: event.client_x().into(), y: event.client_y().into() }
    }

    /// Never so small that a ratio of two would make the zoom leap.
    fn distance_to(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y).max(10.0)
    }
}

#[derive(Default)]
pub struct Touches {
    down: Vec<Touch>,
    /// In pixels, since the first finger came down.
    travel: f64,
}

fn stage_of(event: &web_sys::Event) -> Option<Element> {
    event.current_target()?.dyn_into().ok()
}

/// Moves along the line-up by some pixels, and zooms.
fn shift(camera: Camera, pixels: f64, factor: f64) {
    camera.jump(|stage, view| stage.zoomed(stage.moved(view, pixels), factor));
}

pub fn zoom(camera: Camera, factor: f64) {
    camera.glide(|stage, view| stage.zoomed(view, factor));
}

impl Touches {
    pub fn press(&mut self, event: &PointerEvent) {
        if let Some(stage) = stage_of(event) {
            _ = stage.set_pointer_capture(event.pointer_id());
        }
        self.lift(event);
        self.travel = if self.down.is_empty() { 0.0 } else { TAP_SLOP };
        self.down.push(Touch::of(event));
    }

    pub fn lift(&mut self, event: &PointerEvent) {
        self.down.retain(|touch| touch.id != event.pointer_id());
    }

    pub fn slide(&mut self, camera: Camera, event: &PointerEvent) {
        let now = Touch::of(event);
        let Some(touch) = self.down.iter_mut().find(|touch| touch.id == now.id) else { return };
        let before = std::mem::replace(touch, now);
        let (across, down) = (now.x - before.x, now.y - before.y);
        self.travel += across.abs() + down.abs();
        match self.down.iter().find(|touch| touch.id != now.id) {
            Some(&other) => {
                shift(camera, -across / 2.0, before.distance_to(other) / now.distance_to(other))
            }
            None if self.travel < TAP_SLOP => {}
            None if down.abs() > 2.0 * across.abs() => {
                shift(camera, 0.0, (down / ZOOM_PIXELS).exp())
            }
            None => shift(camera, -across, 1.0),
        }
    }

    /// A drag with a mouse ends in a click too, and that picks nothing.
    pub fn tap(&self, model: ChartModel, camera: Camera, event: &MouseEvent) {
        if self.travel >= TAP_SLOP {
            return;
        }
        let Some(stage) = stage_of(event) else { return };
        let x = f64::from(event.client_x()) - stage.get_bounding_client_rect().left();
        if let Some(index) = camera.frame.read().figure_at(x, TAP_REACH) {
            camera.keep_view();
            model.pick(model.shown.read().members[index].clone());
        }
    }
}

pub fn wheel(camera: Camera, event: &WheelEvent) {
    event.prevent_default();
    // Some mice count lines. A trackpad's pinch arrives as a small movement with Ctrl held.
    let gain = match (event.delta_mode(), event.ctrl_key()) {
        (WheelEvent::DOM_DELTA_PIXEL, false) => 1.0,
        (WheelEvent::DOM_DELTA_PIXEL, true) => 4.0,
        _ => 30.0,
    };
    shift(camera, event.delta_x(), (event.delta_y() * gain / ZOOM_PIXELS).clamp(-1.0, 1.0).exp());
}

pub fn key(model: ChartModel, camera: Camera, event: &KeyboardEvent) {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    let step = |by: f64| {
        camera.glide(|stage, view| View {
            place: stage.lineup.index_at(view.place + by) as f64,
            ..view
        });
    };
    match event.key().as_str() {
        "ArrowLeft" => step(-1.0),
        "ArrowRight" => step(1.0),
        "Home" => step(f64::MIN),
        "End" => step(f64::MAX),
        "ArrowUp" | "+" | "=" => zoom(camera, 1.0 / ZOOM_STEP),
        "ArrowDown" | "-" | "_" => zoom(camera, ZOOM_STEP),
        "PageUp" => zoom(camera, 0.1),
        "PageDown" => zoom(camera, 10.0),
        "f" | "F" | "0" => camera.fit(),
        "Enter" | " " => {
            camera.keep_view();
            if let Some(member) = camera.in_focus() {
                model.pick(member);
            }
        }
        _ => return,
    }
    event.prevent_default();
}
