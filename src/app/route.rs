//! Keeps the address and the screen in step.
//!
//! An address that the app wrote carries the tab's own selection in its history entry. Any other
//! address with parameters is a *visit*: it is answered under the rules that it names, and touches
//! nothing of the viewer's.

use serde::{Deserialize, Serialize};
use tall_order::formats::link::{is_house_key, share, write_house};
use tall_order::play::Draft;

use super::browser::address;
use super::prelude::*;
use super::state::App;

/// What is chosen in this tab. It survives a reload, and no other tab sees it.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Selection {
    draft: Option<Draft>,
    /// What was last typed on each screen.
    params: Vec<Params>,
    unit: Option<Id>,
}

#[derive(Clone, Copy)]
pub struct Route {
    pub screen: Lasting<Screen>,
    /// Counts the addresses opened, so that each gets a fresh screen.
    pub serial: Lasting<u32>,
    /// The current screen's parameters. The attack screen's come from `draft`.
    pub params: Lasting<Params>,
    pub draft: Lasting<Draft>,
    /// The unit being edited.
    pub unit: Lasting<Option<Id>>,
    /// On a visit, the rule set and house rules that the link names.
    pub visit: Lasting<Option<Params>>,
    pub cut_off: Lasting<bool>,
    own: StoredValue<Selection>,
    /// The link as it was when opened. The address is left alone until this changes.
    opened: StoredValue<Option<Link>>,
}

impl Route {
    pub fn new() -> Self {
        Self {
            screen: Lasting::default(),
            serial: Lasting::default(),
            params: Lasting::default(),
            draft: Lasting::default(),
            unit: Lasting::default(),
            visit: Lasting::default(),
            cut_off: Lasting::default(),
            own: StoredValue::default(),
            opened: StoredValue::default(),
        }
    }

    pub fn text(&self, param: Param) -> String {
        self.params.read().text(param).into()
    }

    pub fn set(&self, param: Param, text: &str) {
        let typed = Params::default().with(param, &text);
        self.params.write().overlay(&typed);
    }
}

fn is_rule_key(name: &str) -> bool {
    name == Param::Rules.key() || is_house_key(name)
}

impl App {
    pub fn follow_address(&'static self) {
        self.open_address(true);
        window_event_listener(leptos::ev::popstate, |_| self.open_address(false));
    }

    /// Writes the address whenever what is on screen changes.
    pub fn write_address(&'static self) {
        let route = self.route;
        effect(move || {
            if let Some(mended) = self.table(|table| route.draft.read_untracked().mended(table)) {
                route.draft.set(mended);
            }
        });
        effect(move || {
            let (link, is_own) = (self.link(), route.visit.read().is_none());
            let mut own = route.own.write_value();
            own.unit = route.unit.get();
            if is_own && link.screen == Screen::Attack {
                own.draft = Some(route.draft.get());
            } else if is_own {
                own.params[link.screen as usize] = route.params.get();
            }
            let mut opened = route.opened.write_value();
            opened.take_if(|opened| *opened != link);
            let state = is_own.then(|| serde_json::to_string(&*own).ok()).flatten();
            address::replace(opened.is_none().then(|| link.to_string()), state);
        });
    }

