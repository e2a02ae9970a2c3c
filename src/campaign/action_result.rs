//! An action in a fight whose dice or bids are all in: what happened, and what it changes.

use std::ops::Add;

use super::Id;
use crate::notation::{Points, named};
use crate::rules::Names;
use crate::rules::covenant;
use crate::rules::d00::{Ability, Check, Roll, RollResult};
use crate::rules::unit::{Health, State};

named! {
    /// What a check is for.
    #[derive(Default)]
    pub enum Purpose {
        #[default]
        Plain = "plain" "Plain",
        Stealth = "stealth" "Stealth",
        Perception = "perception" "Perception",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ActionResult {
    /// The fighter, or the group, that acted.
    pub actor: String,
    pub event: Event,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// One for each attacker and target.
    Blows(Vec<(Names, RollResult)>),
    Bids(Box<covenant::CovenantOutcome>),
    Contest(Purpose, Box<covenant::CovenantOutcome>),
    Check {
        ability: Ability,
        purpose: Purpose,
        against: Option<String>,
        roll: Roll,
        check: Check,
    },
    /// `healed` stops at full health.
    Healing {
        target: String,
        rolled: Points,
        healed: Points,
    },
    Other {
        note: String,
    },
}

/// What becomes of one fighter.
#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    pub fighter: Id,
    pub name: String,
    pub before: Health,
    pub after: Health,
    /// The name of a condition that it gains.
    pub condition: Option<String>,
    pub state: State,
}

impl ActionResult {
    /// All that its blows deal, even past what the targets have left.
    pub fn damage(&self) -> Points {
        let Event::Blows(blows) = &self.event else { return Points::ZERO };
        blows.iter().filter_map(|(_, landed)| landed.damage().ok()).fold(Points::ZERO, Points::add)
    }

    /// The effects on anyone's BP or Discipline.
    pub fn changes(&self) -> impl Iterator<Item = &Effect> {
        self.effects.iter().filter(|effect| effect.before != effect.after)
    }
}
