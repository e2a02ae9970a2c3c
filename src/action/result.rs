//! An action whose dice or bids are all in: what happened, and what it changed.

use super::{Action, Purpose, TargetAttack};
use crate::notation::Points;
use crate::rules::covenant::CovenantOutcome;
use crate::rules::d00::{Ability, Check, Roll};
use crate::rules::unit::Health;

#[derive(Clone, Debug, PartialEq)]
pub struct ActionResult {
    /// As the GM left it, so that Undo can put its dice back on the table.
    pub action: Action,
    /// The name of the fighter, or the group, that acted.
    pub actor: String,
    pub event: Event,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// One for each attacker and target.
    Attacks(Vec<TargetAttack>),
    /// An attack in Covenant.
    Bids(Box<CovenantOutcome>),
    /// A check in Covenant.
    Contest(Purpose, Box<CovenantOutcome>),
    Check {
        ability: Ability,
        purpose: Purpose,
        against: Option<String>,
        /// One for each copy that made it.
        rolls: Vec<CheckRoll>,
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

#[derive(Clone, Debug, PartialEq)]
pub struct CheckRoll {
    pub name: String,
    pub roll: Roll,
    pub check: Check,
}

/// What becomes of one fighter.
#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    pub name: String,
    pub before: Health,
    pub after: Health,
    /// The name of a condition that it gains.
    pub condition: Option<String>,
}

impl ActionResult {
    /// All that its attacks deal, even past what the targets have left.
    pub fn damage(&self) -> Points {
        let mut damage = Points::ZERO;
        if let Event::Attacks(attacks) = &self.event {
            for attack in attacks {
                damage = damage + attack.damage().unwrap_or_default();
            }
        }
        damage
    }

    /// The effects on anyone's BP or Discipline.
    pub fn changes(&self) -> impl Iterator<Item = &Effect> {
        self.effects.iter().filter(|effect| effect.before != effect.after)
    }
}
