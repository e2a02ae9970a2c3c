//! Keeps the engine's [`Route`] and the address bar in step.

use leptos::prelude::*;
use tall_order::campaign::Campaign;
use tall_order::formats::link::{Errors, Link, Param, Params, Screen};
use tall_order::navigation::Route;
use tall_order::rules::{ActiveRules, RuleSet};

use super::{CampaignStore, SettingsStore};
use crate::app::platform::lasting::{Lasting, LastingMemo};
use crate::app::platform::{address, page};

#[derive(Clone, Copy)]
pub struct Router {
    pub route: Lasting<Route>,
    /// The screen, and a count of the addresses opened, so that each gets a fresh one.
    pub opened: Lasting<(Screen, u32)>,
    /// The rule set and house rules in force: a link's while one is open, or else the GM's.
    pub active_rules: LastingMemo<ActiveRules>,
    pub rules: LastingMemo<RuleSet>,
    /// What is wrong with the terms that a link names.
    pub term_errors: LastingMemo<Errors>,
    /// What a stranger's address came to. It is left as they wrote it until that changes.
    as_opened: StoredValue<Option<Link>>,
    campaign: CampaignStore,
    settings: SettingsStore,
}

impl Router {
    pub(super) fn new(campaign: CampaignStore, settings: SettingsStore) -> Self {
        let route = Lasting::<Route>::default();
        let read = LastingMemo::new(move || {
            route.with(|it| it.active_rules(settings.rules.get(), &campaign.house()))
        });
        let active_rules = LastingMemo::new(move || read.read().0.clone());
        Self {
            route,
            opened: Lasting::default(),
            active_rules,
            rules: LastingMemo::new(move || active_rules.read().rules),
            term_errors: LastingMemo::new(move || read.read().1.clone()),
            as_opened: StoredValue::new(None),
            campaign,
            settings,
        }
    }

    /// Opens the address now, and each one that the browser goes to later.
    pub fn follow_address(self) {
        self.open_address();
        window_event_listener(leptos::ev::popstate, move |_| {
            if address::came_off_spare_entry() {
                self.back_from_dialog()
            } else {
                self.open_address()
            }
        });
    }

    /// Back closes the dialog on top. If that was closed already, Back carries on.
    fn back_from_dialog(self) {
        self.write_address();
        let Some(dialog) = page::top_dialog() else { return address::back() };
        dialog.close();
        if page::top_dialog().is_some() {
            address::add_spare_entry();
        }
    }

    /// Writes the address whenever what is on screen changes.
    pub fn keep_address(self) {
        Effect::new(move || {
            self.route.track();
            self.active_rules.read();
            self.campaign.units(|_| ());
            address::when_allowed(move || self.write_address());
        });
    }

    fn address(self) -> Link {
        self.route
            .with(|route| self.campaign.units(|it| route.address(it, &self.active_rules.read())))
    }

    fn write_address(self) {
        let link = self.address();
        let mut as_opened = self.as_opened.write_value();
        as_opened.take_if(|opened| *opened != link);
        address::replace(
            as_opened.is_none().then(|| link.to_string()),
            self.route.with(Route::entry),
        );
    }

    fn open_address(self) {
        let (address, entry) = address::read();
        let is_fighting = self.campaign.untracked(Campaign::has_own_fight);
        let home = if is_fighting { Screen::Fight } else { Screen::Attack };
        self.show(self.route.with(|route| route.open(&address, entry.as_deref(), home)));
        let is_strangers = entry.is_none() && address.contains('?');
        self.as_opened.set_value(is_strangers.then(|| self.address()));
    }

    fn show(self, route: Route) {
        self.opened.update(|opened| *opened = (route.screen, opened.1 + 1));
        self.route.set(route);
        self.as_opened.set_value(None);
    }

    /// Goes to a screen, with `params` as what it shows.
    pub fn go(self, screen: Screen, params: Params) {
        self.go_with(screen, |route| route.params = params);
    }

    /// Goes to a screen, after `prepare` has filled in its form.
    pub fn go_with(self, screen: Screen, prepare: impl FnOnce(&mut Route)) {
        let mut next = self.route.with(|route| route.onward(screen, Params::default()));
        prepare(&mut next);
        self.push(next);
    }

    fn push(self, next: Route) {
        self.write_address();
        self.show(next);
        address::push(&self.address().to_string(), Some(self.route.with(Route::entry)));
    }

    /// Opens a pasted link, as the address bar would.
    pub fn visit(self, link: &Link) {
        address::push(&link.to_string(), None);
        self.open_address();
    }

    /// The link that shows anyone what is on screen.
    pub fn link(self) -> Link {
        self.route.with(|route| self.campaign.units(|it| route.link(it, &self.active_rules.read())))
    }

    pub fn param(self, param: Param) -> String {
        self.route.with(|route| route.params.text(param).into())
    }

    /// An empty text removes it.
    pub fn set_param(self, param: Param, text: &str) {
        self.route.update(|route| route.params.overlay(&Params::default().with(param, &text)));
    }

    pub fn choose_rules(self, rules: RuleSet) {
        self.route.update(|route| route.choose_rules(rules));
        self.settings.update(|settings| settings.rules = rules);
    }
}
