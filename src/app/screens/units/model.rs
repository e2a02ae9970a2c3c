//! What the Units screen is showing. The search, the tag and the open unit are in the address.

use leptos::prelude::*;
use tall_order::campaign::{Id, RosterLine};
use tall_order::formats::link::{Param, Screen};

use crate::app::platform::lasting::LastingMemo;
use crate::app::platform::page;
use crate::app::stores::{CampaignStore, Router};

/// Whether the roster and the editor stand side by side.
pub fn is_wide() -> bool {
    page::matches_media("(min-width: 1000px)")
}

#[derive(Clone, Copy)]
pub struct RosterModel {
    pub lines: LastingMemo<Vec<RosterLine>>,
    /// A wide screen always has a unit open. A narrow one shows it only once it is chosen.
    pub open: LastingMemo<Option<Id>>,
    chosen: LastingMemo<Option<Id>>,
    pub is_selecting: RwSignal<bool>,
    pub selected: RwSignal<Vec<Id>>,
    pub is_importing: RwSignal<bool>,
    router: Router,
}

impl RosterModel {
    pub fn new() -> Self {
        let campaign = expect_context::<CampaignStore>();
        let router = expect_context::<Router>();
        campaign.want_library();
        let filter =
            LastingMemo::new(move || [Param::Find, Param::Tag].map(|param| router.param(param)));
        let lines = LastingMemo::new(move || {
            let [search, tag] = &*filter.read();
            campaign.units(|campaign| campaign.roster(search, tag))
        });
        let exists = move |id: &Id| campaign.units(|campaign| campaign.unit(*id).is_some());
        let chosen =
            LastingMemo::new(move || router.param(Param::Unit).parse().ok().filter(exists));
        let last_open = StoredValue::new(None);
        let open = LastingMemo::new(move || {
            let first = || units_in(&lines.read()).next();
            let open = chosen.get().or(last_open.get_value().filter(exists)).or_else(first);
            last_open.set_value(open);
            open
        });
        let is_selecting = RwSignal::new(false);
        let selected = RwSignal::new(Vec::new());
        let is_importing = RwSignal::new(false);
        Self { lines, open, chosen, is_selecting, selected, is_importing, router }
    }

    pub fn is_editing(self) -> bool {
        self.chosen.read().is_some()
    }

    /// Whether a unit is selected or, while none are being selected, is the open one.
    pub fn is_marked(self, id: Id) -> bool {
        if self.is_selecting.get() {
            self.selected.read().contains(&id)
        } else {
            self.open.get() == Some(id)
        }
    }

    /// What a tap on a unit's line does.
    pub fn press(self, id: Id) {
        if !self.is_selecting.get() {
            self.show(Some(id));
        } else if self.is_marked(id) {
            self.selected.write().retain(|other| *other != id);
        } else {
            self.selected.write().push(id);
        }
    }

    /// On a narrow screen the editor is a page of its own, so Back returns to the roster.
    pub fn show(self, id: Option<Id>) {
        let text = tall_order::notation::text_of(id);
        if is_wide() {
            return self.router.set_param(Param::Unit, &text);
        }
        let mut params = self.router.route.with_untracked(|route| route.params.clone());
        params.remove(&[Param::Unit]);
        params.set_some(Param::Unit, id);
        self.router.go(Screen::Units, params);
    }

    /// Clears whatever would hide a unit that has just been made.
    pub fn clear_search(self) {
        self.router.set_param(Param::Find, "");
    }

    pub fn clear_filter(self) {
        self.clear_search();
        self.router.set_param(Param::Tag, "");
    }

    pub fn stop_selecting(self) {
        self.is_selecting.set(false);
        self.selected.set(Vec::new());
    }
}

pub fn units_in(lines: &[RosterLine]) -> impl Iterator<Item = Id> {
    lines.iter().filter_map(|line| if let RosterLine::Unit(id) = line { Some(*id) } else { None })
}
