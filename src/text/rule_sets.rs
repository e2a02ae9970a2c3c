//! The words that differ with the rule set: its names, and the sentence for its attack.

use super::attack::drop_clause;
use super::{Label, damage_range, needed_roll, rolls, side_name};
use crate::notation::Points;
use crate::notation::words::{grouped, percent, signed, times};
use crate::rules::d00::{self, Odds};
use crate::rules::{AttackOutcome, Known, Names, Role, RuleSet, covenant};

pub struct RuleSetWords {
    pub name: &'static str,
    /// The name with its game's, for the menu.
    pub in_menu: &'static str,
    /// Which games it is for, and how it sizes things.
    pub about: &'static str,
}

pub fn rule_set(rules: RuleSet) -> RuleSetWords {
    match rules {
        RuleSet::Scale => RuleSetWords {
            name: "Size scales",
            in_menu: "d00Lite · size scales",
            about: "BareBones Fantasy, Covert Ops and kin. Eleven scales of nine steps: a human is 2.4.",
        },
        RuleSet::Multiplier => RuleSetWords {
            name: "Multipliers",
            in_menu: "d00Lite · multipliers",
            about: "The same games, by the optional method. A human is ×1.",
        },
        RuleSet::Covenant => RuleSetWords {
            name: "Covenant",
            in_menu: "Covenant",
            about: "Radio Free Covenant’s game of bids. Each size doubles: a human is 5.",
        },
    }
}

impl Label for RuleSet {
    fn label(self) -> &'static str {
        rule_set(self).name
    }
}

/// One sentence to read out or paste. It leaves out each clause that is blocked.
pub fn sentence(outcome: &AttackOutcome, odds: Known<&Odds>) -> String {
    match outcome {
        AttackOutcome::D00(outcome) => d00_sentence(outcome, odds),
        AttackOutcome::Covenant(outcome) => covenant_sentence(outcome),
    }
}

/// `Dragon’s Bite`, or the attacker alone where the weapon has no name.
pub(super) fn striker(names: &Names) -> String {
    let attacker = side_name(names, Role::Attacker);
    names.weapon.as_ref().map_or(attacker.into(), |weapon| format!("{attacker}’s {weapon}"))
}

fn d00_sentence(outcome: &d00::D00Outcome, odds: Known<&Odds>) -> String {
    let striker = striker(&outcome.names);
    let defender = side_name(&outcome.names, Role::Defender);
    let opening = match (outcome.hit().map(|hit| hit.check), outcome.size_to_hit()) {
        (Ok(check), _) if check.needs_no_roll => format!("{striker} hits {defender} with no roll"),
        (Ok(check), _) if check.is_hopeless() => {
            format!(
                "{striker} hits {defender} only on {} ({})",
                rolls(check),
                percent(check.chance())
            )
        }
        (Ok(check), _) => {
            let chance = percent(check.chance());
            format!("{striker} hits {defender} on {} ({chance})", needed_roll(check))
        }
        (Err(_), Ok(by_size)) if by_size != 0 => {
            format!("{striker} attacks {defender} at {}", signed(by_size))
        }
        (Err(_), _) => format!("{striker} attacks {defender}"),
    };
    let harm = match (outcome.damage(), outcome.factor) {
        (Ok(damage), _) if damage.best == Points::ZERO => return opening + ", but can do no harm.",
        (Ok(damage), _) if damage.max == Points::ZERO => ", does harm only on a critical".into(),
        (Ok(damage), _) => {
            let armor = if damage.armor > Points::ZERO { " after armor" } else { "" };
            format!(" for {}{armor}", damage_range(damage.min, damage.max, outcome.scale))
        }
        (Err(_), Ok(factor)) => format!(" with damage {}", times(factor)),
        (Err(_), Err(_)) => String::new(),
    };
    let ending = match odds.and_then(Odds::drop_in_one) {
        Ok(_) if outcome.bp_left == Ok(Points::ZERO) => format!("; {defender} is already down"),
        Ok(chance) => format!(", and {}", drop_clause(defender, chance, " in one blow")),
        Err(_) => String::new(),
    };
    format!("{opening}{harm}{ending}.")
}

pub(super) fn covenant_sentence(outcome: &covenant::CovenantOutcome) -> String {
    let striker = striker(&outcome.names);
    let [attacker, defender] = Role::BOTH.map(|role| side_name(&outcome.names, role));
    let damage = outcome.dealt().map(|dealt| format!(" for {} damage", grouped(&dealt)));
    let damage = damage.unwrap_or_default();
    let [attack, defense] = Role::BOTH.map(|role| outcome.bid(role));
    let costs = [attack, defense].map(|bid| bid.and_then(|bid| bid.cost()));
    match (outcome.winner(), costs, attack, defense) {
        (Ok(winner), [Ok(attack), Ok(defense)], ..) => {
            let (verb, damage) = winner.pick(("hits", damage.as_str()), ("misses", ""));
            format!(
                "{striker} {verb} {defender}{damage}; the bids cost {attacker} {attack} Discipline and {defender} {defense}."
            )
        }
        (.., Ok(attack), Ok(defense)) => {
            let [attack, defense] =
                [attack, defense].map(|bid| bid.rate.label().to_ascii_lowercase());
            format!(
                "{striker} attacks {defender}{damage}, bidding at {attack} cost against a defense at {defense} cost."
            )
        }
        _ => format!("{striker} attacks {defender}{damage}."),
    }
}
