//! Regions of the page that follow signals.

use std::sync::Arc;

use leptos::prelude::*;

type Make<T> = Arc<dyn Fn() -> T + Send + Sync>;

/// Updated in place whenever a signal that it read changes. It should hold no text field.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(draw: Make<AnyView>) -> AnyView {
        (move || draw()).into_any()
    }
    erased(Arc::new(draw))
}

pub fn live_text(text: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    live(move || text().into_any())
}

pub fn text_memo(text: impl Fn() -> String + Send + Sync + 'static) -> Memo<String> {
    fn erased(text: Make<String>) -> Memo<String> {
        Memo::new(move |_| text())
    }
    erased(Arc::new(text))
}

pub fn flag_memo(flag: impl Fn() -> bool + Send + Sync + 'static) -> Memo<bool> {
    fn erased(flag: Make<bool>) -> Memo<bool> {
        Memo::new(move |_| flag())
    }
    erased(Arc::new(flag))
}

/// Built anew when its key changes and at no other time, so that its fields keep their typing.
pub fn fresh(
    key: impl Fn() -> String + Send + Sync + 'static,
    build: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased(key: Memo<String>, build: Make<AnyView>) -> AnyView {
        live(move || {
            key.track();
            let build = build.clone();
            // A nested region is replaced, where a plain view would be patched.
            live(move || untrack(&*build))
        })
    }
    erased(text_memo(key), Arc::new(build))
}

/// Built when the condition becomes true.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    build: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased(condition: Memo<bool>, build: Make<AnyView>) -> AnyView {
        live(move || if condition.get() { untrack(&*build) } else { ().into_any() })
    }
    erased(flag_memo(condition), Arc::new(build))
}
