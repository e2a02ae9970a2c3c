//! An attack's results by name, less those that depend on a bad value.

use std::fmt::Display;

use super::Param::{self, *};
use super::{AttackReading, Errors, Outcome};
use crate::notation::words::plain;
use crate::notation::{Exact, decimal};
use crate::rules::{RuleSet, covenant, d00};

pub(super) const FACTOR_INPUTS: &[Param] =
    &[Kind, AMagnitude, Magnitude, DMagnitude, Sized, SharedRoll];
pub(super) const DEFENSE_BID_INPUTS: &[Param] = &[Kind, DStance, DExtra];

pub(super) fn spoils_size_modifier(errors: &Errors, rules: RuleSet) -> bool {
    errors.any(&[Area])
        || (rules == RuleSet::Scale && (errors.under("near") || errors.under("far")))
}

pub(super) fn spoils_attack_bid(errors: &Errors) -> bool {
    errors.any(&[Kind, AStance, AExtra, DCover, Part]) || errors.under("aim.")
}

pub(super) fn spoils_damage_modifier(errors: &Errors, cover_changes_damage: bool) -> bool {
    errors.under("cover") || (cover_changes_damage && errors.any(&[DCover]))
}

/// Names and values, as `data-result` and `data-value` carry them.
#[derive(Default)]
pub(super) struct Results(pub Vec<(&'static str, String)>);

impl Results {
    pub fn add(&mut self, name: &'static str, value: &dyn Display) {
        self.0.push((name, value.to_string()));
    }

    pub fn add_some(&mut self, name: &'static str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.add(name, &value);
        }
    }

    pub fn add_exact(&mut self, name: &'static str, value: Exact) {
        self.add(name, &decimal(value, 20));
    }

    fn add_unless(&mut self, spoiled: bool, name: &'static str, value: &dyn Display) {
        self.add_some(name, (!spoiled).then_some(value));
    }
}

impl AttackReading {
    /// Every result but `drop-3`, which [`Self::three_attacks`] works out.
    pub fn results(&self) -> Vec<(&'static str, String)> {
        let mut results = Results::default();
        match &self.outcome {
            Some(Outcome::D00(answer, landed)) => {
                self.d00_results(answer, &mut results);
                results.add_some("damage", landed.damage);
            }
            Some(Outcome::Covenant(answer)) => self.covenant_results(answer, &mut results),
            None => {}
        }
        results.0
    }

    fn d00_results(&self, answer: &d00::Answer, results: &mut Results) {
        let (errors, size) = (&self.errors, &answer.size);
        results.add_unless(
            spoils_size_modifier(errors, self.rules),
            "attack-mod",
            &answer.attack_modifier,
        );
        results.add("defense-mod", &size.defense_modifier);
        results.add_some("stealth-mod", size.stealth_modifier);
        results.add_some("perception-mod", size.stealth_modifier);
        if !errors.any(FACTOR_INPUTS) {
            results.add_exact("factor", size.factor);
        }
        results.add_some("dice", size.pool.as_ref().filter(|_| !errors.any(&[Sized, SharedRoll])));
        if let Some(damage) = &answer.damage {
            results.add("min", &damage.min);
            results.add("max", &damage.max);
            results.add_some("mean", answer.odds.as_ref().map(|odds| plain(odds.mean, 13)));
            results.add_unless(errors.under("resist"), "worst", &damage.worst);
            results.add("best", &damage.best);
        }
        results.add_some("hit", answer.hit.as_ref().map(|hit| hit.check.chance()));
        results.add_some("drop-1", answer.drop_chance().map(|(chance, _)| chance));
    }

    fn covenant_results(&self, answer: &covenant::Answer, results: &mut Results) {
        let errors = &self.errors;
        results.add_unless(spoils_attack_bid(errors), "attack-mod", &answer.attack.advantages);
        results.add_unless(
            errors.any(DEFENSE_BID_INPUTS),
            "defense-mod",
            &answer.defense.advantages,
        );
        results.add("stealth-mod", &answer.stealth_modifier);
        let spoiled = spoils_damage_modifier(errors, self.cover_changes_damage);
        results.add_unless(spoiled, "damage-mod", &answer.damage_modifier);
        results.add_some("damage", answer.damage);
        results.add_some("a.cost", answer.attack.cost);
        results.add_some("d.cost", answer.defense.cost);
        let winner = |attacker_wins| if attacker_wins { "attacker" } else { "defender" };
        results.add_some("winner", answer.attacker_wins.map(winner));
    }
}
