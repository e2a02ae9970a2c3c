//! The state kept in a history entry, so that Back and a reload return to what was shown.
//!
//! The address alone would make the app's own link a stranger's, with units typed in and not picked.

use serde::{Deserialize, Serialize};

use super::{LinkRules, Route};
use crate::attack::AttackForm;
use crate::campaign::Id;
use crate::formats::link::{Params, Screen, decode_typed, encode_typed};
use crate::formats::save::to_json;
use crate::rules::RuleSet;
use crate::rules::d00::scale::Size;
use crate::sizing::SizeForm;

#[derive(Serialize, Deserialize)]
pub(super) struct HistoryEntry {
    borrowed_rules: Option<RuleSet>,
    borrowed_terms: Option<Params>,
    rules: RuleSet,
    attacker: Option<Id>,
    defender: Option<Id>,
    weapon: usize,
    typed: Params,
    rolled_for: Option<Size>,
}

impl HistoryEntry {
    pub fn of(route: &Route) -> Self {
        let AttackForm { rules, attacker, defender, weapon, .. } = route.attack;
        let (borrowed_rules, borrowed_terms) = match &route.link_rules {
            LinkRules::Nothing => (None, None),
            LinkRules::RuleSet(rules) => (Some(*rules), None),
            LinkRules::ActiveRules(named) => (None, Some(named.clone())),
        };
        let typed =
            if route.screen == Screen::Size { &route.size.typed } else { &route.attack.typed };
        let (typed, rolled_for) = (encode_typed(typed), route.size.rolled_for);
        Self {
            borrowed_rules,
            borrowed_terms,
            rules,
            attacker,
            defender,
            weapon,
            typed,
            rolled_for,
        }
    }

    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn text(&self) -> String {
        to_json(self)
    }

    pub fn restore(self, route: &mut Route) {
        let Self { rules, attacker, defender, weapon, rolled_for, .. } = self;
        let typed = decode_typed(&self.typed);
        let active_rules = self.borrowed_terms.map(LinkRules::ActiveRules);
        route.link_rules =
            active_rules.or(self.borrowed_rules.map(LinkRules::RuleSet)).unwrap_or_default();
        if route.screen == Screen::Attack {
            route.attack =
                AttackForm { rules, attacker, defender, weapon, typed, ..Default::default() };
        } else if route.screen == Screen::Size {
            route.size = SizeForm { typed, rolled_for };
        }
    }
}
