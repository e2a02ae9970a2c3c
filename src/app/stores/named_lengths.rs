use leptos::prelude::*;

use super::CampaignStore;
use crate::app::ui::NamedLengths;

/// The lengths of the units and landmarks, for a length field to suggest.
pub fn named_lengths() -> NamedLengths {
    let campaign = expect_context::<CampaignStore>();
    Callback::new(move |name: String| {
        campaign.want_library();
        campaign.units(|campaign| campaign.length_of(&name))
    })
}
