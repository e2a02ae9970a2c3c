//! A part of the app whose code is in a wasm file of its own, so that the first answer does not wait for it.
//!
//! Write a function that gives the view, name its file with `wasm_split`, and show it with [`Fetched`]:
//!
//! ```ignore
//! #[wasm_split(dialogs, fallible)]
//! fn fetch_help(page: u32) -> FetchedView {
//!     Ok(ViewFn::from(move || view! { <Help page /> }))
//! }
//!
//! view! { <Fetched fetch=move || fetch_help(3) /> }
//! ```
//!
//! Whatever is reached only through that function moves to that file. `wasm_split` makes the function
//! `async`, and is what Leptos's `#[lazy]` expands to, but with a failed fetch as an error and not a panic.
//! Several functions may name one file. Each new name about doubles the small files of shared code, and
//! every start fetches them all. So new code should join a file that exists, such as `dialogs`.

use std::pin::Pin;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::SplitLoaderError;

use super::{Button, Notice};
use crate::app::platform::page;

pub type FetchedView = Result<ViewFn, SplitLoaderError>;

/// Any function that fetches a view. It is boxed so that [`Fetched`] is compiled only once.
pub struct Fetch(Arc<dyn Fn() -> Fetching + Send + Sync>);

type Fetching = Pin<Box<dyn Future<Output = FetchedView>>>;

impl<F, Fut> From<F> for Fetch
where
    F: Fn() -> Fut + Send + Sync + 'static,
    Fut: Future<Output = FetchedView> + 'static,
{
    fn from(fetch: F) -> Self {
        Self(Arc::new(move || Box::pin(fetch())))
    }
}

#[derive(Clone)]
enum FetchProgress {
    UnderWay,
    Failed,
    Done(ViewFn),
}

/// Shows a view once it has been fetched, or offers to try again.
#[component]
pub fn Fetched(
    #[prop(into)] fetch: Fetch,
    /// Shown meanwhile, in place of "Fetching…".
    #[prop(optional, into)]
    fallback: Option<ViewFn>,
) -> impl IntoView {
    let fetch = StoredValue::new(fetch);
    let progress = RwSignal::new(FetchProgress::UnderWay);
    let start = move || {
        progress.set(FetchProgress::UnderWay);
        let fetching = (fetch.read_value().0)();
        spawn_local(async move {
            progress.try_set(fetching.await.map_or(FetchProgress::Failed, FetchProgress::Done));
        });
    };
    start();

    move || match (progress.get(), &fallback) {
        (FetchProgress::Done(view), _) => untrack(|| view.run()),
        (FetchProgress::Failed, _) => view! { <NotFetched on_retry=start /> }.into_any(),
        (FetchProgress::UnderWay, Some(fallback)) => fallback.run(),
        (FetchProgress::UnderWay, None) => {
            view! { <p class="note" role="status">"Fetching…"</p> }.into_any()
        }
    }
}

#[component]
fn NotFetched(#[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    if page::is_outdated() {
        return view! {
            <Notice
                urgent=true
                message="Tall Order has been updated since this page opened. Reload to go on. Your saved units are untouched."
            >
                <Button label="Reload" class="primary" on_press=page::update />
            </Notice>
        }
        .into_any();
    }
    view! {
        <Notice
            urgent=true
            message="This part of the app could not be fetched. Your units are untouched. Check the connection."
        >
            <Button label="Try again" class="primary" on_press=on_retry />
        </Notice>
    }
    .into_any()
}
