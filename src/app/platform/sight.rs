//! Whether an element has come on screen, so that work for it can wait until then.

use js_sys::{Array, Function};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type IntersectionObserver;
    #[wasm_bindgen(constructor)]
    fn new(on_change: &Function) -> IntersectionObserver;
    #[wasm_bindgen(method)]
    fn observe(this: &IntersectionObserver, element: &web_sys::Element);
    #[wasm_bindgen(method)]
    fn disconnect(this: &IntersectionObserver);

    type IntersectionObserverEntry;
    #[wasm_bindgen(method, getter, js_name = isIntersecting)]
    fn is_intersecting(this: &IntersectionObserverEntry) -> bool;
}

struct Watch {
    observer: IntersectionObserver,
    _report: Closure<dyn Fn(Array)>,
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Becomes true once the element has been drawn on screen, and stays so.
pub fn has_been_seen(element: NodeRef<Div>) -> ReadSignal<bool> {
    let (is_seen, set_seen) = signal(false);
    let watching = StoredValue::new_local(None);
    element.on_load(move |element| {
        let report = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
            let mut entries = entries.iter().map(IntersectionObserverEntry::unchecked_from_js);
            if entries.any(|entry| entry.is_intersecting()) {
                set_seen.try_set(true);
            }
        });
        let observer = IntersectionObserver::new(report.as_ref().unchecked_ref());
        observer.observe(&element);
        watching.try_set_value(Some(Watch { observer, _report: report }));
    });
    is_seen
}
