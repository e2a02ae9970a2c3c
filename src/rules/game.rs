//! A unit has stats for each game, and rule sets of one game share them.

use super::unit::{State, Unit, Uses};
use super::{Reach, Value};
use crate::notation::Points;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    D00Lite,
    Covenant,
}

/// A weapon of either game, as a list shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct WeaponSummary {
    pub name: String,
    pub damage: Value,
    pub reach: Reach,
    pub score: Option<i32>,
    pub area: bool,
    pub uses: Option<Uses>,
}

impl Game {
    /// Never empty.
    pub fn weapons(self, unit: &Unit) -> Vec<WeaponSummary> {
        match self {
            Self::D00Lite => Vec::from_iter(unit.weapons().iter().map(|weapon| WeaponSummary {
                name: weapon.name.clone(),
                damage: Value::Dice(weapon.dice.clone()),
                reach: weapon.reach,
                score: Some(weapon.score.map_or(unit.attack_score(), |score| score.get())),
                area: weapon.area || unit.swarm,
                uses: weapon.uses,
            })),
            Self::Covenant => {
                Vec::from_iter(unit.covenant_weapons().iter().map(|weapon| WeaponSummary {
                    name: weapon.name.clone(),
                    damage: Value::Number(weapon.damage.get().into()),
                    reach: weapon.reach,
                    score: None,
                    area: false,
                    uses: weapon.uses,
                }))
            }
        }
    }

    /// Whether fights are settled by dice, with initiative and counted actions.
    pub fn has_dice(self) -> bool {
        match self {
            Self::D00Lite => true,
            Self::Covenant => false,
        }
    }

    /// BP or Discipline when unhurt.
    pub fn full(self, unit: &Unit, state: &State) -> Points {
        match self {
            Self::D00Lite => state.full_bp.unwrap_or_else(|| unit.body_points()),
            Self::Covenant => {
                state.full_discipline.unwrap_or(Points::whole(unit.discipline().get().into()))
            }
        }
    }

    pub fn full_mut(self, state: &mut State) -> &mut Option<Points> {
        match self {
            Self::D00Lite => &mut state.full_bp,
            Self::Covenant => &mut state.full_discipline,
        }
    }

    pub fn lost(self, state: &State) -> Points {
        match self {
            Self::D00Lite => state.wounds,
            Self::Covenant => state.discipline_lost,
        }
    }

    pub fn lost_mut(self, state: &mut State) -> &mut Points {
        match self {
            Self::D00Lite => &mut state.wounds,
            Self::Covenant => &mut state.discipline_lost,
        }
    }
}
