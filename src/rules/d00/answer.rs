//! Resolves a strike: the chance to hit, the damage, the odds, and the reasons for each.

mod landing;
mod prospect;
mod wording;

use std::sync::Arc;

pub use landing::{Landed, Rolls};
pub use prospect::{Odds, Prospect};

use super::check::action_penalty;
use super::damage::{Force, Formula};
use super::{Check, Resisted, SizeEffect, Strike, str_bonus};
use crate::notation::words::grouped;
use crate::notation::{Dice, Exact, Points};
use crate::odds::Harm;
use crate::rules::{House, Reach, Rule, Step, Switch, Value, Working};

#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    pub check: Check,
    pub working: Working,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Damage {
    /// The least and the most from a hit that is neither critical nor resisted.
    pub min: Points,
    pub max: Points,
    /// The least after an ordinary resistance, and the most from a critical.
    pub worst: Points,
    pub best: Points,
    pub working: Working,
    bonus: i128,
    formula: Formula,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub strike: Strike,
    pub size: SizeEffect,
    /// What size adds to the attack score, and why.
    pub attack_modifier: i128,
    pub attack_step: Step,
    pub hit: Option<Hit>,
    pub resistance: Option<Hit>,
    pub damage: Option<Damage>,
    /// Absent until its [`Prospect`] has been worked out.
    pub odds: Option<Arc<Odds>>,
    resisting_negates: bool,
}

pub fn resolve(strike: Strike, size: SizeEffect, house: &House) -> Answer {
    let (attack_modifier, attack_step) = match strike.area {
        true => {
            (0, Step::new(Rule::Area, "Size doesn’t hinder an area weapon", Value::Modifier(0)))
        }
        false => (size.attack_modifier, size.attack_step.clone()),
    };
    let mut answer = Answer {
        hit: hit(&strike, attack_modifier, &attack_step, house),
        resistance: resistance(&strike, size.defense_modifier, house),
        resisting_negates: house.is_switched(Switch::Resist),
        damage: None,
        odds: None,
        attack_modifier,
        attack_step,
        strike,
        size,
    };
    if let Some(pool) = answer.size.pool.as_ref().filter(|_| answer.strike.dice.is_some()) {
        answer.damage = Some(answer.damage_from(pool, house));
    }
    answer
}

fn hit(strike: &Strike, by_size: i128, size_step: &Step, house: &House) -> Option<Hit> {
    let base = strike.score.map(|score| score.get()).or(strike.skill.map(|skill| skill.score()))?;
    let mut working = Working::default();
    let label = match strike.skill.filter(|skill| skill.score() == base) {
        Some(skill) => format!("DEX {} ÷ 2, {}", skill.dex, skill.training()),
        None => "Attack score".into(),
    };
    working.record(Rule::Score, label, Value::Number(base.into()));
    working.0.push(size_step.clone());
    let action = format!("Action {} this turn", strike.action);
    let score = i128::from(base)
        + by_size
        + working.modify(Rule::Actions, action, action_penalty(strike.action))
        + working.modify(Rule::Check, "Other modifiers", strike.modifier.get().into());
    Some(conclude_check(working, score, "Hits", house))
}

fn resistance(strike: &Strike, by_size: i128, house: &House) -> Option<Hit> {
    let dex = i128::from(strike.defender_dex?.get());
    let mut working = Working::default();
    working.record(
        Rule::ResistCheck,
        format!("{}’s DEX", strike.names.defender),
        Value::Number(dex),
    );
    let action = format!("Action {} this turn", strike.defender_action);
    let score = dex
        + working.modify(Rule::RatioModifier, "Size", by_size)
        + working.modify(Rule::Actions, action, action_penalty(strike.defender_action));
    Some(conclude_check(working, score, "Resists", house))
}

