//! The part of a campaign that a forecast needs, as one value that can be sent to a worker.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Aims, NoForecast};
use crate::campaign::{Campaign, Encounter, Fight, Fighter, History, Id, Record, Refusal};
use crate::campaign::{Member, Side, Transaction, TransactionContext, Unit};
use crate::fight::FightState;
use crate::rules::unit::Withdrawal;
use crate::rules::{ActiveRules, House, RuleSet};

/// Units that the campaign does not have are numbered from here, far above any of its own.
const FIRST_UNSAVED_ID: Id = 1 << 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scenario {
    pub rules: RuleSet,
    house: House,
    units: BTreeMap<Id, Unit>,
    fighters: Vec<(Id, Fighter)>,
    fight: Fight,
    /// The fight is played on from where it stands, and there is no encounter.
    is_under_way: bool,
    pub encounter: Encounter,
    pub aims: Aims,
}

impl Scenario {
    /// With no one in it yet.
    pub fn new(active_rules: &ActiveRules) -> Self {
        let house = House::clone(&active_rules.house);
        Self { rules: active_rules.rules, house, ..Self::default() }
    }

    /// The campaign's fight, from here on.
    pub fn of_fight(campaign: &Campaign, active_rules: &ActiveRules) -> Self {
        Self { is_under_way: true, ..Self::new(active_rules).with_party(campaign) }
    }

    /// An encounter, against the campaign's party as it stands.
    pub fn of_encounter(
        encounter: &Encounter,
        campaign: &Campaign,
        active_rules: &ActiveRules,
    ) -> Self {
        let mut scenario = Self::new(active_rules).with_party(campaign);
        scenario.encounter = encounter.clone();
        scenario.fetch_units(campaign);
        scenario
    }

    /// A ready-made encounter, whose own party plays only if the campaign has none.
    pub fn of_ready(
        encounter: &Encounter,
        campaign: &Campaign,
        active_rules: &ActiveRules,
    ) -> Self {
        let mut scenario = Self::of_encounter(encounter, campaign, active_rules);
        scenario.give_way_to_party_of(campaign);
        scenario
    }

    /// Drops the encounter's own party, if the campaign has one.
    pub fn give_way_to_party_of(&mut self, campaign: &Campaign) {
        if campaign.fighters().any(|(_, fighter)| stays_in_party(fighter)) {
            self.encounter
                .replace_units(|member| (member.side != Side::Party).then_some(member.unit));
        }
    }

    /// Takes the fight too, since starting an encounter ends it and that decides who stays.
    pub fn with_party(mut self, campaign: &Campaign) -> Self {
        let is_waiting = campaign.is_fight_waiting();
        for (id, fighter) in campaign.fighters() {
            if is_waiting || campaign.unit(fighter.unit).is_some() {
                self.fighters.push((id, fighter.clone()));
            }
        }
        self.fight = Fight::clone(campaign.fight());
        self.fetch_units(campaign);
        self
    }

    /// Copies in each of the campaign's units that it names.
    pub fn fetch_units(&mut self, campaign: &Campaign) {
        let members = self.encounter.members.iter().map(|member| member.unit);
        for id in members.chain(self.fighters.iter().map(|(_, fighter)| fighter.unit)) {
            if let Some(unit) = campaign.unit(id) {
                self.units.entry(id).or_insert_with(|| Unit::clone(unit));
            }
        }
    }

    pub fn unit(&self, id: Id) -> Option<&Unit> {
        self.units.get(&id)
    }

    /// The same sides, but with the campaign's party listed in the encounter, and all who would
    /// arrive unhurt.
    pub fn with_party_listed(&self) -> Self {
        let mut listed = Encounter::default();
        for (_, fighter) in &self.fighters {
            if stays_in_party(fighter) && fighter.state.withdrawal != Some(Withdrawal::SittingOut) {
                listed.add(Member { unit: fighter.unit, count: 1, side: Side::Party });
            }
        }
        for member in &self.encounter.members {
            let count = self.encounter.arriving_count(member);
            if count == 0 {
                continue;
            }
            // Allies who are in the party already are not doubled.
            let is_same =
                |other: &&mut Member| (other.unit, other.side) == (member.unit, member.side);
            match listed.members.iter_mut().find(is_same) {
                Some(present) => present.count = present.count.max(count),
                None => listed.members.push(Member { count, ..*member }),
            }
        }
        Self { encounter: listed, fighters: Vec::new(), fight: Fight::default(), ..self.clone() }
    }

    /// Adds a unit that the campaign does not have, and gives its id.
    pub fn add_unit(&mut self, unit: Unit) -> Id {
        let last = self.units.keys().next_back().copied().unwrap_or(0);
        let id = last.saturating_add(1).max(FIRST_UNSAVED_ID);
        self.units.insert(id, unit);
        id
    }

    /// Saves those of its encounter's units that the campaign lacks, and gives the encounter with
    /// their new ids.
    pub fn adopt_units(&self, change: &mut Transaction) -> Result<Encounter, Refusal> {
        let mut adopted = BTreeMap::new();
        for member in &self.encounter.members {
            if change.campaign().unit(member.unit).is_none()
                && let Some(unit) = self.unit(member.unit)
            {
                adopted.insert(member.unit, change.adopt_unit(&Arc::new(unit.clone()))?);
            }
        }
        let mut encounter = self.encounter.clone();
        encounter.replace_units(|member| Some(*adopted.get(&member.unit).unwrap_or(&member.unit)));
        encounter.join_alike();
        Ok(encounter)
    }

    /// A campaign of its own, with nothing else in it.
    pub fn campaign(&self) -> Campaign {
        let mut campaign = Campaign::default();
        for (id, unit) in &self.units {
            campaign.put(Record::Unit(*id, Some(Arc::new(unit.clone()))));
        }
        for (id, fighter) in &self.fighters {
            campaign.put(Record::Fighter(*id, Some(Arc::new(fighter.clone()))));
        }
        campaign.put(Record::Fight(Arc::new(self.fight.clone())));
        campaign.put(Record::House(Arc::new(self.house.clone())));
        campaign
    }

    pub fn active_rules(&self) -> ActiveRules {
        ActiveRules::new(self.rules, Arc::new(self.house.clone()))
    }

    /// An encounter is started just as the app starts one, and then left to roll its initiative.
    pub fn fight_state(&self) -> Result<FightState, NoForecast> {
        if self.fighters.iter().any(|(_, fighter)| self.unit(fighter.unit).is_none()) {
            return Err(NoForecast::MissingUnits);
        }
        if self.is_under_way {
            return Ok(self.campaign().fight_state(self.rules));
        }
        let mut history = History::new(self.campaign());
        let context = TransactionContext {
            clock: 0,
            rules: self.rules,
            on_heroes_scale: false,
            die: &mut |_| 1,
            narrate: |_, _| None,
        };
        match history.act(context, &mut |change| change.start_fight(&self.encounter)) {
            Ok(_) => Ok(FightState::new(self.active_rules(), history.campaign.entrants())),
            Err(Refusal::TooManyFighters) => Err(NoForecast::TooManyFighters),
            Err(_) => Err(NoForecast::MissingUnits),
        }
    }
}

fn stays_in_party(fighter: &Fighter) -> bool {
    fighter.side == Side::Party && !fighter.guest
}
