//! The browser's storage behind the engine's [`Saver`], and how saving is going.

use leptos::prelude::*;
use tall_order::saving::{Saver, Status, Storage};

use crate::app::platform::lasting::Lasting;
use crate::app::platform::storage::BrowserStorage;

#[derive(Clone, Copy, Default)]
pub struct Saving {
    saver: StoredValue<Saver>,
    pub status: Lasting<Status>,
}

impl Saving {
    /// Runs `work` unless storage is blocked, and then publishes the status.
    pub(super) fn with_saver<T>(
        self,
        work: impl FnOnce(&mut Saver, &dyn Storage) -> T,
    ) -> Option<T> {
        let mut saver = self.saver.write_value();
        let output = BrowserStorage::local().map(|storage| work(&mut saver, &storage));
        saver.status.blocked = output.is_none();
        if self.status.with_untracked(|status| *status != saver.status) {
            self.status.set(saver.status.clone());
        }
        output
    }
}
