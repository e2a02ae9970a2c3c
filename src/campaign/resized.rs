//! A bigger or smaller copy: a new unit with the same numbers, on its new scale.

use super::{Unit, WrittenFor};
use crate::notation::{Exact, Length, Named, read_name};
use crate::rules::d00::scale::Scale;
use crate::rules::{Reach, Sizes};

impl Unit {
    /// Its length times a fraction, to start a copy from.
    pub fn length_times(&self, over: i128, under: i128) -> Length {
        self.sizes.length().times(Exact::new(over, under))
    }

    /// Magnitudes that were not set follow the new scale. Those of a stat block written for the
    /// character scale move by as many scales as the unit does.
    pub fn resized_copy(&self, length: Length) -> Self {
        let prefix = if length.exact() > self.sizes.length().exact() { "Giant" } else { "Little" };
        let mut copy = Self {
            name: read_name(&format!("{prefix} {}", self.name))
                .ok()
                .filter(|_| !self.name.is_empty())
                .unwrap_or_else(|| self.name.clone()),
            figure: Some(self.figure()),
            sizes: Sizes { build: self.sizes.build, ..length.into() },
            written_for: Some(self.stat_scale()),
            imported: false,
            sample: false,
            ..self.clone()
        };
        let scales = copy.size().scale().above(self.size().scale());
        if self.stat_scale() == WrittenFor::Character && scales != 0 {
            let moved = |magnitude: Option<Scale>| {
                let place = (magnitude.unwrap_or(Scale::Medium) as i32 + scales).clamp(0, 10);
                Some(Scale::ALL[place as usize])
            };
            copy.bp = Some(self.body_points());
            copy.str_magnitude = moved(self.str_magnitude);
            copy.bp_magnitude = moved(self.bp_magnitude);
            for weapon in &mut copy.weapons {
                // A melee weapon with none of its own follows the STR magnitude.
                if weapon.magnitude.is_some() || weapon.reach == Reach::Ranged {
                    weapon.magnitude = moved(weapon.magnitude);
                }
            }
        }
        copy
    }
}
