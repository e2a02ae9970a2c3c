//! What the Forecast screen shows, and where a change to it goes. A saved encounter is saved as it
//! changes, a link's sides stay in the link, and a length is only tried until the GM keeps it.

use leptos::prelude::*;
use tall_order::campaign::{Encounter, Id, Side, library};
use tall_order::forecast::{Aims, Dial, Question, Scenario, Setting, Topic, Varied};
use tall_order::formats::link::{self, Errors, Param, Params, Screen};
use tall_order::navigation::Route;
use tall_order::notation::Named;

use crate::app::platform::lasting::{Lasting, LastingMemo};
use crate::app::stores::{CampaignStore, Messages, Router, SettingsStore};

/// The value of `encounter` for one that is yet to be saved.
pub const NEW_ENCOUNTER: &str = "new";

pub fn encounter_params(id: Id) -> Params {
    Params::default().with(Param::Encounter, &id)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Saved(Id),
    /// These two are saved by their first change.
    New,
    Ready(usize),
    Link,
}

#[derive(Clone, Copy)]
pub struct ForecastModel {
    router: Router,
    messages: Messages,
    pub campaign: CampaignStore,
    pub source: LastingMemo<Source>,
    /// Apart from the scenarios, so that typing it asks no new question.
    pub name: LastingMemo<String>,
    pub errors: LastingMemo<Errors>,
    /// As it is saved or linked.
    pub kept: LastingMemo<Scenario>,
    /// With the dial's setting that is being tried.
    pub shown: LastingMemo<Scenario>,
    /// `None` while there is no foe, or only a played encounter's survivors.
    pub dial: LastingMemo<Option<Dial>>,
    /// The foe that the GM has put the dial on.
    dialed_unit: Lasting<Option<Id>>,
    pub varied: Lasting<Varied>,
    /// A foe's unit, and a setting for it.
    tried: Lasting<Option<(Id, Setting)>>,
}

impl ForecastModel {
    pub fn new() -> Self {
        let router = expect_context::<Router>();
        let campaign = expect_context::<CampaignStore>();
        let system = expect_context::<SettingsStore>().system;
        campaign.want_library();
        let source = LastingMemo::new(move || source_of(router, campaign));
        let read = LastingMemo::new(move || read_scenario(source.get(), router, campaign));
        let kept = LastingMemo::new(move || {
            let mut scenario = read.read().0.clone();
            scenario.encounter.name.clear();
            scenario
        });

        let dialed_unit = Lasting::default();
        let varied = Lasting::new(Varied::Length);
        let dial = LastingMemo::new(move || {
            if kept.read().encounter.has_casualties() {
                return None;
            }
            let member = foe_to_dial(&kept.read(), dialed_unit.get())?;
            Some(Dial { member, varied: varied.get(), system: system.get() })
        });
        let tried = Lasting::<Option<(Id, Setting)>>::default();
        let shown = LastingMemo::new(move || {
            let kept = kept.read();
            match (dial.get(), tried.get()) {
                (Some(dial), Some((unit, setting)))
                    if kept.encounter.members[dial.member].unit == unit =>
                {
                    dial.turned(&kept, setting)
                }
                _ => Scenario::clone(&kept),
            }
        });
        Self {
            router,
            messages: expect_context(),
            campaign,
            source,
            name: LastingMemo::new(move || read.read().0.encounter.name.clone()),
            errors: LastingMemo::new(move || read.read().1.clone()),
            kept,
            shown,
            dial,
            dialed_unit,
            varied,
            tried,
        }
    }

    /// A name that is unknown may yet be in the library.
    pub fn is_waiting_for_library(self) -> bool {
        let is_on_its_way = !self.campaign.has_library() && !self.campaign.has_library_failed();
        is_on_its_way && !self.errors.read().is_empty()
    }

    /// `None` while the link has a mistake in it.
    pub fn question(self, topic: Topic, scenario: LastingMemo<Scenario>) -> Option<Question> {
        let is_sound =
            self.errors.read().is_empty() && self.router.link_rule_errors.read().is_empty();
        is_sound.then(|| Question { scenario: scenario.get(), topic })
    }

    pub fn dialed_unit(self) -> Option<Id> {
        Some(self.kept.read().encounter.members[self.dial.get()?.member].unit)
    }

    pub fn put_dial_on(self, unit: Id, varied: Varied) {
        if self.is_trying() {
            self.messages.say("The setting that you tried was not kept.");
        }
        self.tried.set(None);
        self.dialed_unit.set(Some(unit));
        self.varied.set(varied);
    }

    pub fn try_setting(self, setting: Setting) {
        self.tried.set(self.dialed_unit().map(|unit| (unit, setting)));
    }

    pub fn is_trying(self) -> bool {
        *self.shown.read() != *self.kept.read()
    }

