//! Units that a fighter or an encounter names, and that are not here. A library unit may be on its
//! way, and whatever names it keeps its place. Any other is gone.

use super::library::{FIRST_FETCHED_ID, FIRST_OWN_ID};
use super::{Campaign, Id};

impl Campaign {
    /// Of every campaign.
    pub(super) fn missing_units(&self) -> Vec<Id> {
        let named = self.campaign_ids().into_iter().flat_map(|id| self.units_in(id));
        named.filter(|unit| self.unit(*unit).is_none()).collect()
    }

    /// Whether the library has this unit, or may have once it arrives.
    pub fn is_from_library(&self, unit: Id) -> bool {
        self.library_unit(unit).is_some()
            || (!self.has_library() && (FIRST_FETCHED_ID..FIRST_OWN_ID).contains(&unit))
    }

    pub(super) fn is_gone(&self, unit: Id) -> bool {
        !self.is_saved(unit) && !self.is_from_library(unit)
    }

    /// Whether a fighter or an encounter is waiting for the library to arrive.
    pub fn lacks_units(&self) -> bool {
        let is_awaited = |unit: &Id| self.unit(*unit).is_none() && !self.is_gone(*unit);
        !self.has_library() && self.own.units_named().iter().any(is_awaited)
    }
}
