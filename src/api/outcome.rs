//! What an attack comes to.

use std::sync::Arc;

use crate::rules::d00::Odds;
use crate::rules::{self, Known, Role, Value};
use crate::{Dice, Origin, text};

/// An attack worked out. A result is `None` where the rule set has no such thing, or where the
/// attack lacks a value that it needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    outcome: rules::AttackOutcome,
    odds: Known<Arc<Odds>>,
}

/// One line of the working. Its words are for people, and may change in any release.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WorkingStep {
    /// Why, such as `Target is 5 steps larger`.
    pub reason: String,
    /// How much, such as `+5`.
    pub value: String,
    /// Where the rule comes from. A total has none.
    pub origin: Option<Origin>,
}

impl Outcome {
    pub(super) fn new(outcome: rules::AttackOutcome) -> Self {
        Self { odds: outcome.odds_query().and_then(|query| query.work().finish()), outcome }
    }

    /// d00Lite: what size adds to the attack score.
    pub fn size_modifier(&self) -> Option<i128> {
        self.outcome.d00()?.size_to_hit().ok()
    }

    /// d00Lite: the chance to hit, from 0 to 1.
    pub fn hit_chance(&self) -> Option<f64> {
        Some(self.outcome.d00()?.hit().ok()?.check.chance())
    }

    /// d00Lite: the dice to roll for damage, without the STR bonus.
    pub fn dice(&self) -> Option<&Dice> {
        self.outcome.d00()?.size.pool.as_ref().ok()
    }

    /// The least and the most dealt by a hit that is neither critical nor resisted.
    pub fn damage_range(&self) -> Option<(f64, f64)> {
        match self.outcome.summary().damage.ok()? {
            Value::Range(least, most) => Some((least.approximate(), most.approximate())),
            Value::Number(fixed) => Some((fixed as f64, fixed as f64)),
            _ => None,
        }
    }

    /// d00Lite: the mean of the same.
    pub fn mean_damage(&self) -> Option<f64> {
        Some(self.odds.as_ref().ok()?.mean)
    }

    /// d00Lite: each amount that a hit can deal and its chance, counting criticals and resistance.
    pub fn damage_chances(&self) -> Option<Vec<(f64, f64)>> {
        let harm = self.odds.as_ref().ok()?.harm().ok()?;
        Some(harm.iter().map(|(damage, chance)| (damage.approximate(), chance)).collect())
    }

    /// d00Lite: the chance that one attack puts the defender down.
    pub fn drop_in_one(&self) -> Option<f64> {
        self.odds.as_ref().ok()?.drop_in_one().ok()
    }

    /// d00Lite: the chance that three do. It is worked out on each call.
    pub fn drop_in_three(&self) -> Option<f64> {
        Some(self.odds.as_ref().ok()?.drop_in_three().ok()?.finish())
    }

    /// Covenant: the net advantages on the attack bid, and on the defense.
    pub fn advantages(&self) -> Option<(i128, i128)> {
        let of = |role| Some(self.outcome.covenant()?.bid(role).ok()?.advantages);
        of(Role::Attacker).zip(of(Role::Defender))
    }

    /// Covenant: the Discipline that the attack bid costs, and the defense.
    pub fn bid_costs(&self) -> Option<(i128, i128)> {
        let of = |role| self.outcome.covenant()?.bid(role).ok()?.cost().ok();
        of(Role::Attacker).zip(of(Role::Defender))
    }

    /// Covenant: whether the attacker's bid wins.
    pub fn attacker_wins(&self) -> Option<bool> {
        Some(self.outcome.covenant()?.winner().ok()? == Role::Attacker)
    }

    /// Each step behind the results.
    pub fn working(&self) -> Vec<WorkingStep> {
        let step = |step: rules::Step| WorkingStep {
            reason: text::reason(&step.reason, self.outcome.names()),
            value: step.value.to_string(),
            origin: step.rule.map(rules::Rule::origin),
        };
        self.outcome.steps(self.odds()).into_iter().map(step).collect()
    }

    /// One sentence to read out. Its words may change in any release.
    pub fn sentence(&self) -> String {
        text::sentence(&self.outcome, self.odds())
    }

    fn odds(&self) -> Known<&Odds> {
        self.odds.as_deref().map_err(|why| *why)
    }
}
