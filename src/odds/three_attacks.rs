//! The chance that three attacks add up to a target's BP. The work grows with the square of the
//! number of outcomes.

use std::ops::Range;

use super::{Budget, DamageDistribution, Work};
use crate::notation::Points;

const BLOCK: usize = 64;
/// A pair of blocks that can move the answer by less than this is not looked into.
const NEGLIGIBLE: f64 = 1e-16;

impl DamageDistribution {
    pub fn drop_within_three(&self, hit: f64, bp: Points) -> Work<f64> {
        Work::new(OneAttack::new(hit, self, bp).chance_in_three())
    }
}

struct OneAttack {
    bp: i64,
    /// What one attack deals, a miss included, capped at `bp`, and the chance of each.
    values: Vec<i64>,
    chances: Vec<f64>,
    /// The chance of each value or any above it, then a final zero.
    tails: Vec<f64>,
}

impl OneAttack {
    fn new(hit: f64, damage: &DamageDistribution, bp: Points) -> Self {
        let bp = bp.min(Points::MAX).thousandths;
        let mut values = vec![0];
        let mut chances = vec![1.0 - hit];
        for &(value, chance) in &damage.0 {
            let value = value.min(bp) as i64;
            let last = values.len() - 1;
            if value == values[last] {
                chances[last] += hit * chance;
            } else {
                values.push(value);
                chances.push(hit * chance);
            }
        }
        let mut tails = vec![0.0; chances.len() + 1];
        for index in (0..chances.len()).rev() {
            tails[index] = tails[index + 1] + chances[index];
        }
        Self { bp: bp as i64, values, chances, tails }
    }

    /// Sums over pairs of blocks: one for the first attack and one, no earlier, for the second.
    async fn chance_in_three(self) -> f64 {
        let len = self.values.len();
        let mut sum = 0.0;
        let mut budget = Budget::default();
        let block = |start: usize| start..len.min(start + BLOCK);
        for first in (0..len).step_by(BLOCK) {
            for second in (first..len).step_by(BLOCK) {
                let (chance, steps) = self.block_pair(block(first), block(second));
                sum += if first == second { chance } else { 2.0 * chance };
                budget.spend(steps).await;
            }
        }
        sum.min(1.0)
    }

    /// The first outcome of the third attack that is enough after outcomes `a` and `b`.
    fn enough_after(&self, a: usize, b: usize) -> usize {
        let needed = self.bp - self.values[a] - self.values[b];
        self.values.partition_point(|value| *value < needed)
    }

    fn block_pair(&self, first: Range<usize>, second: Range<usize>) -> (f64, usize) {
        let mass = |block: &Range<usize>| self.tails[block.start] - self.tails[block.end];
        let both = mass(&first) * mass(&second);
        let least = self.tails[self.enough_after(first.start, second.start)];
        let most = self.tails[self.enough_after(first.end - 1, second.end - 1)];
        if both * (most - least) < NEGLIGIBLE {
            return (both * least, BLOCK);
        }
        let values = &self.values[..];
        let chances = &self.chances[..];
        let tails = &self.tails[..];
        let mut sum = 0.0;
        for a in first {
            let mut enough = self.enough_after(a, second.start);
            let mut row = 0.0;
            for b in second.clone() {
                let needed = self.bp - values[a] - values[b];
                while enough > 0 && values[enough - 1] >= needed {
                    enough -= 1;
                }
                row += chances[b] * tails[enough];
            }
            sum += chances[a] * row;
        }
        (sum, BLOCK * BLOCK)
    }
}
