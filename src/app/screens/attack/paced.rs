//! The engine's long sums, worked out while the page stays usable.

use tall_order::odds::Work;

use crate::app::browser::pace::Pace;
use crate::app::prelude::*;

/// The result of the work that `start` gives, or `None` until it is known. Ordinary dice are
/// known at once. The work starts over whenever a signal that `start` read changes.
pub fn paced<T: Clone + Send + Sync + 'static>(
    start: impl Fn() -> Option<Work<T>> + Send + Sync + 'static,
) -> Derived<Option<T>> {
    let result = Derived::uncompared(move || {
        let mut work = start()?;
        let result = RwSignal::new(work.advance());
        // The signal is disposed of when the work starts over, which ends this.
        let mut step = move || {
            result.try_with_untracked(Option::is_none) == Some(true)
                && work.advance().map(|found| result.set(Some(found))).is_none()
        };
        if result.read_untracked().is_none() {
            leptos::task::spawn_local(async move {
                let mut pace = Pace::new();
                pace.rest().await;
                pace.repeat(&mut step).await;
            });
        }
        Some(result)
    });
    Derived::uncompared(move || result.get()?.try_get()?)
}
