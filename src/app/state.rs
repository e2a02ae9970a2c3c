//! What the screens share: the table, the settings and the route, and how each is changed.

use std::sync::OnceLock;

use tall_order::campaign::{Campaign, Committed, History, Key, Refusal, Transaction};
use tall_order::formats::link::read_house;
use tall_order::formats::save::Settings;
use tall_order::notation::System;
use tall_order::rules::House;

use super::browser::{chance, store};
use super::prelude::*;
use super::route::Route;

static APP: OnceLock<App> = OnceLock::new();

pub fn app() -> &'static App {
    APP.get().expect("the app is installed before anything is drawn")
}

#[derive(Clone)]
pub struct Dialog {
    pub title: String,
    pub wide: bool,
    pub body: Arc<dyn Fn() -> Piece + Send + Sync>,
}

#[derive(Clone, PartialEq)]
pub struct Toast {
    pub text: String,
    pub offers_undo: bool,
}

pub struct App {
    pub history: Lasting<History>,
    pub settings: Lasting<Settings>,
    pub storage: Lasting<store::Status>,
    pub route: Route,
    /// The rule set and the house rules in force: a link's while one is open, or else the GM's.
    pub rules: Derived<RuleSet>,
    pub house: Derived<Arc<House>>,
    pub system: Derived<System>,
    pub dialog: Lasting<Option<Dialog>>,
    pub toast: Lasting<Option<Toast>>,
    /// What a screen reader hears next.
    pub announcement: Lasting<String>,
}

impl App {
    pub fn install() {
        let (history, route) = (Lasting::<History>::default(), Route::new());
        let settings = Lasting::<Settings>::default();
        let linked_rules = |link: &Params| link.value(Param::Rules).unwrap_or_default();
        APP.get_or_init(|| Self {
            history,
            settings,
            route,
            storage: Lasting::default(),
            rules: Derived::new(move || {
                route.visit.read().as_ref().map_or(settings.get().rules, linked_rules)
            }),
            house: Derived::new(move || match &*route.visit.read() {
                Some(link) => Arc::new(read_house(link).0),
                None => history.read().campaign.house().clone(),
            }),
            system: Derived::new(move || settings.get().system),
            dialog: Lasting::default(),
            toast: Lasting::default(),
            announcement: Lasting::default(),
        });
    }

    pub fn table<T>(&self, read: impl FnOnce(&Campaign) -> T) -> T {
        read(&self.history.read().campaign)
    }

    /// Runs a named action and saves it. A refusal is shown, and gives `None`.
    pub fn act<T>(&self, action: impl FnOnce(&mut Transaction) -> Result<T, Refusal>) -> Option<T> {
        let (mut action, mut output) = (Some(action), None);
        self.run(&mut |change| {
            output = action.take().map(|action| action(change)).transpose()?;
            Ok(())
        });
        output
    }

    fn run(&self, action: &mut dyn FnMut(&mut Transaction) -> Result<(), Refusal>) {
        let outcome = self.history.write().act(chance::clock(), action);
        match outcome {
            Ok(done) => self.save(&done),
            Err(refusal) => self.say(refusal.to_string()),
        }
    }

    fn save(&self, done: &Committed) {
        store::save(&done.keys);
        if !done.continued && done.keys.iter().any(|key| matches!(key, Key::Unit(_) | Key::House)) {
            self.set_settings(|settings| settings.changes = settings.changes.saturating_add(1));
            super::browser::page::ask_to_persist();
        }
        // A toast's Undo would now undo this action instead of its own.
        if self.toast.read_untracked().as_ref().is_some_and(|toast| toast.offers_undo) {
            self.toast.set(None);
        }
    }

    pub fn undo(&self) {
        let done = self.history.write().undo();
        self.report("Undid", done);
    }

    pub fn redo(&self) {
        let done = self.history.write().redo();
        self.report("Redid", done);
    }

    fn report(&self, verb: &str, done: Option<Committed>) {
        if let Some(done) = done {
            self.save(&done);
            let caveat =
                if done.partial { ", except what another tab has changed since" } else { "" };
            self.say(format!("{verb} {}{caveat}.", done.name));
        }
    }

    pub fn set_settings(&self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings.write());
        store::save_settings();
    }

    /// Changes the GM's own house rules, and leaves any link's behind.
    pub fn set_house(&self, name: &str, typed: bool, change: &dyn Fn(&mut House)) {
        let mut house = self.table(|table| House::clone(table.house()));
        change(&mut house);
        self.leave_visit();
        self.act(|action| if typed { action.typed() } else { action }.set_house(name, house));
    }

    pub fn say(&self, text: impl Into<String>) {
        self.toast.set(Some(Toast { text: text.into(), offers_undo: false }));
    }

    pub fn offer_undo(&self, text: impl Into<String>) {
        self.toast.set(Some(Toast { text: text.into(), offers_undo: true }));
    }

    pub fn open(&self, title: impl Into<String>, body: impl Fn() -> Piece + Send + Sync + 'static) {
        self.dialog.set(Some(Dialog { title: title.into(), wide: false, body: Arc::new(body) }));
    }

    pub fn open_wide(&self, title: &str, body: fn() -> Piece) {
        self.dialog.set(Some(Dialog { title: title.into(), wide: true, body: Arc::new(body) }));
    }

    pub fn close(&self) {
        self.dialog.set(None);
    }
}
