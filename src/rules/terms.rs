//! The rule set and house rules that an answer is worked out under. A link can get them wrong.

use std::sync::Arc;

use super::house::{Disadvantages, Row, SubsizeRow};
use super::{Blocked, House, Known, RuleSet, Switch};

/// A part of the [`Terms`] that results can depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    RuleSet,
    Switch(Switch),
    Movs,
    CalledShots,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terms {
    pub rules: RuleSet,
    pub house: Arc<House>,
    /// These could not be read. They stand at their defaults, and block what depends on them.
    pub bad: Vec<Term>,
}

impl Terms {
    pub fn new(rules: RuleSet, house: Arc<House>) -> Self {
        Self { rules, house, bad: Vec::new() }
    }

    pub fn require(&self, term: Term) -> Known<()> {
        if self.bad.contains(&term) { Err(Blocked::BadTerm(term)) } else { Ok(()) }
    }

    pub fn rule_set(&self) -> Known<RuleSet> {
        self.require(Term::RuleSet).map(|()| self.rules)
    }

    /// Whether a house rule is on its second reading.
    pub fn is_switched(&self, switch: Switch) -> Known<bool> {
        self.require(Term::Switch(switch)).map(|()| self.house.is_switched(switch))
    }

    pub fn movs(&self) -> Known<&[SubsizeRow]> {
        self.require(Term::Movs).map(|()| &self.house.subsizes[..])
    }

    pub fn called_shots(&self) -> Known<&[Row<Disadvantages>]> {
        self.require(Term::CalledShots).map(|()| &self.house.parts[..])
    }
}
