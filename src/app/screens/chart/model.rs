//! Who is on the chart and who is picked. All of it follows from the link and the campaign.

use std::sync::Arc;

use leptos::prelude::*;
use tall_order::Length;
use tall_order::chart::{Everyone, Lineup, Member, Picks, Sources};
use tall_order::formats::link::{Param, Params, decode_typed};
use tall_order::notation::{Flag, Named, optional};
use tall_order::rules::{Band, Field, Inputs, Role};
use tall_order::sizing::{SizeForm, Sizing};
use tall_order::text::chart::Nameplate;

use crate::app::platform::lasting::LastingMemo;
use crate::app::stores::{CampaignStore, Router, SettingsStore};

/// The members on show, and what is drawn for each. The three lists are in step.
#[derive(PartialEq)]
pub struct Shown {
    pub members: Arc<Vec<Arc<Member>>>,
    pub nameplates: Vec<Nameplate>,
    pub lineup: Lineup,
}

#[derive(Clone, Copy)]
pub struct ChartModel {
    router: Router,
    pub everyone: LastingMemo<Everyone>,
    pub sources: LastingMemo<Sources>,
    pub picks: LastingMemo<Picks>,
    /// Whether only the two picks are drawn.
    pub is_alone: LastingMemo<bool>,
    pub shown: LastingMemo<Shown>,
    /// The picks' places in the line-up.
    pub picked: LastingMemo<[Option<usize>; 2]>,
    pub bands: LastingMemo<Vec<Band>>,
    /// Each parameter at fault, and why.
    pub errors: LastingMemo<Vec<(&'static str, String)>>,
}

impl ChartModel {
    pub fn new() -> Self {
        let campaign = expect_context::<CampaignStore>();
        let router = expect_context::<Router>();
        let system = expect_context::<SettingsStore>().system;
        if router.route.with_untracked(|route| route.params == Params::default()) {
            router.set_param(Param::Show, &Sources::for_first_look().to_string());
        }
        // The view is written to the link all the time, and changes nothing here.
        let params = LastingMemo::new(move || {
            let mut params = router.route.with(|route| route.params.clone());
            params.remove(&[Param::Height, Param::At, Param::View]);
            params
        });
        let typed = LastingMemo::new(move || {
            SizeForm::from(decode_typed(&params.read())).sizing(&router.active_rules.read())
        });
        let everyone = LastingMemo::new(move || {
            let likeness = typed.read().resolve(&router.active_rules.read()).likeness.ok();
            campaign.fight(|campaign| Everyone::of(campaign, likeness))
        });
        let sources =
            LastingMemo::new(move || params.read().value(Param::Show).unwrap_or_default());
        let picks =
            LastingMemo::new(move || picks_in(&params.read(), &everyone.read(), &sources.read()));
        let is_alone = LastingMemo::new(move || {
            picks.read()[1].is_some() && params.read().value(Param::Alone) == Some(Flag(true))
        });
        let members = LastingMemo::new(move || {
            let sources = if is_alone.get() { Sources(Vec::new()) } else { sources.get() };
            everyone.read().lined_up(&sources, &picks.read())
        });
        let shown = LastingMemo::new(move || {
            let members = members.read();
            let rules = router.rules.get();
            let system = system.get();
            let nameplates =
                Vec::from_iter(members.iter().map(|member| Nameplate::of(member, rules, system)));
            let slots = nameplates.iter().zip(&*members).map(|(plate, member)| plate.slot(member));
            Shown { lineup: Lineup::new(slots.collect()), members, nameplates }
        });
        let picked = LastingMemo::new(move || {
            let place =
                |pick: Arc<Member>| members.read().iter().position(|member| member.is(&pick));
            picks.get().map(|pick| pick.and_then(place))
        });
        Self {
            router,
            everyone,
            sources,
            picks,
            is_alone,
            shown,
            picked,
            bands: LastingMemo::new(move || router.rules.get().bands()),
            errors: LastingMemo::new(move || errors_in(router, &typed.read())),
        }
    }

    pub fn role_of(self, index: usize) -> Option<Role> {
        Role::BOTH.into_iter().find(|role| self.picked.read()[*role as usize] == Some(index))
    }

    /// A name that the link picks and nothing has, as when it is one of the sender's own units.
    pub fn missing_pick(self) -> Option<String> {
        let names = [Param::Pick, Param::Versus].map(|param| self.router.param(param));
        let is_here = |name: &str| self.everyone.read().named(name, &self.sources.read()).is_some();
        names.into_iter().find(|name| !name.trim().is_empty() && !is_here(name))
    }

    pub fn set_picks(self, picks: Picks) {
        let everyone = self.everyone.read();
        let sources = self.sources.read();
        if picks[1].is_none() {
            self.set_alone(false);
        }
        for (param, pick) in [Param::Pick, Param::Versus].into_iter().zip(picks) {
            let key = pick.map(|member| everyone.key_of(&member, &sources));
            self.router.set_param(param, &key.unwrap_or_default());
        }
    }

    /// Picks a first figure, then a second. A third starts a new pair.
    pub fn pick(self, member: Arc<Member>) {
        match self.picks.get() {
            picks if picks.iter().flatten().any(|pick| pick.is(&member)) => {}
            [Some(first), None] => self.set_picks([Some(first), Some(member)]),
            _ => self.set_picks([Some(member), None]),
        }
    }

    /// Lets go of the picks, and of any length that came with the link.
    pub fn clear(self) {
        let is_typed = |name: &str| Field::with_key(name).is_some();
        self.router.route.update(|route| route.params.retain(&|name| !is_typed(name)));
        self.set_picks([None, None]);
    }

    pub fn set_alone(self, is_alone: bool) {
        self.router.set_param(Param::Alone, if is_alone { "1" } else { "" });
    }

    pub fn set_sources(self, sources: Sources) {
        let picks = self.picks.get();
        self.router.set_param(Param::Show, &sources.to_string());
        self.set_alone(false);
        // A name can mean another member once other sets are on show.
        self.set_picks(picks);
    }
}

fn picks_in(params: &Params, everyone: &Everyone, shown: &Sources) -> Picks {
    let named = |key: &str| everyone.named(key, shown);
    let first = named(params.text(Param::Pick)).or_else(|| named(Everyone::TYPED));
    match (first, named(params.text(Param::Versus))) {
        (Some(first), second) => [Some(first.clone()), second.filter(|second| !second.is(&first))],
        (None, only) => [only, None],
    }
}

fn errors_in(router: Router, typed: &Sizing) -> Vec<(&'static str, String)> {
    let own = [
        (Param::Height, optional::<Length>(&router.param(Param::Height)).err()),
        (Param::Show, optional::<Sources>(&router.param(Param::Show)).err()),
    ];
    let own = own.into_iter().filter_map(|(param, error)| Some((param.key(), error?.to_string())));
    let typed = typed.errors().into_iter().map(|(field, error)| (field.key(), error.to_string()));
    own.chain(typed).collect()
}
