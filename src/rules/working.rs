//! The steps behind an answer. The code that applies a rule also records it.

use std::fmt;

use super::Rule;
use crate::notation::words::{grouped, percent, signed, span, times};
use crate::notation::{Dice, Exact, Points};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(i128),
    Modifier(i128),
    Factor(Exact),
    Dice(Dice),
    Less(Points),
    Range(Points, Points),
    Chance(f64),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Number(number) => grouped(number),
            Self::Modifier(modifier) => signed(*modifier),
            Self::Factor(factor) => times(*factor),
            Self::Dice(dice) => dice.to_string(),
            Self::Less(points) => format!("−{}", grouped(points)),
            Self::Range(low, high) => span(low, high),
            Self::Chance(chance) => percent(*chance),
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub label: String,
    pub value: Value,
    /// The rule applied, which has the origin. A total has none.
    pub rule: Option<Rule>,
}

impl Step {
    pub(super) fn new(rule: Rule, label: impl Into<String>, value: Value) -> Self {
        Self { label: label.into(), value, rule: Some(rule) }
    }
}

/// Steps in order. The last is the answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Working(pub Vec<Step>);

impl Working {
    pub(super) fn record(&mut self, rule: Rule, label: impl Into<String>, value: Value) {
        self.0.push(Step::new(rule, label, value));
    }

    /// Records a modifier unless it is zero, and hands it back for the sum.
    pub(super) fn modify(&mut self, rule: Rule, label: impl Into<String>, by: i128) -> i128 {
        if by != 0 {
            self.record(rule, label, Value::Modifier(by));
        }
        by
    }

    pub(super) fn conclude(&mut self, label: impl Into<String>, value: Value) {
        self.0.push(Step { label: label.into(), value, rule: None });
    }
}
