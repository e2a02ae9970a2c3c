//! Keeps the engine's [`Location`] and the address bar in step.

use leptos::prelude::*;
use tall_order::campaign::{Campaign, CampaignId};
use tall_order::formats::link::{Errors, Link, Param, Params, Screen};
use tall_order::navigation::{Forms, Location, Route};
use tall_order::rules::{ActiveRules, RuleSet};

use super::{CampaignStore, SettingsStore};
use crate::app::platform::address::{self, HistoryMove};
use crate::app::platform::lasting::{Lasting, LastingMemo};
use crate::app::platform::page;

/// The value of `view` in a link to the players' view.
pub const PLAYERS_VIEW: &str = "players";

#[derive(Clone, Copy)]
pub struct Router {
    pub route: Lasting<Route>,
    /// Apart from the route, so that typing wakes nothing that reads only the route or the rules.
    pub forms: Lasting<Forms>,
    /// The screen, and a count of the addresses opened, so that each gets a fresh one.
    pub opened: Lasting<(Screen, u32)>,
    /// The rule set and house rules in force: a link's while one is open, or else the GM's.
    pub active_rules: LastingMemo<ActiveRules>,
    pub rules: LastingMemo<RuleSet>,
    /// What is wrong with the rules that a link names.
    pub link_rule_errors: LastingMemo<Errors>,
    /// How the app would write a link that was opened from outside. The address bar keeps the
    /// link as it was written until this changes.
    opened_link: StoredValue<Option<Link>>,
    campaign: CampaignStore,
}

impl Router {
    pub(super) fn new(campaign: CampaignStore, settings: SettingsStore) -> Self {
        let route = Lasting::<Route>::default();
        let rules_and_errors = LastingMemo::new(move || {
            route.with(|route| route.active_rules(settings.rules.get(), &campaign.house()))
        });
        let active_rules = LastingMemo::new(move || rules_and_errors.read().0.clone());
        Self {
            route,
            forms: Lasting::default(),
            opened: Lasting::default(),
            active_rules,
            rules: LastingMemo::new(move || active_rules.read().rules),
            link_rule_errors: LastingMemo::new(move || rules_and_errors.read().1.clone()),
            opened_link: StoredValue::new(None),
            campaign,
        }
    }

    /// Opens the address now, and each one that the browser goes to later.
    pub fn follow_address(self) {
        address::start();
        self.open_address();
        window_event_listener(leptos::ev::popstate, move |_| self.follow_step());
    }

    fn follow_step(self) {
        match (address::last_step(), page::top_dialog()) {
            (HistoryMove::Nowhere, _) => self.write_address(),
            (HistoryMove::Back | HistoryMove::BackToSpare, Some(dialog)) => {
                dialog.close();
                address::forward();
            }
            (HistoryMove::BackToSpare, None) => {
                address::accept_step();
                self.write_address();
                address::back();
            }
            (HistoryMove::Back | HistoryMove::Elsewhere, _) => {
                while let Some(dialog) = page::top_dialog() {
                    dialog.close();
                }
                address::accept_step();
                self.open_address();
            }
        }
    }

    /// Writes the address whenever what is on screen changes.
    pub fn keep_address(self) {
        Effect::new(move || {
            self.route.track();
            self.forms.track();
            self.active_rules.track();
            // The address spells out the stats of the units that are picked.
            self.campaign.units(|_| address::when_allowed(move || self.write_address()));
        });
    }

    fn location(self) -> Location {
        Location { route: self.route.get(), forms: self.forms.get() }
    }

    fn address(self) -> Link {
        self.campaign.units(|campaign| self.location().address(campaign, &self.active_rules.read()))
    }

    fn write_address(self) {
        let link = self.address();
        let entry = self.location().entry();
        if self.opened_link.read_value().as_ref() == Some(&link) {
            address::replace(None, entry);
        } else {
            self.opened_link.set_value(None);
            address::replace(Some(&link.to_string()), entry);
        }
    }

    fn open_address(self) {
        let fragment = address::fragment();
        let entry = address::state();
        if entry.is_none() {
            self.open_campaign_named_in(&fragment);
        }
        let is_fighting = self.campaign.untracked(Campaign::has_own_fight);
        let home = if is_fighting { Screen::Fight } else { Screen::Attack };
        self.show(self.location().open(&fragment, entry.as_deref(), home));
        if entry.is_none() && fragment.contains('?') {
            self.opened_link.set_value(Some(self.address()));
        }
    }

    /// The players' view in a second window must show the campaign of the GM's window.
    fn open_campaign_named_in(self, fragment: &str) {
        if let Ok(id) = Link::parse(fragment).params.text(Param::Campaign).parse() {
            self.campaign.switch_to(id);
        }
    }

    /// Starts the screen afresh whenever another campaign is opened.
    pub fn follow_campaign(self) {
        let start_afresh = move |id: &CampaignId, before: Option<&CampaignId>, _| {
            if before != Some(id) {
                self.show(self.location().in_another_campaign());
            }
        };
        Effect::watch(move || self.campaign.open_id.get(), start_afresh, false);
    }

    /// The players' view of the open campaign, for a second window.
    pub fn players_link(self) -> Link {
        let mut params = Params::default().with(Param::View, &PLAYERS_VIEW);
        if self.campaign.all_campaigns(Campaign::has_several) {
            params.set(Param::Campaign, &self.campaign.open_id.get());
        }
        Link { screen: Screen::Fight, params }
    }

    fn show(self, Location { route, forms }: Location) {
        self.opened.update(|(screen, count)| {
            *screen = route.screen;
            *count += 1;
        });
        self.route.set(route);
        self.forms.set(forms);
        self.opened_link.set_value(None);
    }

    /// Goes to a screen, with `params` as what it shows.
    pub fn go(self, screen: Screen, params: Params) {
        self.push(self.location().onward(screen, params));
    }

    /// Goes to a screen, after `prepare` has filled in its form.
    pub fn go_with(self, screen: Screen, prepare: impl FnOnce(&mut Forms)) {
        let mut next = self.location().onward(screen, Params::default());
        prepare(&mut next.forms);
        self.push(next);
    }

    fn push(self, next: Location) {
        self.write_address();
        self.show(next);
        address::push(&self.address().to_string(), Some(self.location().entry()));
    }

    /// Opens a pasted link, as the address bar would.
    pub fn visit(self, link: &Link) {
        self.write_address();
        address::push(&link.to_string(), None);
        self.open_address();
    }

    /// The link that shows anyone what is on screen.
    pub fn link(self) -> Link {
        self.campaign.units(|campaign| self.location().link(campaign, &self.active_rules.read()))
    }

    pub fn param(self, param: Param) -> String {
        self.route.with(|route| route.params.text(param).into())
    }

    /// Whether the table can see this screen, which must then show and offer nothing of the GM's.
    pub fn is_players_view(self) -> bool {
        self.opened.get().0 == Screen::Fight && self.param(Param::View) == PLAYERS_VIEW
    }

    /// An empty text removes it.
    pub fn set_param(self, param: Param, text: &str) {
        self.route.update(|route| route.params.overlay(&Params::default().with(param, &text)));
    }

    pub fn choose_rules(self, rules: RuleSet) {
        self.route.update(|route| route.choose_rules(rules));
        self.campaign.act(|change| change.set_rules(rules));
    }
}
