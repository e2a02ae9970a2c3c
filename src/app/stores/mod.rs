//! The app's state. Each store is a `Copy` handle, which a component gets with `expect_context`.

mod campaign;
mod messages;
mod named_lengths;
mod router;
mod saving;
mod settings;

use leptos::prelude::provide_context;

pub use campaign::{CampaignStore, NO_ROOM};
pub use messages::Messages;
pub use named_lengths::named_lengths;
pub use router::{PLAYERS_VIEW, Router};
pub use saving::{Saving, will_fit};
pub use settings::SettingsStore;

/// Makes the stores, and gives the two that must be started.
pub fn provide() -> (CampaignStore, Router) {
    let (messages, saving) = (Messages::default(), Saving::default());
    let settings = SettingsStore::new(saving);
    let campaign = CampaignStore::new(saving, settings, messages);
    let router = Router::new(campaign, settings);
    provide_context(messages);
    provide_context(saving);
    provide_context(settings);
    provide_context(campaign);
    provide_context(router);
    (campaign, router)
}
