//! The state kept in a history entry, so that Back and a reload return to what was shown.
//!
//! The address alone would open as anyone's link does, with units typed in and not picked.

use serde::{Deserialize, Serialize};

use super::{LinkRules, Location};
use crate::attack::AttackForm;
use crate::campaign::Id;
use crate::formats::link::{Params, Screen, decode_typed, encode_typed};
use crate::formats::save::to_json;
use crate::notation::Dice;
use crate::rules::RuleSet;
use crate::rules::d00::scale::Size;

#[derive(Serialize, Deserialize)]
pub(super) struct HistoryEntry {
    link_rule_set: Option<RuleSet>,
    link_rules: Option<Params>,
    /// What is typed on the open screen.
    typed: Params,

    rules: RuleSet,
    attacker: Option<Id>,
    defender: Option<Id>,
    weapon: usize,
    reversed: Params,
    reversed_weapon: usize,
    rolled_dice: Option<Dice>,

    rolled_for: Option<Size>,
    saved_from_size: Option<Id>,
}

impl HistoryEntry {
    pub fn of(Location { route, forms }: &Location) -> Self {
        let (link_rule_set, link_rules) = match &route.link_rules {
            LinkRules::Nothing => (None, None),
            LinkRules::RuleSet(rules) => (Some(*rules), None),
            LinkRules::ActiveRules(named) => (None, Some(named.clone())),
        };
        let attack = &forms.attack;
        let typed = if route.screen == Screen::Size { &forms.size.typed } else { &attack.typed };
        Self {
            link_rule_set,
            link_rules,
            typed: encode_typed(typed),
            rules: attack.rules,
            attacker: attack.attacker,
            defender: attack.defender,
            weapon: attack.weapon,
            reversed: encode_typed(&attack.reversed),
            reversed_weapon: attack.reversed_weapon,
            rolled_dice: attack.rolled_dice.clone(),
            rolled_for: forms.size.rolled_for,
            saved_from_size: forms.saved_from_size,
        }
    }

    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn text(&self) -> String {
        to_json(self)
    }

    /// Adds to a location that has been read from the entry's address.
    pub fn restore(self, Location { route, forms }: &mut Location) {
        route.link_rules = match (self.link_rules, self.link_rule_set) {
            (Some(named), _) => LinkRules::ActiveRules(named),
            (None, Some(rules)) => LinkRules::RuleSet(rules),
            (None, None) => LinkRules::Nothing,
        };
        let typed = decode_typed(&self.typed);
        if route.screen == Screen::Attack {
            let from_address = std::mem::take(&mut forms.attack);
            let form = AttackForm {
                rules: self.rules,
                attacker: self.attacker,
                defender: self.defender,
                weapon: self.weapon,
                typed,
                reversed: decode_typed(&self.reversed),
                reversed_weapon: self.reversed_weapon,
                rolled_dice: self.rolled_dice,
                ..AttackForm::default()
            };
            forms.attack =
                AttackForm { last_known: from_address.typed, ..form.under(from_address.rules) };
        } else if route.screen == Screen::Size {
            forms.size.typed = typed;
            forms.size.rolled_for = self.rolled_for;
            forms.saved_from_size = self.saved_from_size;
        }
    }
}
