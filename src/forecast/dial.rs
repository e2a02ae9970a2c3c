//! A dial on one foe: the lengths or counts that it can be set to, and the scenario at each.

use serde::{Deserialize, Serialize};

use super::Scenario;
use crate::campaign::MOST_FIGHTERS;
use crate::notation::words::plain;
use crate::notation::{Length, System, approximate, named};

/// Lengths run this many doublings either way from the foe's own.
const DOUBLINGS: i32 = 3;
const STEPS_IN_A_DOUBLING: i32 = 16;

named! {
    pub enum Varied {
        Length = "length" "Length",
        Count = "count" "How many",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Setting {
    Length(Length),
    Count(usize),
}

impl Setting {
    /// Its place along the dial, where each doubling is one further.
    pub fn place(self) -> f64 {
        match self {
            Self::Length(length) => length.meters().log2(),
            Self::Count(count) => (count as f64).log2(),
        }
    }

    /// The one of `settings` that is nearest to a place.
    pub fn nearest(settings: &[Self], place: f64) -> Option<Self> {
        let distance = |setting: &Self| (setting.place() - place).abs();
        settings.iter().copied().min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dial {
    /// A place in the encounter's list.
    pub member: usize,
    pub varied: Varied,
    /// Lengths are round figures in this system.
    pub system: System,
}

impl Dial {
    /// Where it stands now.
    pub fn setting(self, scenario: &Scenario) -> Option<Setting> {
        let member = scenario.encounter.members.get(self.member)?;
        Some(match self.varied {
            Varied::Length => Setting::Length(scenario.unit(member.unit)?.sizes.length()),
            Varied::Count => Setting::Count(member.count),
        })
    }

    /// Everywhere that it can stand, in rising order.
    pub fn settings(self, scenario: &Scenario) -> Vec<Setting> {
        match self.setting(scenario) {
            Some(Setting::Length(own)) => self.lengths_around(own),
            Some(Setting::Count(own)) => {
                let present =
                    scenario.fight_state().map_or(MOST_FIGHTERS, |fight| fight.entrants().len());
                (1..=own + MOST_FIGHTERS.saturating_sub(present)).map(Setting::Count).collect()
            }
            None => Vec::new(),
        }
    }

    fn lengths_around(self, own: Length) -> Vec<Setting> {
        let mut settings = vec![Setting::Length(own)];
        let steps = DOUBLINGS * STEPS_IN_A_DOUBLING;
        for step in -steps..=steps {
            let meters = own.meters() * (f64::from(step) / f64::from(STEPS_IN_A_DOUBLING)).exp2();
            let unit = self.system.unit_for(meters);
            let count = plain(meters / approximate(unit.meters()), 2);
            if let Ok(length) = Length::read(&count, Some(unit))
                && (length.meters() / own.meters() - 1.0).abs() > 0.02
            {
                settings.push(Setting::Length(length));
            }
        }
        settings.sort_by(|one, other| one.place().total_cmp(&other.place()));
        settings.dedup_by_key(|setting| setting.place());
        settings
    }

    /// The scenario with the dial turned. A new length makes a copy, which is not saved.
    pub fn turned(self, scenario: &Scenario, setting: Setting) -> Scenario {
        let mut turned = scenario.clone();
        let Some(member) = scenario.encounter.members.get(self.member) else { return turned };
        match setting {
            Setting::Count(count) => turned.encounter.members[self.member].count = count,
            Setting::Length(length) => {
                if let Some(unit) = scenario.unit(member.unit)
                    && self.setting(scenario) != Some(setting)
                {
                    let copy = turned.add_unit(unit.resized_copy_under(scenario.rules, length));
                    turned.encounter.replace_units(|other| {
                        Some(if other == member { copy } else { other.unit })
                    });
                }
            }
        }
        turned
    }
}
