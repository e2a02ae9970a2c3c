//! What a hit can deal, and why it might deal nothing.

use super::formula::{Formula, HitMultiplier};
use super::scale::Scale;
use super::{DamageBreakdown, Factor, Scaling, SizeEffect, str_bonus};
use crate::notation::{Dice, Exact, Named, Points, power_of_ten};
use crate::odds::Totals;
use crate::rules::{ActiveRules, Known, Reason, Rule, Stat, Switch, Value, Warning, Working};

/// Past this, a total is not worth suggesting.
const LARGEST_ROLL_NEEDED: i128 = 1_000_000;

/// All that damage depends on, apart from size and the dice.
pub(super) struct DamageInputs {
    pub strength: Stat,
    pub is_melee: bool,
    pub is_hero: bool,
    pub is_area: bool,
    pub armor: Points,
    pub is_swarm: bool,
    pub ignores_armor: bool,
    pub finds_weak_spot: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Damage {
    /// The least and the most from a hit that is neither critical nor resisted.
    pub min: Points,
    pub max: Points,
    /// The most from a critical.
    pub best: Points,
    pub armor: Points,
    /// The STR bonus, before size.
    pub bonus: i128,
    /// A swarm takes half of it.
    pub halved: bool,
    pub working: Working,
    /// The dice to roll.
    pub pool: Dice,
    pub(super) scaling: Scaling,
    pub(super) formula: Formula,
}

impl Damage {
    pub(super) fn new(
        inputs: &DamageInputs,
        size: &SizeEffect,
        active_rules: &ActiveRules,
    ) -> Known<Self> {
        let strength = inputs.strength;
        let passes_armor = inputs.ignores_armor || inputs.finds_weak_spot;
        let armor = if passes_armor { Points::ZERO } else { inputs.armor };
        let scaling = size.scaling.clone()?;
        let everyone_rounds_down = active_rules.is_switched(Switch::Bonus)?;
        let bonus = if inputs.is_melee {
            str_bonus(strength, inputs.is_hero, everyone_rounds_down)
        } else {
            0
        };
        let halved = inputs.is_swarm && !inputs.is_area;
        let share = Exact::new(1, if halved { 2 } else { 1 });
        let rounding = scaling.rounding?;
        let formula = Formula::new(
            scaling.roll.by * share,
            scaling.bonus.by * bonus * share,
            armor,
            rounding,
        );
        let pool = size.pool.clone()?;
        let (least, most) = (pool.min(), pool.max());
        let (min, max) =
            (formula.dealt(least, HitMultiplier::PLAIN), formula.dealt(most, HitMultiplier::PLAIN));

        let mut working = Working::default();
        working.record(scaling.pool_rule, Reason::Weapon, Value::Dice(pool.clone()));
        record_scaling(&mut working, &scaling, Reason::StrBonus(strength), bonus);
        if halved {
            working.record(Rule::Swarm, Reason::Swarm, Value::Factor(share));
        }
        if armor > Points::ZERO {
            working.record(Rule::Armor, Reason::Armor, Value::Less(armor));
        } else if inputs.ignores_armor {
            working.record(Rule::Spells, Reason::IgnoresArmor, Value::Nothing);
        } else if inputs.armor > Points::ZERO {
            working.record(Rule::Climbing, Reason::WeakSpot, Value::Nothing);
        }
        let totals = [least, most.min(least + 1), most];
        if totals.iter().any(|total| formula.is_rounded(*total, HitMultiplier::PLAIN)) {
            let (rule, how) = rounding.reason(min);
            working.record(rule, Reason::Rounded(how), Value::Range(min, max));
        }
        working.conclude(Reason::PlainHit, Value::Range(min, max));

        let best = formula.dealt(most, HitMultiplier::CRITICAL);
        if inputs.finds_weak_spot {
            let range = Value::Range(formula.dealt(least, HitMultiplier::CRITICAL), best);
            working.record(Rule::Climbing, Reason::WeakSpotHit, range);
        }
        Ok(Self { min, max, best, armor, bonus, halved, working, pool, scaling, formula })
    }

