//! Which screen is open, what is typed on it, and whose rules it is shown under. The app keeps a
//! [`Route`] and the address bar in step.

mod entry;

use std::sync::Arc;

use entry::HistoryEntry;

use crate::attack::AttackForm;
use crate::campaign::Campaign;
use crate::formats::link::{self, Errors, Link, Param, Params, Screen, share};
use crate::notation::Named;
use crate::rules::{ActiveRules, House, RawFields, Rule, RuleSet};
use crate::sizing::SizeForm;

/// What a link lends in place of the viewer's own terms. It lasts only while that link is open.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum LinkRules {
    #[default]
    Nothing,
    RuleSet(RuleSet),
    /// The rule set and house rules that these name, with the default for any that they do not.
    ActiveRules(Params),
}

/// What each screen has on it.
#[derive(Clone, Debug, PartialEq)]
struct Forms {
    attack: AttackForm,
    size: SizeForm,
    chart: Params,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub screen: Screen,
    pub attack: AttackForm,
    pub size: SizeForm,
    /// What any other screen shows.
    pub params: Params,
    pub link_rules: LinkRules,
    /// The address was a shared link that had lost its end.
    pub cut_off: bool,
    /// What the screens last showed under the viewer's own terms, for their tabs to return to.
    own: Forms,
}

impl Default for Route {
    fn default() -> Self {
        let (attack, size) = (AttackForm::example(), SizeForm::default());
        Self {
            screen: Screen::default(),
            own: Forms { attack: attack.clone(), size: size.clone(), chart: Params::default() },
            attack,
            size,
            params: Params::default(),
            link_rules: LinkRules::Nothing,
            cut_off: false,
        }
    }
}

impl Route {
    /// The route after this one to a screen, as it was last left.
    pub fn to(&self, screen: Screen) -> Self {
        let mut own = self.own.clone();
        match self.screen {
            _ if self.link_rules != LinkRules::Nothing => {}
            Screen::Attack => own.attack = self.attack.clone(),
            Screen::Size => own.size = self.size.clone(),
            Screen::Chart => own.chart = self.params.clone(),
            Screen::Fight | Screen::Units | Screen::Rules | Screen::Print => {}
        }
        Self {
            screen,
            attack: own.attack.clone(),
            size: own.size.clone(),
            params: if screen == Screen::Chart { own.chart.clone() } else { Params::default() },
            link_rules: LinkRules::Nothing,
            cut_off: false,
            own,
        }
    }

    /// As [`Self::to`], for a button that carries a question on to another screen. A link's terms go
    /// with it, except to the screens that change what is saved.
    pub fn onward(&self, screen: Screen, params: Params) -> Self {
        let link_rules =
            if can_borrow(screen) { self.link_rules.clone() } else { LinkRules::Nothing };
        Self { params, link_rules, ..self.to(screen) }
    }

    /// The route after this one to an address. `entry` is the state that the app left in that
    /// history entry, if it has been there before. `home` is where a bare address leads.
    pub fn open(&self, address: &str, entry: Option<&str>, home: Screen) -> Self {
        let Link { screen, mut params } = Link::parse_or(address, home);
        let mut route = self.to(screen);
        if share::is_cut_off(&params) {
            return Self { cut_off: true, ..route };
        }
        params.remove(&[Param::Shared, Param::End]);
        if !params.is_empty() {
            route.visit(params);
        }
        if let Some(entry) = entry.and_then(HistoryEntry::read) {
            entry.restore(&mut route);
        }
        route
    }

