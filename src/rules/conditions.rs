//! The house table of conditions, and the ones that a fighter bears.

use serde::{Deserialize, Serialize};

use super::House;
use crate::notation::{Points, Whole, is_default};

/// A row keeps its id when it is renamed, so fighters keep the condition.
pub type ConditionId = u32;
pub type ConditionModifier = Whole<-999, 999>;
pub type Turns = Whole<1, 999>;

/// Covenant has printed rules for these two, which it uses in place of their modifiers.
pub const PRONE: ConditionId = 1;
pub const BEHIND_COVER: ConditionId = 6;
/// Whoever is held bears this one.
pub const GRABBED: ConditionId = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    pub id: ConditionId,
    pub name: String,
    pub own_checks: ConditionModifier,
    pub attacks_on: ConditionModifier,
    pub resists: bool,
    pub takes_turns: bool,
}

impl Condition {
    pub fn new(id: ConditionId, name: &str, own_checks: i32, attacks_on: i32) -> Self {
        let (own_checks, attacks_on) = (Whole::clamped(own_checks), Whole::clamped(attacks_on));
        Self { id, name: name.into(), own_checks, attacks_on, resists: true, takes_turns: true }
    }

    pub fn defaults() -> Vec<Self> {
        vec![
            Self::new(PRONE, "Prone", -10, 10),
            Self::new(GRABBED, "Grabbed", -20, 10),
            Self::new(3, "Frightened", -10, 0),
            Self::new(4, "Blinded", -30, 20),
            Self { resists: false, takes_turns: false, ..Self::new(5, "Stunned", 0, 20) },
            Self::new(BEHIND_COVER, "Behind cover", 0, -20),
            Self::new(7, "Inspired", 10, 0),
            Self::new(8, "Dazed", -20, 0),
            Self::new(9, "Weakened", -10, 0),
            Self::new(10, "Slowed", -10, 10),
        ]
    }
}

/// A condition on a fighter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActiveCondition {
    pub condition: ConditionId,
    /// How many more of its bearer's turns it lasts. Unset, it lasts until removed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub turns: Option<Turns>,
}

/// What all of a fighter's conditions add up to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ConditionEffects {
    pub own_checks: i32,
    pub attacks_on: i32,
    resists: bool,
    takes_turns: bool,
}

impl ConditionEffects {
    pub fn of(conditions: &[ActiveCondition], is_held: bool, house: &House) -> Self {
        let borne = conditions.iter().map(|active| active.condition);
        let is_grabbed_by_hold = is_held && borne.clone().all(|id| id != GRABBED);
        let ids = borne.chain(is_grabbed_by_hold.then_some(GRABBED));
        let mut effects = Self { own_checks: 0, attacks_on: 0, resists: true, takes_turns: true };
        for row in ids.filter_map(|id| house.condition(id)) {
            effects.own_checks += row.own_checks.get();
            effects.attacks_on += row.attacks_on.get();
            effects.resists &= row.resists;
            effects.takes_turns &= row.takes_turns;
        }
        effects
    }

    /// Whether a fighter with this much left may try to resist a hit.
    pub fn lets_resist(self, left: Points) -> bool {
        self.resists && left.thousandths > 0
    }

    /// Whether a fighter with this much left takes its turns.
    pub fn lets_act(self, left: Points) -> bool {
        self.takes_turns && left.thousandths > 0
    }
}
