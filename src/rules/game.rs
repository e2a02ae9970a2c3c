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
                score: Some(unit.score_with(weapon)),
                area: unit.covers_area(weapon),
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

    /// BP or Discipline when unhurt.
    pub fn full(self, unit: &Unit, state: &State) -> Points {
        let (own, raised) = match self {
            Self::D00Lite => (state.full_bp, state.raised_bp),
            Self::Covenant => (state.full_discipline, state.raised_discipline),
        };
        own.unwrap_or_else(|| self.saved_full(unit)).max(raised.unwrap_or_default())
    }

    /// The unit's own BP or Discipline.
    fn saved_full(self, unit: &Unit) -> Points {
        match self {
            Self::D00Lite => unit.body_points(),
            Self::Covenant => Points::whole(unit.discipline().get().into()),
        }
    }

    /// Sets what a fighter has left. More than its full amount counts as full, but only until
    /// another amount is set, so that correcting a typo leaves no trace.
    pub fn set_left(self, unit: &Unit, state: &mut State, left: Points) {
        *self.raised_mut(state) = None;
        let full = self.full(unit, state);
        if left > full {
            *self.raised_mut(state) = Some(left);
        }
        *self.lost_mut(state) = full - left;
    }

    /// Sets a fighter's own full amount, or with `None` goes back to its unit's. One that is unhurt
    /// stays so, and any other keeps what it has left.
    pub fn set_full(self, unit: &Unit, state: &mut State, full: Option<Points>) {
        let left = self.full(unit, state) - self.lost(state);
        let is_hurt = self.lost(state) > Points::ZERO;
        *self.raised_mut(state) = None;
        *self.full_mut(state) = full.filter(|full| *full != self.saved_full(unit));
        if is_hurt {
            *self.lost_mut(state) = self.full(unit, state) - left;
        }
    }

    /// Ends an amount that was raised above full. The fighter keeps as much of it as fits.
    pub fn end_raise(self, unit: &Unit, state: &mut State) {
        let left = self.full(unit, state) - self.lost(state);
        if self.raised_mut(state).take().is_some() {
            *self.lost_mut(state) = self.full(unit, state) - left;
        }
    }

    fn full_mut(self, state: &mut State) -> &mut Option<Points> {
        match self {
            Self::D00Lite => &mut state.full_bp,
            Self::Covenant => &mut state.full_discipline,
        }
    }

    fn raised_mut(self, state: &mut State) -> &mut Option<Points> {
        match self {
            Self::D00Lite => &mut state.raised_bp,
            Self::Covenant => &mut state.raised_discipline,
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
