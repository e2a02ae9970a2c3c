//! A unit has stats for each game, and rule sets of one game share them.

use super::conditions::Turns;
use super::d00::ResistedWith;
use super::unit::{State, Unit, Uses, Weapon, WeaponKind};
use super::{Reach, Value};
use crate::notation::Points;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    D00Lite,
    Covenant,
}

/// A weapon, spell or skill of either game, as a list shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct WeaponSummary {
    pub name: String,
    pub kind: WeaponKind,
    /// Or its healing.
    pub damage: Value,
    pub reach: Reach,
    /// `None` where no d00 is rolled.
    pub score: Option<i32>,
    pub area: bool,
    pub uses: Option<Uses>,
    pub resisted_with: ResistedWith,
    pub ignores_armor: bool,
    /// The name of a condition, and how long it lasts.
    pub gives: Option<(String, Option<Turns>)>,
}

impl WeaponSummary {
    /// Whatever a weapon still holds from when it was another kind is left out.
    fn new(weapon: &Weapon, damage: Value, score: Option<i32>, area: bool) -> Self {
        let kind = weapon.kind;
        let gives_condition = !weapon.gives.is_empty() && kind != WeaponKind::Skill;
        Self {
            name: weapon.name.clone(),
            kind,
            damage: if kind.has_amount() { damage } else { Value::Nothing },
            reach: weapon.reach,
            score,
            area,
            uses: weapon.uses,
            resisted_with: if kind.is_attack() { weapon.resisted_with } else { ResistedWith::Dex },
            ignores_armor: weapon.ignores_armor && kind == WeaponKind::Damage,
            gives: gives_condition.then(|| (weapon.gives.clone(), weapon.turns)),
        }
    }

    pub fn deals_damage(&self) -> bool {
        self.kind == WeaponKind::Damage
    }
}

impl Game {
    /// One of them always deals damage.
    pub fn weapons(self, unit: &Unit) -> Vec<WeaponSummary> {
        let mut summaries = Vec::new();
        match self {
            Self::D00Lite => {
                for weapon in unit.weapons().iter() {
                    let is_rolled = !weapon.needs_no_roll || weapon.kind == WeaponKind::Skill;
                    let score = is_rolled.then(|| unit.score_with(weapon));
                    let dice = Value::Dice(weapon.dice.clone());
                    summaries.push(WeaponSummary::new(
                        weapon,
                        dice,
                        score,
                        unit.covers_area(weapon),
                    ));
                }
            }
            Self::Covenant => {
                for weapon in unit.covenant_weapons().iter() {
                    let damage = Value::Number(weapon.damage.get().into());
                    summaries.push(WeaponSummary::new(&weapon.clone().into(), damage, None, false));
                }
            }
        }
        summaries
    }

    /// `place`, if the unit has a weapon there that deals damage. Otherwise the first that does.
    pub fn damaging_weapon(self, unit: &Unit, place: usize) -> usize {
        let weapons = self.weapons(unit);
        if weapons.get(place).is_some_and(WeaponSummary::deals_damage) {
            return place;
        }
        weapons.iter().position(WeaponSummary::deals_damage).unwrap_or(0)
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
