//! An action whose dice or bids are all in: what happened, and what it changed.

use super::{Action, AttackDetails, Purpose, name_of};
use crate::fight::FightState;
use crate::notation::Points;
use crate::rules::Relation;
use crate::rules::covenant::CovenantOutcome;
use crate::rules::d00::scale::ShownScale;
use crate::rules::d00::{Check, Roll};
use crate::rules::unit::Health;

#[derive(Clone, Debug, PartialEq)]
pub struct ActionResult {
    /// As the GM left it, so that Undo can put its dice back on the table.
    pub action: Action,
    /// The name of the fighter, or the group, that acted.
    pub actor: String,
    pub event: Event,
    pub effects: Vec<Effect>,
    pub host_changes: Vec<HostChange>,
    /// The name of a condition that it would have given, had the house table such a row.
    pub unknown_condition: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// One for each attacker and target.
    Attacks(Vec<AttackDetails>),
    /// An attack in Covenant.
    Bids(Box<CovenantOutcome>),
    /// A check in Covenant.
    Contest(Purpose, Box<CovenantOutcome>),
    Check {
        /// The name of an ability or a skill.
        checked: String,
        purpose: Purpose,
        against: Option<String>,
        /// One for each copy that made it.
        rolls: Vec<CheckRoll>,
    },
    Healing {
        /// The name of the healer's own action, if it is one.
        with: Option<String>,
        check: Option<CheckRoll>,
        /// One for each target, or none if the check failed.
        healed: Vec<Healed>,
    },
    /// A maneuver that needs no roll. The result's `host_changes` tell it all.
    Moved,
    Fall {
        dealt: Points,
        scale: ShownScale,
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

#[derive(Clone, Debug, PartialEq)]
pub struct Healed {
    pub target: String,
    pub rolled: Points,
    /// It stops at full health.
    pub amount: Points,
    pub scale: ShownScale,
}

/// What becomes of one fighter.
#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    pub name: String,
    pub before: Health,
    pub after: Health,
    /// The names of those that it gains.
    pub conditions: Vec<String>,
}

/// A relation that begins or ends.
#[derive(Clone, Debug, PartialEq)]
pub struct HostChange {
    pub name: String,
    pub host: String,
    pub relation: Relation,
    pub begins: bool,
    /// It is a climb that ends in a fall.
    pub falls: bool,
}

impl HostChange {
    /// Those between two states of one fight. A new host is all that is told of a change of hosts.
    pub fn between(before: &FightState, after: &FightState) -> Vec<Self> {
        let mut changes = Vec::new();
        for fighter in 0..after.entrants().len() {
            let (old, new) = (before.host_of(fighter), after.host_of(fighter));
            if old != new
                && let Some((host, relation)) = new.or(old)
            {
                changes.push(Self {
                    name: name_of(&[fighter], after),
                    host: name_of(&[host], after),
                    relation,
                    begins: new.is_some(),
                    falls: new.is_none()
                        && relation == Relation::Climbing
                        && after.fall_of(fighter).is_some(),
                });
            }
        }
        changes
    }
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