fn conclude_check(mut working: Working, score: i128, verb: &str, house: &House) -> Hit {
    let check = Check::new(score, house);
    if score != check.highest.into() {
        let is_printed = verb == "Hits" && !house.is_switched(Switch::Sure);
        let rule = if is_printed { Rule::Sure } else { Rule::SureChecks };
        let label = format!("Sure rolls hold a score of {} to", grouped(&score));
        working.record(rule, label, Value::Number(check.highest.into()));
    }
    working.conclude(format!("{verb} on {}", check.rolls()), Value::Chance(check.chance()));
    Hit { check, working }
}

impl Answer {
    fn force(&self, critical: bool, resisted: Resisted) -> Force {
        Force::of(critical, resisted, self.resisting_negates)
    }

    fn damage_from(&self, pool: &Dice, house: &House) -> Damage {
        let Self { strike, size, .. } = self;
        let strength = strike.strength.filter(|_| strike.reach == Reach::Melee);
        let bonus = strength.map_or(0, |strength| str_bonus(strength, strike.hero, house));
        let formula =
            Formula::new(size.roll_factor, size.bonus_factor * bonus, strike.armor, size.rounding);
        let (least, most) = (pool.min(), pool.max());
        let (min, max) = (formula.dealt(least, Force::PLAIN), formula.dealt(most, Force::PLAIN));

        let mut working = Working::default();
        working.record(size.pool_rule, strike.names.weapon(), Value::Dice(pool.clone()));
        let scaled_together = size.bonus_factor == size.roll_factor;
        let bonus_label = format!("STR {} bonus", strength.unwrap_or_default());
        if scaled_together {
            working.modify(Rule::Bonus, &bonus_label, bonus);
        }
        if size.roll_factor != Exact::ONE || size.roll_reason.0 == Rule::Unsized {
            working.record(
                size.roll_reason.0,
                &size.roll_reason.1,
                Value::Factor(size.roll_factor),
            );
        }
        if !scaled_together && working.modify(Rule::Bonus, bonus_label, bonus) != 0 {
            working.record(
                size.bonus_reason.0,
                &size.bonus_reason.1,
                Value::Factor(size.bonus_factor),
            );
        }
        if strike.armor > Points::ZERO {
            let label = format!("{}’s armor", strike.names.defender);
            working.record(Rule::Armor, label, Value::Less(strike.armor));
        }
        if [least, least + 1, most]
            .iter()
            .any(|total| formula.is_rounded(most.min(*total), Force::PLAIN))
        {
            let (rule, label) = size.rounding.reason(min);
            working.record(rule, label, Value::Range(min, max));
        }
        working.conclude("Damage on a plain hit", Value::Range(min, max));

        Damage {
            min,
            max,
            worst: formula.dealt(least, self.force(false, Resisted::Yes)),
            best: formula.dealt(most, self.force(true, Resisted::No)),
            working,
            bonus,
            formula,
        }
    }

    /// The working for the hit, the resistance, the damage and the drop.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps =
            self.hit.as_ref().map_or(vec![self.attack_step.clone()], |hit| hit.working.0.clone());
        let resistance = self.resistance.iter().map(|resistance| &resistance.working);
        for working in resistance.chain(self.damage.iter().map(|damage| &damage.working)) {
            steps.extend_from_slice(&working.0);
        }
        steps.extend(self.drop_chance().map(|(_, step)| step));
        steps
    }

    /// The chance to hit, what a hit deals, and the BP that the defender has left.
    pub fn stakes(&self) -> Option<(f64, &Harm, Points)> {
        Some((self.hit.as_ref()?.check.chance(), &self.odds.as_ref()?.harm, self.strike.bp_left?))
    }

    /// The chance that this attack puts the defender down, with its working.
    pub fn drop_chance(&self) -> Option<(f64, Step)> {
        use crate::notation::words::percent;
        let (hit, harm, bp) = self.stakes()?;
        let enough = harm.at_least(bp);
        let (chance, label) = match bp {
            Points::ZERO => (1.0, "Drop: already down".into()),
            _ => (
                hit * enough,
                format!(
                    "Drop: {} hit × {} deal {} or more",
                    percent(hit),
                    percent(enough),
                    grouped(&bp)
                ),
            ),
        };
        Some((chance, Step { label, value: Value::Chance(chance), rule: None }))
    }
}
