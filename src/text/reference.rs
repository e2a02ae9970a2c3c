//! Searching the rules reference.

use std::borrow::Cow;

use super::{Label, tables};
use crate::notation::{Named, System};
use crate::rules::{ActiveRules, Rule};
use crate::search::{self, Searchable};

/// A rule with all of its wording: its text, and each cell of its table.
#[derive(Clone, Debug, PartialEq)]
struct WordedRule {
    rule: Rule,
    wording: String,
}

impl Searchable for WordedRule {
    fn name(&self) -> Cow<'_, str> {
        self.rule.label().into()
    }

    fn notes(&self) -> &str {
        &self.wording
    }
}

/// The rules of one rule set. Working out their tables takes longer than a search, so it is kept.
#[derive(Clone, Debug, PartialEq)]
pub struct Reference(Vec<WordedRule>);

impl Reference {
    pub fn new(active_rules: &ActiveRules, system: System) -> Self {
        let chapters = active_rules.rules.chapters();
        let mut rules = Vec::new();
        for &rule in Rule::ALL.iter().filter(|rule| chapters.contains(&rule.chapter())) {
            let table = tables::for_rule(rule, active_rules, system).unwrap_or_default();
            let wording = format!("{} {}", rule.text(), table.concat().join(" "));
            rules.push(WordedRule { rule, wording });
        }
        Self(rules)
    }

    /// Best first. Blank text finds them all, in the order of the reference.
    pub fn find(&self, text: &str) -> Vec<Rule> {
        search::find(text, &self.0, |rule| *rule).into_iter().map(|found| found.rule).collect()
    }
}
