//! A bigger or smaller copy: a new unit with the same numbers, on its new scale.

use super::{Combatant, Unit, WrittenFor};
use crate::notation::{Exact, Length, read_name};
use crate::rules::Sizes;
use crate::rules::unit::State;

impl Unit {
    /// Its length times a fraction, to start a copy from.
    pub fn length_times(&self, over: i128, under: i128) -> Length {
        self.sizes.length().times(Exact::new(over, under))
    }

    /// It has the magnitudes that this unit would have if it grew or shrank to `length` in a fight.
    pub fn resized_copy(&self, length: Length) -> Self {
        let sizes = Sizes { build: self.sizes.build, ..length.into() };
        let prefix = if length.exact() > self.sizes.length().exact() { "Giant" } else { "Little" };
        let name =
            read_name(&format!("{prefix} {}", self.name)).ok().filter(|_| !self.name.is_empty());
        let mut copy = Self {
            name: name.unwrap_or_else(|| self.name.clone()),
            figure: Some(self.figure()),
            sizes,
            written_for: Some(self.stat_scale()),
            imported: false,
            sample: false,
            ..self.clone()
        };
        if self.stat_scale() == WrittenFor::Character && copy.size().scale() != self.size().scale()
        {
            let state = State { resized: Some(sizes), ..State::default() };
            let resized = Combatant { unit: self, state: &state, number: None };
            copy.bp = Some(self.body_points());
            copy.str_magnitude = Some(resized.str_magnitude());
            copy.bp_magnitude = Some(resized.bp_magnitude());
            for weapon in &mut copy.weapons {
                weapon.magnitude = Some(resized.magnitude_of(weapon));
            }
        }
        copy
    }
}
