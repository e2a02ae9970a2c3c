//! Units that a fighter or an encounter names, and that are not here. A library unit may be on its
//! way, and whatever names it keeps its place. Any other is gone.

use super::library::{FIRST_FETCHED_ID, FIRST_OWN_ID};
use super::{Campaign, Id};

impl Campaign {
    pub(super) fn missing_units(&self) -> Vec<Id> {
        let fighting = self.fighters().map(|(_, fighter)| fighter.unit);
        let members = self.encounters().flat_map(|(_, encounter)| &encounter.members);
        let named = fighting.chain(members.map(|member| member.unit));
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
        !self.has_library() && self.missing_units().iter().any(|unit| !self.is_gone(*unit))
    }
}
