//! The chance of each amount of damage from one hit.

use num_integer::Integer;

use super::tidy;
use crate::notation::Points;

/// The most steps that BP is cut into when counting attacks.
const MOST_STEPS: i128 = 512;

/// Thousandths of a point in rising order, each with its chance.
#[derive(Clone, Debug, PartialEq)]
pub struct DamageDistribution(pub(super) Vec<(i128, f64)>);

/// The mean number of attacks that it takes to drop a target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Expected {
    pub attacks: f64,
    /// False where BP had to be cut into steps coarser than the damage.
    pub exact: bool,
}

impl DamageDistribution {
    pub(crate) fn new(outcomes: Vec<(i128, f64)>) -> Self {
        Self(tidy(outcomes))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Points, f64)> {
        self.0.iter().map(|&(thousandths, chance)| (Points { thousandths }, chance))
    }

    pub fn at_least(&self, damage: Points) -> f64 {
        let enough = self.iter().filter(|(dealt, _)| *dealt >= damage);
        enough.fold(0.0, |sum, (_, chance)| sum + chance).min(1.0)
    }

    /// The largest amount, in thousandths, that divides each outcome's distance from `origin`.
    pub(super) fn grain(&self, origin: i128) -> i128 {
        let mut grain: i128 = 0;
        for (value, _) in &self.0 {
            // A remainder is much quicker than a greatest common divisor, and usually settles it.
            if grain == 0 || (value - origin) % grain != 0 {
                grain = grain.gcd(&(value - origin));
            }
        }
        grain
    }

    /// `None` where no number of attacks would do it.
    pub fn attacks_to_drop(&self, hit: f64, bp: Points) -> Option<Expected> {
        let grain = self.grain(0);
        if grain == 0 {
            return None;
        }
        let grains = Integer::div_ceil(&bp.thousandths, &grain);
        let steps = grains.min(MOST_STEPS) as usize;
        let step = grain as f64 * (grains as f64 / MOST_STEPS as f64).max(1.0);
        // Damage between two steps is shared between them, which keeps its mean.
        let mut moves = vec![0.0; steps + 2];
        for &(value, chance) in &self.0 {
            let distance = (value as f64 / step).min(steps as f64);
            moves[distance as usize] += hit * chance * (1.0 - distance.fract());
            moves[distance as usize + 1] += hit * chance * distance.fract();
        }
        let moves: Vec<(usize, f64)> =
            moves.into_iter().enumerate().skip(1).filter(|(_, chance)| *chance > 0.0).collect();
        let progress: f64 = moves.iter().map(|(_, chance)| chance).sum();
        // For each number of steps left, the mean number of attacks still needed.
        let mut needed = vec![0.0; steps + 1];
        for left in 1..=steps {
            let mut later = 0.0;
            for &(distance, chance) in &moves {
                if distance >= left {
                    break;
                }
                later += chance * needed[left - distance];
            }
            needed[left] = (1.0 + later) / progress;
        }
        Some(Expected { attacks: needed[steps], exact: grains <= MOST_STEPS })
    }
}
