//! A rule across the eleven scales that a finger or the arrow keys can move.

use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;
use tall_order::notation::words::plain;

/// In pixels. Until a finger has gone this far sideways, it may be scrolling the page.
const DRAG_STARTS: i32 = 6;

#[derive(Clone, Copy, PartialEq)]
enum Press {
    Up,
    Down { x: i32 },
    Dragging,
}

#[component]
pub fn Slider(
    class: &'static str,
    label: &'static str,
    frame: NodeRef<Div>,
    /// From 0 to 11.
    #[prop(into)]
    place: Signal<f64>,
    /// The place in words.
    #[prop(into)]
    value: Signal<String>,
    /// Takes the pointer's distance from the left edge.
    #[prop(into)]
    on_drag: Callback<f64>,
    /// The pointer has lifted, or the browser has taken it for scrolling.
    #[prop(into)]
    on_release: Callback<()>,
    /// Takes a number of small steps.
    #[prop(into)]
    on_step: Callback<f64>,
    children: Children,
) -> impl IntoView {
    let press = StoredValue::new(Press::Up);
    let drag = move |event: &PointerEvent| {
        let left = frame.get().map_or(0.0, |frame| frame.get_bounding_client_rect().left());
        on_drag.run(f64::from(event.client_x()) - left);
    };
    let release = move || {
        press.set_value(Press::Up);
        on_release.run(());
    };
    let start = move |event: PointerEvent| {
        if let Some(frame) = frame.get() {
            let _ = frame.set_pointer_capture(event.pointer_id());
        }
        press.set_value(Press::Down { x: event.client_x() });
    };
    let follow = move |event: PointerEvent| match press.get_value() {
        Press::Up => {}
        Press::Down { x } if (event.client_x() - x).abs() <= DRAG_STARTS => {}
        Press::Down { .. } | Press::Dragging => {
            press.set_value(Press::Dragging);
            drag(&event);
        }
    };
    let finish = move |event: PointerEvent| {
        if press.get_value() != Press::Up {
            drag(&event);
        }
        release();
    };
    let key = move |event: KeyboardEvent| {
        on_step.run(match event.key().as_str() {
            "ArrowRight" | "ArrowUp" => 1.0,
            "ArrowLeft" | "ArrowDown" => -1.0,
            "PageUp" => 20.0,
            "PageDown" => -20.0,
            _ => return,
        });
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
            aria-valuenow=move || plain(place.get().clamp(0.0, 11.0), 3)
            aria-valuetext=value
            node_ref=frame
            on:pointerdown=start
            on:pointermove=follow
            on:pointerup=finish
            on:pointercancel=move |_| release()
            on:keydown=key
        >
            {children()}
        </div>
    }
}
