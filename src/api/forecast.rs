//! Playing an encounter out, to say who wins.

use std::fmt::{self, Display};
use std::sync::Arc;

use super::{HouseRules, Unit};
use crate::campaign::MOST_FIGHTERS;
use crate::fight::{Entrant, FightState, Side};
use crate::forecast::{Aims, Effort, Simulation, Tally};
use crate::rules::ActiveRules;
use crate::text::forecast::no_forecast;
use crate::{Aim, Length, RuleSet, Verdict};

/// A party and its foes, all unhurt, under one of d00Lite's rule sets.
///
/// ```
/// use tall_order::{Encounter, RuleSet, Units};
///
/// let units = Units::library();
/// let knight = units.find("Knight").ok_or("no knight")?;
/// let goblin = units.find("Goblin").ok_or("no goblin")?;
/// let forecast = Encounter::new(RuleSet::default()).party(&knight, 4).foes(&goblin, 2).forecast()?;
/// assert!(forecast.win() > 0.9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Encounter {
    active_rules: ActiveRules,
    groups: Vec<(Side, Unit, usize)>,
    aims: Aims,
}

impl Encounter {
    /// An encounter with no one in it yet.
    pub fn new(rules: RuleSet) -> Self {
        let active_rules = ActiveRules::new(rules, Arc::default());
        Self { active_rules, groups: Vec::new(), aims: Aims::default() }
    }

    /// Plays it under a table's house rules.
    pub fn house_rules(mut self, house: &HouseRules) -> Self {
        self.active_rules.house = Arc::new(house.0.clone());
        self
    }

    /// Adds copies of a unit to the party. They share one roll for initiative.
    pub fn party(mut self, unit: &Unit, count: usize) -> Self {
        self.groups.push((Side::Party, unit.clone(), count));
        self
    }

    /// Adds copies of a unit to the foes. They share one roll for initiative.
    pub fn foes(mut self, unit: &Unit, count: usize) -> Self {
        self.groups.push((Side::Foes, unit.clone(), count));
        self
    }

    /// Adds bigger or smaller copies of a unit to the foes.
    pub fn resized_foes(self, unit: &Unit, count: usize, length: Length) -> Self {
        let copy = Unit(Arc::new(unit.0.resized_copy_under(self.active_rules.rules, length)));
        self.foes(&copy, count)
    }

    /// How each side picks its targets. Unless set, the party focuses and its foes spread.
    pub fn aims(mut self, party: Aim, foes: Aim) -> Self {
        self.aims = Aims { party, foes };
        self
    }

    /// Plays it 10,000 times, or fewer if it is very large, by the tactics in `docs/forecast.md`.
    /// The same encounter always gives the same figures.
    pub fn forecast(&self) -> Result<Forecast, ForecastError> {
        let mut entrants = Vec::new();
        for (side, unit, count) in &self.groups {
            if *count > MOST_FIGHTERS - entrants.len() {
                return Err(ForecastError(format!("The limit is {MOST_FIGHTERS} fighters.")));
            }
            Entrant::add_group(&mut entrants, *side, &unit.0, *count);
        }
        let fight = FightState::new(self.active_rules.clone(), entrants);
        match Simulation::new(&fight, self.aims, Effort::FULL) {
            Ok(simulation) => Ok(Forecast(simulation.finish())),
            Err(reason) => Err(ForecastError(no_forecast(&reason))),
        }
    }
}

/// Why an encounter cannot be played out: an empty side, too many fighters, a unit with no size,
/// or a game with no dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ForecastError(String);

impl Display for ForecastError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ForecastError {}

/// What happened over many fights. Chances run from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast(Tally);

impl Forecast {
    /// The word for it.
    pub fn verdict(&self) -> Verdict {
        self.0.verdict()
    }

    /// The chance that the party wins.
    pub fn win(&self) -> f64 {
        self.0.win()
    }

    /// The chance that both sides still stand after 20 rounds.
    pub fn undecided(&self) -> f64 {
        self.0.share(self.0.undecided)
    }

    /// The chance that at least one of the party falls.
    pub fn fall(&self) -> f64 {
        self.0.fall()
    }

    /// Each member's chance to fall, in the order that they were added.
    pub fn falls(&self) -> impl Iterator<Item = f64> {
        self.0.falls.iter().map(|(_, falls)| self.0.share(*falls))
    }

    /// The mean number of rounds.
    pub fn rounds(&self) -> f64 {
        self.0.mean_rounds()
    }

    /// How many fights were played.
    pub fn fights(&self) -> u32 {
        self.0.fights
    }

    /// How far out any of the chances may be, nineteen times in twenty.
    pub fn margin(&self) -> f64 {
        self.0.margin()
    }
}
