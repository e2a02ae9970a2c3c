//! Makes a double tap do what one tap does, everywhere.
//!
//! The second tap is stopped before it reaches anything, since by then another button may stand
//! under the finger. A control that is meant to be tapped quickly has `data-repeats`.

use std::cell::Cell;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent};

const DOUBLE_TAP_MS: f64 = 300.0;
/// How far a finger strays between the two, in pixels.
const DOUBLE_TAP_REACH: i32 = 20;

#[derive(Clone, Copy)]
struct Tap {
    time: f64,
    x: i32,
    y: i32,
    repeats: bool,
}

impl Tap {
    fn doubles(self, first: Self) -> bool {
        self.time - first.time < DOUBLE_TAP_MS
            && (self.x - first.x).abs().max((self.y - first.y).abs()) < DOUBLE_TAP_REACH
            && !(self.repeats && first.repeats)
    }
}

pub fn stop_double_taps() {
    let last = Cell::new(None::<Tap>);
    let judge = Closure::<dyn Fn(MouseEvent)>::new(move |event: MouseEvent| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_in = |selector| {
            target.as_ref().is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
        };
        // A key or a script gives no place. A label passes its tap on to its control, which is judged.
        let (x, y) = (event.client_x(), event.client_y());
        let is_pointer = event.is_trusted() && (event.detail() > 0 || (x, y) != (0, 0));
        if !is_pointer || (is_in("label") && !is_in("input")) {
            return;
        }
        let tap = Tap { time: event.time_stamp(), x, y, repeats: is_in("[data-repeats]") };
        if last.get().is_some_and(|first| tap.doubles(first)) {
            event.prevent_default();
            event.stop_immediate_propagation();
        } else {
            last.set(Some(tap));
        }
    });
    // It lasts as long as the page.
    let judge = judge.into_js_value();
    let _ =
        window().add_event_listener_with_callback_and_bool("click", judge.unchecked_ref(), true);
}
