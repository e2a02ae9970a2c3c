//! The chance that three attacks add up to a target's BP.
//!
//! The work grows with the square of the number of outcomes, so it is done a share at a time and
//! a thousand dice cannot freeze the page.

use std::ops::Range;

use super::Harm;
use crate::notation::Points;

const BLOCK: usize = 64;
/// A pair of blocks that can move the answer by less than this is not looked into.
const NEGLIGIBLE: f64 = 1e-16;

#[derive(Clone, Debug, PartialEq)]
pub struct ThreeAttacks {
    bp: i64,
    /// What one attack deals, a miss included, capped at `bp`, and the chance of each.
    values: Vec<i64>,
    chances: Vec<f64>,
    /// The chance of each value or any above it, then a final zero.
    tails: Vec<f64>,
    /// The next pair of blocks: one for the first attack and one, no earlier, for the second.
    next: (usize, usize),
    sum: f64,
}

impl ThreeAttacks {
    pub fn new(hit: f64, harm: &Harm, bp: Points) -> Self {
        let bp = bp.min(Points::MAX).thousandths;
        let hits = harm.0.iter().map(|&(value, chance)| (value.min(bp), hit * chance));
        let outcomes = super::tidy(hits.chain([(0, 1.0 - hit)]).collect());
        let values = outcomes.iter().map(|(value, _)| *value as i64).collect();
        let chances: Vec<f64> = outcomes.iter().map(|(_, chance)| *chance).collect();
        let mut tails = vec![0.0; chances.len() + 1];
        for index in (0..chances.len()).rev() {
            tails[index] = tails[index + 1] + chances[index];
        }
        Self { bp: bp as i64, values, chances, tails, next: (0, 0), sum: 0.0 }
    }

    /// Does about `budget` steps of work, and gives the chance once it is known.
    pub fn advance(&mut self, budget: usize) -> Option<f64> {
        let (len, mut spent) = (self.values.len(), 0usize);
        while self.next.0 < len {
            if spent >= budget {
                return None;
            }
            let (first, second) = self.next;
            let block = |start: usize| start..len.min(start + BLOCK);
            let (chance, steps) = self.block_pair(block(first), block(second));
            self.sum += if first == second { chance } else { 2.0 * chance };
            spent = spent.saturating_add(steps);
            self.next = match second + BLOCK < len {
                true => (first, second + BLOCK),
                false => (first + BLOCK, first + BLOCK),
            };
        }
        Some(self.sum.min(1.0))
    }

    pub fn finish(mut self) -> f64 {
        loop {
            if let Some(chance) = self.advance(usize::MAX) {
                return chance;
            }
        }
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
            return (both * least, 32);
        }
        let (values, chances, tails) = (&self.values[..], &self.chances[..], &self.tails[..]);
        let mut sum = 0.0;
        for a in first {
            let (mut enough, mut row) = (self.enough_after(a, second.start), 0.0);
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
