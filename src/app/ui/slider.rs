//! A rule across the eleven scales that a finger or the arrow keys can move.

use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;
use tall_order::notation::words::plain;

/// In pixels. Until a finger has gone this far sideways, it may be scrolling the page.
const DRAG_STARTS: i32 = 6;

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
    // Where the pointer went down, and whether it has since begun to drag.
    let press = StoredValue::new(None::<(i32, bool)>);
    let drag = move |event: &PointerEvent| {
        let left = frame.get().map_or(0.0, |frame| frame.get_bounding_client_rect().left());
        on_drag.run(f64::from(event.client_x()) - left);
    };
    let release = move || {
        press.set_value(None);
        on_release.run(());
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
            on:pointerdown=move |event| {
                frame
                    .get()
                    .iter()
                    .for_each(|frame| _ = frame.set_pointer_capture(event.pointer_id()));
                press.set_value(Some((event.client_x(), false)));
            }
            on:pointermove=move |event| {
                if let Some((start, is_dragging)) = press.get_value()
                    && (is_dragging || (event.client_x() - start).abs() > DRAG_STARTS)
                {
                    press.set_value(Some((start, true)));
                    drag(&event);
                }
            }
            on:pointerup=move |event| {
                if press.get_value().is_some() {
                    drag(&event);
                }
                release();
            }
            on:pointercancel=move |_| release()
            on:keydown=key
        >
            {children()}
        </div>
    }
}
