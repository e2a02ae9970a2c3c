//! Damage gathered into a few bars of equal width.

use num_integer::Integer;

use super::DamageDistribution;
use crate::notation::Points;

const MOST_BARS: i128 = 36;
/// The far tails of a large pool would squeeze the rest into a sliver.
const TOO_RARE_TO_DRAW: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    /// Its place along the axis. Places with no outcome have no bar.
    pub slot: usize,
    pub low: Points,
    pub high: Points,
    pub chance: f64,
}

impl DamageDistribution {
    /// Bars in rising order. None of them straddles `edge`.
    pub fn bars(&self, edge: Option<Points>) -> Vec<Bar> {
        let mut drawn = self.clone();
        drawn.0.retain(|(_, chance)| *chance > TOO_RARE_TO_DRAW);
        let (Some(&(least, _)), Some(&(most, _))) = (drawn.0.first(), drawn.0.last()) else {
            return Vec::new();
        };
        // Nothing at all, and a resisted half, often lie off the grain of the other outcomes.
        let top = Self(drawn.0[drawn.0.len() / 2..].into());
        let grain = (top.grain(most) / 2).max(drawn.grain(least)).max(1);
        let width = grain * Integer::div_ceil(&(most - least + 1), &(grain * MOST_BARS));
        let origin = edge.map_or(least, |edge| edge.thousandths);
        let place = |value: i128| (value - origin).div_euclid(width);
        let mut bars = Vec::<Bar>::new();
        let first = place(least);
        for (damage, chance) in drawn.iter() {
            let slot = (place(damage.thousandths) - first) as usize;
            match bars.last_mut() {
                Some(bar) if bar.slot == slot => {
                    bar.high = damage;
                    bar.chance += chance;
                }
                _ => bars.push(Bar { slot, low: damage, high: damage, chance }),
            }
        }
        bars
    }
}
