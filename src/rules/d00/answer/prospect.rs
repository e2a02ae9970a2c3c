//! The odds of damage. They can take long, so they are worked out apart from the rest of an answer.

use std::sync::Arc;

use super::Answer;
use crate::notation::Dice;
use crate::odds::{Budget, Harm, Totals, Work};
use crate::rules::d00::Resisted;
use crate::rules::d00::damage::{Force, Formula};

/// What turning one total into damage costs, in additions.
const ONE_OUTCOME: usize = 12;

#[derive(Debug, PartialEq)]
pub struct Odds {
    /// Of a hit that is neither critical nor resisted.
    pub mean: f64,
    /// What a hit deals, counting criticals and resistance.
    pub harm: Harm,
}

/// All that the odds depend on, so equal prospects need working out only once.
#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    pool: Dice,
    formula: Formula,
    /// The share of hits that land with each number of halves.
    by_force: [f64; 5],
}

impl Answer {
    pub fn prospect(&self) -> Option<Prospect> {
        let critical =
            self.hit.as_ref().map_or(0.0, |hit| hit.check.critical_chance() / hit.check.chance());
        let (resists, negates) = (self.resistance.as_ref())
            .map_or((0.0, 0.0), |resist| (resist.check.chance(), resist.check.critical_chance()));
        let resistances = [
            (Resisted::No, 1.0 - resists),
            (Resisted::Yes, resists - negates),
            (Resisted::Critically, negates),
        ];
        let mut by_force = [0.0; 5];
        for (is_critical, share) in [(false, 1.0 - critical), (true, critical)] {
            for (resisted, chance) in resistances {
                by_force[self.force(is_critical, resisted).0 as usize] += share * chance;
            }
        }
        let formula = self.damage.as_ref()?.formula;
        Some(Prospect { pool: self.size.pool.clone()?, formula, by_force })
    }
}

impl Prospect {
    /// It ends in `None` where the dice have too many different totals.
    pub fn odds(self) -> Work<Option<Arc<Odds>>> {
        let Self { pool, formula, by_force } = self;
        Work::new(async move {
            let mut budget = Budget::default();
            let totals = Totals::within(&pool, &mut budget).await?;
            let (mut mean, mut outcomes) = (0.0, vec![(0, by_force[0])]);
            for (force, share) in (0..).map(Force).zip(by_force).skip(1) {
                if share == 0.0 && force != Force::PLAIN {
                    continue;
                }
                for (total, chance) in totals.iter() {
                    let dealt = formula.dealt(total, force);
                    if force == Force::PLAIN {
                        mean += dealt.approximate() * chance;
                    }
                    outcomes.push((dealt.thousandths, share * chance));
                    budget.spend(ONE_OUTCOME).await;
                }
            }
            Some(Arc::new(Odds { mean, harm: Harm::new(outcomes) }))
        })
    }
}
