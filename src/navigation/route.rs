//! The open screen, its parameters, and whose rules it is shown under.

use std::sync::Arc;

use crate::formats::link::{self, Errors, Param, Params, Screen};
use crate::notation::Named;
use crate::rules::{ActiveRules, House, Rule, RuleSet};

/// The rules that a link puts in place of the viewer's own, for as long as it is open.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum LinkRules {
    #[default]
    Nothing,
    RuleSet(RuleSet),
    /// The rule set and house rules that these name, with the default for any that they do not.
    ActiveRules(Params),
}

impl LinkRules {
    pub(super) fn named_in(params: &Params, screen: Screen) -> Self {
        // An encounter is prepared for the viewer's own table.
        let is_encounter = params.has(Param::Encounter) || params.has(Param::Ready);
        if !takes_link_rules(screen) || (screen == Screen::Forecast && is_encounter) {
            return Self::Nothing;
        }
        let mut named = params.clone();
        named.retain(&link::is_rules_key);
        // Rules and Print show the viewer's own tables, unless the link brings house rules.
        let (_, errors) = link::read_rules(&named);
        let is_only_rule_set = !link::names_house_rules(&named) && errors.is_empty();
        if matches!(screen, Screen::Rules | Screen::Print) && is_only_rule_set {
            named.value(Param::Rules).map_or(Self::Nothing, Self::RuleSet)
        } else {
            Self::ActiveRules(named)
        }
    }
}

/// Fight and Units change what is saved, so they always use the viewer's own rules.
pub(super) fn takes_link_rules(screen: Screen) -> bool {
    !matches!(screen, Screen::Fight | Screen::Units)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    pub screen: Screen,
    /// What the screen shows. Attack and Size have forms instead.
    pub params: Params,
    pub link_rules: LinkRules,
    /// The address was a shared link that had lost its end.
    pub cut_off: bool,
}

impl Route {
    /// The rules that the screen is shown under, and what was wrong with those that a link named.
    pub fn active_rules(
        &self,
        own_rules: RuleSet,
        own_house: &Arc<House>,
    ) -> (ActiveRules, Errors) {
        let with_own_house = |rules| (ActiveRules::new(rules, own_house.clone()), Errors::new());
        let (mut active_rules, errors) = match &self.link_rules {
            LinkRules::Nothing => with_own_house(own_rules),
            LinkRules::RuleSet(rules) => with_own_house(*rules),
            LinkRules::ActiveRules(named) => link::read_rules(named),
        };
        // A rule of another rule set is shown among its own.
        if self.screen == Screen::Rules
            && let Some(rule) = self.params.value::<Rule>(Param::Rule)
        {
            let has_rule = |rules: &RuleSet| rules.chapters().contains(&rule.chapter());
            if !has_rule(&active_rules.rules)
                && let Some(rules) = RuleSet::ALL.iter().copied().find(has_rule)
            {
                active_rules.rules = rules;
            }
        }
        (active_rules, errors)
    }

    /// Follows the viewer's choice of a rule set, and keeps any house rules that a link named.
    pub fn choose_rules(&mut self, rules: RuleSet) {
        self.params.remove(&[Param::Rule]);
        if let LinkRules::ActiveRules(named) = &mut self.link_rules {
            named.set(Param::Rules, &rules);
        } else {
            self.link_rules = LinkRules::Nothing;
        }
    }

    /// Keeps what is on screen, but under the viewer's own house rules.
    pub fn use_own_house(&mut self) {
        if let LinkRules::ActiveRules(named) = &self.link_rules {
            self.link_rules = match self.screen {
                Screen::Rules => LinkRules::Nothing,
                _ => LinkRules::RuleSet(link::read_rules(named).0.rules),
            };
        }
    }
}
