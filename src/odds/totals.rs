//! The chance of each total of some dice.

use super::{Budget, Work, tidy};
use crate::notation::{Dice, Term};

/// Wider spreads lose their tails, where each total has less than `NEGLIGIBLE` chance.
const KEPT_WHOLE: usize = 2048;
const NEGLIGIBLE: f64 = 1e-17;
/// The cut-offs for dice that mix several divided or multiplied terms.
const MOST_TOTALS: usize = 20_000;
const MOST_PAIRS: usize = 2_000_000;
/// What a step on 128-bit totals costs, in additions.
const WIDE_STEP: usize = 8;

/// Totals in rising order, each with its chance.
#[derive(Clone, Debug, PartialEq)]
pub struct Totals(Vec<(i128, f64)>);

impl Totals {
    /// `None` where the dice have more than 20,000 likely totals, or take more than two million
    /// pairings to combine. Only a mix of divided or multiplied terms can do either.
    pub fn of(dice: Dice) -> Work<Option<Self>> {
        Work::new(async move { Self::within(&dice, &mut Budget::default()).await })
    }

    pub(crate) async fn within(dice: &Dice, budget: &mut Budget) -> Option<Self> {
        // Undivided terms with one factor add up as a single pool, whatever their sides.
        let mut pools: Vec<Vec<Term>> = Vec::new();
        for term in &dice.terms {
            let joins = |pool: &&mut Vec<Term>| {
                (pool[0].divisor, term.divisor, pool[0].factor) == (1, 1, term.factor)
            };
            match pools.iter_mut().find(joins) {
                Some(pool) => pool.push(*term),
                None => pools.push(vec![*term]),
            }
        }
        let mut totals = vec![(dice.flat, 1.0)];
        let mut pairs = 0;
        for pool in &pools {
            let next = pool_totals(pool, budget).await;
            pairs += totals.len() * next.len();
            if pairs > MOST_PAIRS {
                return None;
            }
            totals = combine(&totals, &next, budget).await?;
        }
        Some(Self(totals))
    }

    pub fn iter(&self) -> impl Iterator<Item = (i128, f64)> {
        self.0.iter().copied()
    }
}

async fn pool_totals(pool: &[Term], budget: &mut Budget) -> Vec<(i128, f64)> {
    let mut chances = vec![1.0];
    let mut spare = Vec::new();
    let mut lowest = 0;
    for term in pool {
        for _ in 0..term.count {
            add_die(&chances, term.sides as usize, &mut spare);
            std::mem::swap(&mut chances, &mut spare);
            lowest += 1;
            if chances.len() > KEPT_WHOLE {
                let tail = chances.iter().take_while(|chance| **chance < NEGLIGIBLE).count();
                chances.truncate(chances.len() - tail);
                chances.drain(..tail);
                lowest += tail as i64;
            }
            budget.spend(chances.len() / 2).await;
        }
    }
    budget.spend(WIDE_STEP * chances.len()).await;
    tidy((lowest..).zip(chances).map(|(sum, chance)| (pool[0].value(sum).into(), chance)).collect())
}

/// A sum of dice is symmetric, so only its rising half is worked out. That also keeps the running
/// sum from cancelling, which would lose the small chances.
fn add_die(before: &[f64], sides: usize, after: &mut Vec<f64>) {
    let len = before.len() + sides - 1;
    after.resize(len, 0.0);
    let each = 1.0 / sides as f64;
    let mut window = 0.0;
    let (mut low, mut high) = (0, len - 1);
    while low <= high {
        if low < before.len() {
            window += before[low];
        }
        if low >= sides {
            window -= before[low - sides];
        }
        after[low] = window * each;
        after[high] = window * each;
        if high == 0 {
            break;
        }
        low += 1;
        high -= 1;
    }
}

async fn combine(
    first: &[(i128, f64)],
    second: &[(i128, f64)],
    budget: &mut Budget,
) -> Option<Vec<(i128, f64)>> {
    let lowest = first.first()?.0 + second.first()?.0;
    let spread = first.last()?.0 + second.last()?.0 - lowest;
    let added = |(total, chance): (i128, f64)| {
        second.iter().map(move |(other, its_chance)| (total + other, chance * its_chance))
    };
    if first.len() * second.len() <= MOST_TOTALS {
        budget.spend(WIDE_STEP * first.len() * second.len()).await;
        return Some(tidy(first.iter().copied().flat_map(added).collect()));
    }
    if spread >= 10 * MOST_TOTALS as i128 {
        return None;
    }
    let mut chances = vec![0.0; spread as usize + 1];
    for outcome in first {
        for (total, chance) in added(*outcome) {
            chances[(total - lowest) as usize] += chance;
        }
        budget.spend(second.len()).await;
    }
    let totals: Vec<_> = (lowest..).zip(chances).filter(|(_, chance)| *chance > 0.0).collect();
    if totals.len() > MOST_TOTALS {
        return None;
    }
    Some(totals)
}