    fn visit(&mut self, params: Params) {
        let mut named = params.clone();
        named.retain(&link::is_terms_key);
        // Rules and Print show the viewer's own tables and units, unless the link brings a house.
        let only_rule_set =
            !link::names_house_rules(&named) && link::read_terms(&named).1.is_empty();
        self.link_rules = match self.screen {
            screen if !can_borrow(screen) => LinkRules::Nothing,
            Screen::Rules | Screen::Print if only_rule_set => {
                named.value(Param::Rules).map_or(LinkRules::Nothing, LinkRules::RuleSet)
            }
            _ => LinkRules::ActiveRules(named),
        };
        match self.screen {
            Screen::Attack => self.attack = Link { screen: self.screen, params }.decode_attack().0,
            Screen::Size => {
                self.size = SizeForm { typed: link::decode_typed(&params), rolled_for: None }
            }
            _ => {
                self.params = params;
                self.params.retain(&|name| !link::is_terms_key(name));
            }
        }
    }

    /// The terms that the screen is shown under, and what was wrong with those that a link named.
    pub fn active_rules(
        &self,
        own_rules: RuleSet,
        own_house: &Arc<House>,
    ) -> (ActiveRules, Errors) {
        let (mut active_rules, errors) = match &self.link_rules {
            LinkRules::Nothing => (ActiveRules::new(own_rules, own_house.clone()), Errors::new()),
            LinkRules::RuleSet(rules) => {
                (ActiveRules::new(*rules, own_house.clone()), Errors::new())
            }
            LinkRules::ActiveRules(named) => link::read_terms(named),
        };
        // A rule of another rule set is shown among its own.
        if let Some(rule) = self.params.value::<Rule>(Param::Rule) {
            let mut candidates =
                [active_rules.rules].into_iter().chain(RuleSet::ALL.iter().copied());
            let has_rule = |rules: &RuleSet| rules.chapters().contains(&rule.chapter());
            active_rules.rules = candidates.find(has_rule).unwrap_or(active_rules.rules);
        }
        (active_rules, errors)
    }

    /// Follows the viewer's choice of a rule set, and keeps any house rules that are borrowed.
    pub fn choose_rules(&mut self, rules: RuleSet) {
        self.params.remove(&[Param::Rule]);
        match &mut self.link_rules {
            LinkRules::ActiveRules(named) => named.set(Param::Rules, &rules),
            link_rules => *link_rules = LinkRules::Nothing,
        }
    }

    /// Keeps what is on screen, but under the viewer's own house rules.
    pub fn use_own_house(&mut self) {
        if let LinkRules::ActiveRules(named) = &self.link_rules {
            self.link_rules = match self.screen {
                Screen::Rules => LinkRules::Nothing,
                _ => LinkRules::RuleSet(link::read_terms(named).0.rules),
            };
        }
    }

    /// The link that shows anyone what is on screen.
    pub fn link(&self, campaign: &Campaign, active_rules: &ActiveRules) -> Link {
        let screen = self.screen;
        let mut params = match screen {
            Screen::Attack => {
                Link::encode(screen, &*self.attack.attack(campaign, active_rules), active_rules)
                    .params
            }
            Screen::Size if self.size.typed == RawFields::default() => Params::default(),
            Screen::Size => {
                Link::encode(screen, &self.size.sizing(active_rules), active_rules).params
            }
            _ => self.params.clone(),
        };
        if screen == Screen::Chart && !params.is_empty() {
            link::write_terms(&mut params, active_rules, screen);
        }
        match &self.link_rules {
            LinkRules::Nothing => {}
            LinkRules::RuleSet(rules) => params.set(Param::Rules, rules),
            LinkRules::ActiveRules(named) => params.overlay(named),
        }
        Link { screen, params }
    }

    /// The link for the address bar. The opening example needs no parameters there.
    pub fn address(&self, campaign: &Campaign, active_rules: &ActiveRules) -> Link {
        let is_example =
            self.attack == AttackForm::example() && self.link_rules == LinkRules::Nothing;
        match self.screen {
            Screen::Attack if is_example => Link::default(),
            _ => self.link(campaign, active_rules),
        }
    }

    /// What the link cannot hold, for its history entry.
    pub fn entry(&self) -> String {
        HistoryEntry::of(self).text()
    }
}

/// Fight and Units change what is saved, so they always use the viewer's own terms.
fn can_borrow(screen: Screen) -> bool {
    !matches!(screen, Screen::Fight | Screen::Units)
}
