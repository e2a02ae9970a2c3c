//! Which screen is open, what is typed on it, and whose rules it is shown under. The app keeps a
//! [`Location`] and the address bar in step.

mod entry;
mod route;

pub use route::{LinkRules, Route};

use crate::attack::AttackForm;
use crate::campaign::{Campaign, Id};
use crate::formats::link::{self, Link, Param, Params, Screen, share};
use crate::rules::{ActiveRules, RawFields};
use crate::sizing::SizeForm;
use entry::HistoryEntry;

/// What each screen has on it, which its tab returns to.
#[derive(Clone, Debug, PartialEq)]
pub struct Forms {
    pub attack: AttackForm,
    pub size: SizeForm,
    /// The unit last saved from the Size screen.
    pub saved_from_size: Option<Id>,
    /// As it was last left. While the chart is open, the route has its parameters.
    chart: Params,
}

impl Default for Forms {
    fn default() -> Self {
        Self {
            attack: AttackForm::example(),
            size: SizeForm::default(),
            saved_from_size: None,
            chart: Params::default(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Location {
    pub route: Route,
    pub forms: Forms,
}

impl Location {
    /// Where a screen's tab leads: to the screen as it was last left, under the viewer's own rules.
    pub fn to(&self, screen: Screen) -> Self {
        let mut forms = self.forms.clone();
        if self.route.screen == Screen::Chart {
            forms.chart = self.route.params.clone();
        }
        let params = if screen == Screen::Chart { forms.chart.clone() } else { Params::default() };
        Self { route: Route { screen, params, ..Route::default() }, forms }
    }

    /// As [`Self::to`], for a button that carries a question on to another screen. A link's rules
    /// go with it, except to the screens that change what is saved.
    pub fn onward(&self, screen: Screen, params: Params) -> Self {
        let mut next = self.to(screen);
        next.route.params = params;
        if route::takes_link_rules(screen) {
            next.route.link_rules = self.route.link_rules.clone();
        }
        next
    }

    /// Where switching campaigns leads: to the same screen, less whatever named the old one's
    /// things. The players' view stays the players' view.
    pub fn in_another_campaign(&self) -> Self {
        let is_forecast = self.route.screen == Screen::Forecast;
        let mut next = self.to(if is_forecast { Screen::Fight } else { self.route.screen });
        if self.route.params.has(Param::View) {
            next.route.params.set(Param::View, &self.route.params.text(Param::View));
        }
        next
    }

    /// Where an address leads. `entry` is the state that the app left in that history entry, if
    /// it has been there before. `home` is the screen for a bare address.
    pub fn open(&self, address: &str, entry: Option<&str>, home: Screen) -> Self {
        let Link { screen, mut params } = Link::parse_or(address, home);
        let mut next = self.to(screen);
        if share::is_cut_off(&params) {
            next.route.cut_off = true;
            return next;
        }
        params.remove(&[Param::Shared, Param::End, Param::Campaign]);
        let entry = entry.and_then(HistoryEntry::read);
        if !params.is_empty() || entry.is_some() {
            next.visit(params);
        }
        if let Some(entry) = entry {
            entry.restore(&mut next);
        }
        next
    }

    /// Shows what a link's parameters say, and nothing from before.
    fn visit(&mut self, mut params: Params) {
        let screen = self.route.screen;
        self.route.link_rules = LinkRules::named_in(&params, screen);
        match screen {
            Screen::Attack => self.forms.attack = Link { screen, params }.decode_attack().0,
            Screen::Size => {
                self.forms.size = SizeForm::from(link::decode_typed(&params));
                self.forms.saved_from_size = None;
            }
            _ => {
                params.retain(&|name| !link::is_rules_key(name));
                self.route.params = params;
            }
        }
    }

    /// The link that shows anyone what is on screen.
    pub fn link(&self, campaign: &Campaign, active_rules: &ActiveRules) -> Link {
        let Self { route, forms } = self;
        let screen = route.screen;
        let mut params = match screen {
            Screen::Attack => {
                let attack = forms.attack.attack(campaign, active_rules);
                Link::encode(screen, attack.as_inputs(), active_rules).params
            }
            Screen::Size if forms.size.typed == RawFields::default() => Params::default(),
            Screen::Size => {
                Link::encode(screen, &forms.size.sizing(active_rules), active_rules).params
            }
            _ => route.params.clone(),
        };
        let names_sides = params.has(Param::Party) || params.has(Param::Foes);
        if (screen == Screen::Chart && !params.is_empty())
            || (screen == Screen::Forecast && names_sides)
        {
            link::write_rules(&mut params, active_rules, screen);
        }
        match &route.link_rules {
            LinkRules::Nothing => {}
            LinkRules::RuleSet(rules) => params.set(Param::Rules, rules),
            LinkRules::ActiveRules(named) => params.overlay(named),
        }
        Link { screen, params }
    }

    /// The link for the address bar. The opening example needs no parameters there.
    pub fn address(&self, campaign: &Campaign, active_rules: &ActiveRules) -> Link {
        let is_example = self.route.screen == Screen::Attack
            && self.route.link_rules == LinkRules::Nothing
            && self.forms.attack == AttackForm::example();
        if is_example { Link::default() } else { self.link(campaign, active_rules) }
    }

    /// What the link cannot hold, for its history entry.
    pub fn entry(&self) -> String {
        HistoryEntry::of(self).text()
    }
}
