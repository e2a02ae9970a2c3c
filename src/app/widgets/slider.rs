//! A rule across the eleven scales that a finger or the arrow keys can move.

use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::html::Div;

use crate::app::prelude::*;

pub struct Slider {
    /// The value in words.
    pub value: Derived<String>,
    /// From 0 to 11.
    pub place: Arc<dyn Fn() -> f64 + Send + Sync>,
    /// Takes the pointer's distance from the left edge, and whether it is still down.
    pub drag: Arc<dyn Fn(f64, bool)>,
    /// Takes a number of small steps.
    pub step: Arc<dyn Fn(f64)>,
}

pub fn slider(
    class: &'static str,
    label: &'static str,
    frame: NodeRef<Div>,
    slider: Slider,
    children: Vec<Piece>,
) -> Piece {
    let Slider { value, place, drag, step } = slider;
    let pointer = move |event: PointerEvent| {
        let Some(frame) = frame.get() else { return };
        let kind = event.type_();
        if kind == "pointerdown" {
            let _ = frame.set_pointer_capture(event.pointer_id());
        }
        if kind == "pointerdown" || frame.has_pointer_capture(event.pointer_id()) {
            drag(
                f64::from(event.client_x()) - frame.get_bounding_client_rect().left(),
                kind != "pointerup",
            );
        }
    };
    let key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "ArrowRight" | "ArrowUp" => step(1.0),
            "ArrowLeft" | "ArrowDown" => step(-1.0),
            "PageUp" => step(20.0),
            "PageDown" => step(-20.0),
            _ => return,
        }
        event.prevent_default();
    };
    view! {
        <div
            class=class
            role="slider"
            tabindex="0"
            aria-label=label
            aria-valuemin="0"
            aria-valuemax="11"
            aria-valuenow=move || Some(plain(place().clamp(0.0, 11.0), 3))
            aria-valuetext=move || Some(value.get())
            node_ref=frame
            on:pointerdown=pointer.clone()
            on:pointermove=pointer.clone()
            on:pointerup=pointer
            on:keydown=key
        >
            {children.erase()}
        </div>
    }
    .erase()
}