    fn open_address(&self, at_start: bool) {
        let route = self.route;
        let (address, state) = address::read();
        let Link { screen, mut params } = Link::parse(&address);
        let cut_off = share::is_cut_off(&params);
        if cut_off {
            params = Params::default();
        }
        let restored: Option<Selection> = state.and_then(|state| serde_json::from_str(&state).ok());
        let is_visit = restored.is_none()
            && match screen {
                Screen::Units | Screen::Print => false,
                Screen::Rules => params.iter().any(|(name, _)| is_rule_key(name)),
                _ => !params.is_empty(),
            };
        let mut own = route.own.get_value();
        if let Some(restored) = restored.filter(|_| at_start) {
            route.unit.set(restored.unit);
            own = restored;
        }
        own.params.resize(Screen::ALL.len(), Params::default());

        let mut named_rules = params.clone();
        named_rules.retain(&is_rule_key);
        params.retain(&|name| !is_rule_key(name));
        params.remove(&[Param::Shared, Param::End]);
        let is_remembered =
            params.is_empty() && !is_visit && matches!(screen, Screen::Size | Screen::Chart);
        if is_remembered {
            params = own.params[screen as usize].clone();
        }
        let own_draft = || {
            let draft = own.draft.clone().unwrap_or_else(|| self.table(Draft::opening));
            self.table(|table| draft.mended(table)).unwrap_or(draft)
        };
        route.draft.set(if is_visit && screen == Screen::Attack {
            Draft::from_link(&params)
        } else {
            own_draft()
        });
        route.visit.set(is_visit.then_some(named_rules));
        route.params.set(params);
        route.screen.set(screen);
        route.cut_off.set(cut_off);
        route.serial.update(|serial| *serial += 1);
        route.own.set_value(own);
        // The attack that a bare address opens on needs no parameters.
        let is_bare = screen == Screen::Attack
            && !address.contains('?')
            && *route.draft.read_untracked() == self.table(Draft::opening);
        let is_stale = !is_visit && !is_bare;
        route.opened.set_value((!is_stale).then(|| self.link()));
        self.close();
    }

    /// The link for what is on screen.
    pub fn link(&self) -> Link {
        let screen = self.route.screen.get();
        let params = match screen {
            Screen::Attack => self.attack_params(&self.route.draft.read(), 0),
            Screen::Size | Screen::Chart
                if self.route.params.read().is_empty() && self.route.visit.read().is_none() =>
            {
                Params::default()
            }
            Screen::Size | Screen::Chart => self.with_rules(self.route.params.get(), screen),
            _ => {
                let mut params = self.route.params.get();
                params.overlay(&self.route.visit.get().unwrap_or_default());
                params
            }
        };
        Link { screen, params }
    }

    pub fn attack_params(&self, draft: &Draft, target: usize) -> Params {
        let params = self.table(|table| draft.params(table, self.rules.get(), target));
        self.with_rules(params, Screen::Attack)
    }

    /// Adds the rule set and house rules that the answer depends on.
    pub fn with_rules(&self, mut params: Params, screen: Screen) -> Params {
        let rules = self.rules.get();
        params.set_some(Param::Rules, (rules != RuleSet::Scale).then_some(rules));
        match &*self.route.visit.read() {
            Some(named) => params.overlay(named),
            None => write_house(&mut params, &self.house.read(), screen, rules),
        }
        params
    }

    pub fn choose_rules(&self, rules: RuleSet) {
        let before = self.rules.get();
        if rules != before {
            self.route.draft.write().change_rules(before, rules);
        }
        if let Some(named) = &mut *self.route.visit.write() {
            named.set(Param::Rules, &rules);
        }
        self.set_settings(|settings| settings.rules = rules);
    }

    /// Keeps what is on screen, but under the GM's own house rules.
    pub fn leave_visit(&self) {
        if self.route.visit.read_untracked().is_some() {
            let rules = self.rules.get();
            self.set_settings(|settings| settings.rules = rules);
            self.route.visit.set(None);
        }
    }

    /// Opens a screen with the GM's own selection.
    pub fn go(&self, screen: Screen, params: Params) {
        let own = serde_json::to_string(&*self.route.own.read_value()).ok();
        address::push(&Link { screen, params }.to_string(), own);
        self.open_address(false);
    }

    pub fn go_attack(&self, draft: Draft) {
        self.leave_visit();
        self.route.own.write_value().draft = Some(draft);
        self.go(Screen::Attack, Params::default());
    }

    /// Opens a pasted link as a visit.
    pub fn visit(&self, link: &Link) {
        address::push(&link.to_string(), None);
        self.open_address(false);
    }
}
