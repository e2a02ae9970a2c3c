//! The one place in the rules that knows which rule sets there are. Each enum dereferences to its
//! rule set's own implementation, so other code calls a method and never asks which one it has.

use std::ops::{Deref, DerefMut};

use super::d00::{self, multiplier, scale};
use super::{ActiveRules, Attacking, Known, Resolved, Rules, covenant};
use crate::notation::named;

named! {
    /// A way to size things and to settle attacks between them.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum RuleSet {
        #[default]
        Scale = "scale" "Size scales",
        Multiplier = "multiplier" "Multipliers",
        Covenant = "covenant" "Covenant",
    }
}

#[doc(hidden)]
impl Deref for RuleSet {
    type Target = dyn Rules;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Scale => &scale::SizeScales,
            Self::Multiplier => &multiplier::Multipliers,
            Self::Covenant => &covenant::Covenant,
        }
    }
}

/// Everything that one attack depends on.
#[derive(Clone, Debug, PartialEq)]
pub enum AttackInputs {
    Scale(Box<scale::ScaleInputs>),
    Multiplier(Box<multiplier::MultiplierInputs>),
    Covenant(Box<covenant::CovenantInputs>),
}

impl AttackInputs {
    /// An attack with nothing filled in.
    pub fn new(rules: RuleSet) -> Self {
        match rules {
            RuleSet::Scale => Self::Scale(Box::default()),
            RuleSet::Multiplier => Self::Multiplier(Box::default()),
            RuleSet::Covenant => Self::Covenant(Box::default()),
        }
    }

    /// Blocked as a whole only by the rule set or by a side's size.
    pub fn resolve(&self, active_rules: &ActiveRules) -> Known<AttackOutcome> {
        active_rules.rule_set()?;
        Ok(match self {
            Self::Scale(attack) => AttackOutcome::D00(Box::new(attack.resolve(active_rules)?)),
            Self::Multiplier(attack) => AttackOutcome::D00(Box::new(attack.resolve(active_rules)?)),
            Self::Covenant(attack) => {
                AttackOutcome::Covenant(Box::new(attack.resolve(active_rules)?))
            }
        })
    }

    /// The dice and scores, where the attack has them.
    pub fn d00_inputs_mut(&mut self) -> Option<&mut d00::D00Inputs> {
        match self {
            Self::Scale(attack) => Some(&mut attack.d00),
            Self::Multiplier(attack) => Some(&mut attack.d00),
            Self::Covenant(_) => None,
        }
    }
}

impl Deref for AttackInputs {
    type Target = dyn Attacking;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Scale(attack) => &**attack,
            Self::Multiplier(attack) => &**attack,
            Self::Covenant(attack) => &**attack,
        }
    }
}

impl DerefMut for AttackInputs {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Scale(attack) => &mut **attack,
            Self::Multiplier(attack) => &mut **attack,
            Self::Covenant(attack) => &mut **attack,
        }
    }
}

/// What the rules make of an [`AttackInputs`].
#[derive(Clone, Debug, PartialEq)]
pub enum AttackOutcome {
    D00(Box<d00::D00Outcome>),
    Covenant(Box<covenant::CovenantOutcome>),
}

impl AttackOutcome {
    pub fn d00(&self) -> Option<&d00::D00Outcome> {
        match self {
            Self::D00(outcome) => Some(outcome),
            Self::Covenant(_) => None,
        }
    }

    pub fn covenant(&self) -> Option<&covenant::CovenantOutcome> {
        match self {
            Self::Covenant(outcome) => Some(outcome),
            Self::D00(_) => None,
        }
    }
}

impl Deref for AttackOutcome {
    type Target = dyn Resolved;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::D00(outcome) => &**outcome,
            Self::Covenant(outcome) => &**outcome,
        }
    }
}
