//! The odds of damage. They can take long, so they are worked out apart from the outcome.

use std::sync::Arc;

use super::formula::{Formula, HitMultiplier};
use super::{Check, D00Outcome, Damage, Resisted};
use crate::notation::{Dice, Points};
use crate::odds::{Budget, DamageDistribution, Expected, Totals, Work};
use crate::rules::{Blocked, Known, Reason, Step, Value, unless_missing};

/// What turning one total into damage costs, in additions.
const ONE_OUTCOME: usize = 12;

/// The share of hits that land with each [`HitMultiplier`].
type Shares = [f64; 5];

/// All that the odds depend on, so equal queries need working out only once.
#[derive(Clone, Debug, PartialEq)]
pub struct OddsQuery {
    pool: Dice,
    formula: Formula,
    shares: Known<Shares>,
    /// The chance to hit, and the BP that the defender has left.
    stakes: Known<(f64, Points)>,
}

#[derive(Debug, PartialEq)]
pub struct Odds {
    /// Of a hit that is neither critical nor resisted.
    pub mean: f64,
    harm: Known<DamageDistribution>,
    stakes: Known<(f64, Points)>,
}

impl OddsQuery {
    pub(super) fn new(outcome: &D00Outcome) -> Known<Self> {
        let damage = outcome.damage()?;
        Ok(Self {
            pool: damage.pool.clone(),
            formula: damage.formula,
            shares: shares_of(outcome),
            stakes: outcome.hit().and_then(|hit| Ok((hit.check.chance(), outcome.bp_left?))),
        })
    }

    /// The same for an attack in a fight, where nothing is missing.
    pub fn in_fight(
        damage: &Damage,
        to_hit: Check,
        to_resist: Option<Check>,
        resisting_negates: bool,
        bp_left: Points,
    ) -> Self {
        Self {
            pool: damage.pool.clone(),
            formula: damage.formula,
            shares: Ok(shares(Some(to_hit), to_resist, resisting_negates)),
            stakes: Ok((to_hit.chance(), bp_left)),
        }
    }

    /// `None` where no number of attacks would do it. A grid asks this thousands of times, so it
    /// gets one slice of work. Dice that need more are judged by the middle of their range.
    pub fn attacks_to_drop(self) -> Option<Expected> {
        let (hit, bp) = self.stakes.ok()?;
        let least = self.formula.dealt(self.pool.min(), HitMultiplier::PLAIN);
        let most = self.formula.dealt(self.pool.max(), HitMultiplier::PLAIN);
        if let Some(Ok(odds)) = self.work().advance() {
            return odds.harm().ok()?.attacks_to_drop(hit, bp);
        }
        if most == Points::ZERO {
            return None;
        }
        let middle = (least + most).approximate() / 2.0;
        Some(Expected { attacks: (bp.approximate() / middle).ceil() / hit, exact: false })
    }

    pub fn work(self) -> Work<Known<Arc<Odds>>> {
        let Self { pool, formula, shares, stakes } = self;
        Work::new(async move {
            let mut budget = Budget::default();
            let totals = Totals::within(&pool, &mut budget).await.ok_or(Blocked::TooManyTotals)?;
            let by_multiplier = shares.unwrap_or_default();
            let (mut mean, mut outcomes) = (0.0, vec![(0, by_multiplier[0])]);
            for (multiplier, share) in (0..).map(HitMultiplier).zip(by_multiplier).skip(1) {
                if share == 0.0 && multiplier != HitMultiplier::PLAIN {
                    continue;
                }
                for (total, chance) in totals.iter() {
                    let dealt = formula.dealt(total, multiplier);
                    if multiplier == HitMultiplier::PLAIN {
                        mean += dealt.approximate() * chance;
                    }
                    outcomes.push((dealt.thousandths, share * chance));
                    budget.spend(ONE_OUTCOME).await;
                }
            }
            Ok(Arc::new(Odds {
                mean,
                harm: shares.map(|_| DamageDistribution::new(outcomes)),
                stakes,
            }))
        })
    }
}

fn shares_of(outcome: &D00Outcome) -> Known<Shares> {
    let hit = unless_missing(outcome.hit())?.map(|hit| hit.check);
    let resist = outcome.resistance()?.map(|resist| resist.check);
    Ok(shares(hit, resist, outcome.resisting_negates?))
}

fn shares(hit: Option<Check>, resist: Option<Check>, resisting_negates: bool) -> Shares {
    let critical = hit.map_or(0.0, |check| check.critical_chance() / check.chance());
    let (resists, doubles) = resist.map_or((0.0, 0.0), |by| (by.chance(), by.critical_chance()));
    let resistances = [
        (Resisted::No, 1.0 - resists),
        (Resisted::Yes, resists - doubles),
        (Resisted::Critically, doubles),
    ];
    let mut shares = [0.0; 5];
    for (is_critical, share) in [(false, 1.0 - critical), (true, critical)] {
        for (resisted, chance) in resistances {
            let multiplier = HitMultiplier::of(is_critical, resisted, resisting_negates);
            shares[multiplier.index()] += share * chance;
        }
    }
    shares
}

impl Odds {
    /// What a hit deals, counting criticals and resistance.
    pub fn harm(&self) -> Known<&DamageDistribution> {
        self.harm.as_ref().map_err(|why| *why)
    }

    /// The chance that one attack puts the defender down.
    pub fn drop_in_one(&self) -> Known<f64> {
        let (harm, (hit, bp)) = (self.harm()?, self.stakes?);
        Ok(if bp == Points::ZERO { 1.0 } else { hit * harm.at_least(bp) })
    }

    pub fn drop_in_three(&self) -> Known<Work<f64>> {
        let (harm, (hit, bp)) = (self.harm()?, self.stakes?);
        Ok(harm.drop_within_three(hit, bp))
    }

    pub(super) fn drop_step(&self) -> Known<Step> {
        let reason = match self.stakes? {
            (_, Points::ZERO) => Reason::AlreadyDown,
            (hit, bp) => Reason::Drop { hit, enough: self.harm()?.at_least(bp), bp },
        };
        Ok(Step { rule: None, reason, value: Value::Chance(self.drop_in_one()?) })
    }
}
