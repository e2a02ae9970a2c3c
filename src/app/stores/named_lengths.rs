use leptos::prelude::*;
use leptos::task::spawn_local;
use tall_order::Length;
use tall_order::campaign::Campaign;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::CampaignStore;
use crate::app::ui::NamedLengths;

type Search = fn(&Campaign, &str) -> Option<(String, Length)>;

/// The first answer does not wait for the search or the landmarks.
#[wasm_split(dialogs, fallible)]
fn fetch_search() -> Result<Search, SplitLoaderError> {
    Ok(Campaign::length_of)
}

/// The lengths of the units and landmarks, for a length field to suggest.
pub fn named_lengths() -> NamedLengths {
    let campaign = expect_context::<CampaignStore>();
    let search = RwSignal::new(None::<Search>);
    Callback::new(move |name: String| {
        campaign.want_library();
        if let Some(search) = search.get() {
            return campaign.units(|campaign| search(campaign, &name));
        }
        // If this fails, the next letter typed tries again.
        spawn_local(async move {
            if let Ok(fetched) = fetch_search().await {
                search.try_set(Some(fetched));
            }
        });
        None
    })
}
