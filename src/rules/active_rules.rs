//! The rule set and house rules that an answer is worked out under. A link can get them wrong.

use std::sync::Arc;

use super::house::{Disadvantages, Row, SubsizeRow};
use super::{Blocked, House, Known, RuleSet, Switch};

/// A part of the [`ActiveRules`] that results can depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesPart {
    RuleSet,
    Switch(Switch),
    Movs,
    CalledShots,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ActiveRules {
    pub rules: RuleSet,
    pub house: Arc<House>,
    /// These could not be read. They stand at their defaults, and block what depends on them.
    pub bad: Vec<RulesPart>,
    /// BP, armor and damage are shown and typed on the heroes' scale. No result depends on it.
    pub on_heroes_scale: bool,
}

impl ActiveRules {
    pub fn new(rules: RuleSet, house: Arc<House>) -> Self {
        Self { rules, house, bad: Vec::new(), on_heroes_scale: false }
    }

    pub fn require(&self, part: RulesPart) -> Known<()> {
        if self.bad.contains(&part) { Err(Blocked::BadRules(part)) } else { Ok(()) }
    }

    pub fn rule_set(&self) -> Known<RuleSet> {
        self.require(RulesPart::RuleSet).map(|()| self.rules)
    }

    /// Whether a house rule is on its second reading.
    pub fn is_switched(&self, switch: Switch) -> Known<bool> {
        self.require(RulesPart::Switch(switch)).map(|()| self.house.is_switched(switch))
    }

    pub fn movs(&self) -> Known<&[SubsizeRow]> {
        self.require(RulesPart::Movs).map(|()| &self.house.subsizes[..])
    }

    pub fn called_shots(&self) -> Known<&[Row<Disadvantages>]> {
        self.require(RulesPart::CalledShots).map(|()| &self.house.parts[..])
    }
}
