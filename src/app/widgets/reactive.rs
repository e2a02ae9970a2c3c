//! Regions of the page that follow signals.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Derived, Erase, Piece};

type Make<T> = Arc<dyn Fn() -> T + Send + Sync>;

/// Updated in place whenever a signal that it read changes. It should hold no text field.
pub fn live(draw: impl Fn() -> Piece + Send + Sync + 'static) -> Piece {
    fn erased(draw: Make<Piece>) -> Piece {
        Piece::of(move || draw().into_render())
    }
    erased(Arc::new(draw))
}

pub fn live_text(text: impl Fn() -> String + Send + Sync + 'static) -> Piece {
    live(move || text().erase())
}

/// Built anew when its key changes and at no other time, so that its fields keep their typing.
pub fn fresh(
    key: impl Fn() -> String + Send + Sync + 'static,
    build: impl Fn() -> Piece + Send + Sync + 'static,
) -> Piece {
    fn erased(key: Derived<String>, build: Make<Piece>) -> Piece {
        live(move || {
            key.read();
            let build = build.clone();
            // A nested region is replaced, where a plain view would be patched.
            live(move || untrack(&*build))
        })
    }
    erased(Derived::new(key), Arc::new(build))
}

/// Built when the condition becomes true.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    build: impl Fn() -> Piece + Send + Sync + 'static,
) -> Piece {
    fn erased(condition: Derived<bool>, build: Make<Piece>) -> Piece {
        live(move || if condition.get() { untrack(&*build) } else { ().erase() })
    }
    erased(Derived::new(condition), Arc::new(build))
}

/// A list whose rows follow their own data. Changing the count leaves the other rows alone.
pub fn rows(count: Derived<usize>, row: Arc<dyn Fn(usize) -> Piece + Send + Sync>) -> Piece {
    let row = move |place| untrack(|| row(place)).into_render();
    view! { <For each=move || 0..count.get() key=|place| *place children=row /> }.erase()
}