    /// What is on screen, under its name.
    pub fn named(self) -> Scenario {
        let mut scenario = self.shown.get();
        scenario.encounter.name = self.name.get();
        scenario
    }

    pub fn keep_setting(self) {
        if self.is_trying() {
            let member = self.dial.get().map(|dial| dial.member);
            self.store(self.named(), false);
            let kept = self.kept.read();
            let member = member.and_then(|member| kept.encounter.members.get(member));
            self.dialed_unit.set(member.map(|member| member.unit));
        }
        self.tried.set(None);
    }

    pub fn edit(self, is_typing: bool, edit: impl FnOnce(&mut Encounter)) {
        let mut scenario = self.kept.get();
        scenario.encounter.name = self.name.get();
        edit(&mut scenario.encounter);
        self.campaign.untracked(|campaign| scenario.fetch_units(campaign));
        self.store(scenario, is_typing);
    }

    fn store(self, scenario: Scenario, is_typing: bool) {
        match self.source.get() {
            Source::Saved(id) => {
                self.campaign.act(|change| {
                    let encounter = scenario.adopt_units(change)?;
                    if is_typing {
                        change.typed();
                    }
                    change.edit_encounter(id, &|saved| saved.clone_from(&encounter))
                });
            }
            Source::New | Source::Ready(_) => _ = self.save_as_encounter(&scenario),
            Source::Link => {
                let params =
                    self.campaign.untracked(|campaign| link::forecast::own(&scenario, campaign));
                self.router.route.update(|route| route.params = params);
            }
        }
    }

    /// Gives whether it was saved. The screen then shows the saved one.
    pub fn save_as_encounter(self, scenario: &Scenario) -> bool {
        let saved = self.campaign.act(|change| {
            let encounter = scenario.adopt_units(change)?;
            change.add_encounter(encounter)
        });
        let Some(id) = saved else { return false };
        let params = encounter_params(id);
        self.router.route.set(Route { screen: Screen::Forecast, params, ..Route::default() });
        self.set_aims(scenario.aims);
        true
    }

    pub fn set_aims(self, aims: Aims) {
        let usual = Aims::default();
        let party = if aims.party == usual.party { "" } else { aims.party.key() };
        let foes = if aims.foes == usual.foes { "" } else { aims.foes.key() };
        self.router.set_param(Param::PartyAim, party);
        self.router.set_param(Param::FoesAim, foes);
    }
}

fn source_of(router: Router, campaign: CampaignStore) -> Source {
    let params = router.route.with(|route| route.params.clone());
    if params.has(Param::Encounter) {
        // One that Undo has taken away is blank again.
        return match params.value(Param::Encounter) {
            Some(id) if campaign.fight(|campaign| campaign.encounter(id).is_some()) => {
                Source::Saved(id)
            }
            _ => Source::New,
        };
    }
    match params.value::<usize>(Param::Ready) {
        Some(number) if (1..=library::ready_encounters().len()).contains(&number) => {
            Source::Ready(number - 1)
        }
        _ => Source::Link,
    }
}

fn read_scenario(source: Source, router: Router, campaign: CampaignStore) -> (Scenario, Errors) {
    let params = router.route.with(|route| route.params.clone());
    let rules = router.active_rules.read();
    campaign.fight(|campaign| {
        let unnamed = format!("Encounter {}", campaign.encounters().len() + 1);
        let mut scenario = match source {
            Source::Saved(id) => {
                let encounter = campaign.encounter(id).cloned().unwrap_or_default();
                Scenario::of_encounter(&encounter, campaign, &rules)
            }
            Source::New => {
                let encounter = Encounter::new(unnamed, Vec::new());
                Scenario::of_encounter(&encounter, campaign, &rules)
            }
            Source::Ready(place) => {
                Scenario::of_ready(&library::ready_encounters()[place], campaign, &rules)
            }
            Source::Link => {
                let (mut scenario, errors) = link::forecast::read(&params, campaign, &rules);
                scenario.encounter.name = unnamed;
                return (scenario, errors);
            }
        };
        let (aims, errors) = link::forecast::read_aims(&params);
        scenario.aims = aims;
        (scenario, errors)
    })
}

/// The chosen foe's place in the encounter, or else the longest's.
fn foe_to_dial(scenario: &Scenario, chosen: Option<Id>) -> Option<usize> {
    let mut longest: Option<(usize, f64)> = None;
    for (place, member) in scenario.encounter.members.iter().enumerate() {
        let Some(unit) = scenario.unit(member.unit) else { continue };
        if member.side != Side::Foes {
            continue;
        }
        if chosen == Some(member.unit) {
            return Some(place);
        }
        let meters = unit.sizes.length().meters();
        if longest.is_none_or(|(_, most)| meters > most) {
            longest = Some((place, meters));
        }
    }
    longest.map(|(place, _)| place)
}