    /// What a hit deals when the dice come to `total`.
    pub fn dealt(&self, total: i128, multiplier: HitMultiplier) -> Points {
        self.formula.dealt(total, multiplier)
    }

    /// The mean of a hit that is neither critical nor resisted. `totals` are those of its dice.
    pub fn mean(&self, totals: &Totals) -> f64 {
        let mut mean = 0.0;
        for (total, chance) in totals.iter() {
            mean += self.dealt(total, HitMultiplier::PLAIN).approximate() * chance;
        }
        mean
    }

    /// What size multiplies the weapon's own damage by.
    pub fn size_factor(&self) -> Exact {
        self.scaling.factor
    }

    /// The arithmetic of a hit whose dice come to `total`. `limit` is the most that it is to deal.
    pub fn breakdown(
        &self,
        total: i128,
        multiplier: HitMultiplier,
        limit: Option<Points>,
    ) -> DamageBreakdown {
        let total = total.max(0);
        let in_full = self.dealt(total, multiplier);
        DamageBreakdown {
            roll: (total, self.scaling.roll.by),
            bonus: (self.bonus, self.scaling.bonus.by),
            flat: if self.pool.terms().is_empty() || total == 0 { 0 } else { self.pool.flat },
            halved_by_swarm: self.halved,
            armor: self.armor,
            is_rounded: self.formula.is_rounded(total, multiplier),
            in_full,
            damage: limit.map_or(in_full, |limit| limit.min(in_full)),
        }
    }

    /// Where a plain hit deals nothing: why, and what would do harm.
    pub(super) fn warning(&self) -> Option<Warning> {
        if self.max > Points::ZERO {
            return None;
        }
        let critical_harms = self.best > Points::ZERO;
        let multiplier =
            if critical_harms { HitMultiplier::PLAIN } else { HitMultiplier::CRITICAL };
        Some(Warning::Harmless {
            critical_harms,
            best: self.formula.before_armor(self.pool.max(), multiplier),
            armor: self.armor,
            roll_needed: self.roll_needed(),
            magnitude_needed: self.magnitude_needed(),
        })
    }

    fn harms(&self, total: i128) -> bool {
        self.formula.dealt(total, HitMultiplier::PLAIN) > Points::ZERO
    }

    fn roll_needed(&self) -> Option<i128> {
        let (mut harmless, mut enough) = (0, LARGEST_ROLL_NEEDED);
        while enough - harmless > 1 {
            let middle = (harmless + enough) / 2;
            if self.harms(middle) {
                enough = middle;
            } else {
                harmless = middle;
            }
        }
        self.harms(enough).then_some(enough)
    }

    /// Each magnitude up is worth a roll ten times as high.
    fn magnitude_needed(&self) -> Option<Scale> {
        let own = self.scaling.magnitude?;
        let best_at = |scale: &Scale| self.pool.max() * power_of_ten(scale.above(own)).to_integer();
        Scale::ALL.iter().copied().find(|scale| *scale > own && self.harms(best_at(scale)))
    }
}

/// The STR bonus comes before the factor that it shares with the roll, or after with its own.
fn record_scaling(working: &mut Working, scaling: &Scaling, bonus_reason: Reason, bonus: i128) {
    let record = |working: &mut Working, factor: &Factor| {
        working.record(factor.rule, factor.reason.clone(), Value::Factor(factor.by));
    };
    let together = scaling.bonus.by == scaling.roll.by;
    if together {
        working.modify(Rule::Bonus, bonus_reason.clone(), bonus);
    }
    if scaling.roll.by != Exact::ONE || scaling.roll.rule == Rule::Unsized {
        record(working, &scaling.roll);
    }
    if !together && bonus != 0 {
        working.modify(Rule::Bonus, bonus_reason, bonus);
        record(working, &scaling.bonus);
    }
}
