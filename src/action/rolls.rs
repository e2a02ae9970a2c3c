//! The dice that are on the table for an action.

use serde::{Deserialize, Serialize};

use crate::fight::FighterId;
use crate::notation::Dice;
use crate::rules::d00::Roll;

/// One actor's dice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ActorRolls {
    pub actor: FighterId,
    pub d00: Option<Roll>,
    /// Each target that tried to resist, and its d00.
    resists: Vec<(FighterId, Roll)>,
    rolled: Option<RolledDice>,
}

/// Dice for damage or healing. They count only while these are still the dice called for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct RolledDice {
    dice: Dice,
    /// The sum of the faces of each term.
    sums: Vec<Option<i64>>,
}

impl ActorRolls {
    pub(super) fn none(actor: FighterId) -> Self {
        Self { actor, ..Self::default() }
    }

    pub(super) fn has_any(&self) -> bool {
        let has_sum = |rolled: &RolledDice| rolled.sums.iter().any(Option::is_some);
        self.d00.is_some() || !self.resists.is_empty() || self.rolled.as_ref().is_some_and(has_sum)
    }

    pub fn resistance(&self, target: FighterId) -> Option<Roll> {
        self.resists.iter().find(|(id, _)| *id == target).map(|(_, roll)| *roll)
    }

    pub fn set_resistance(&mut self, target: FighterId, roll: Option<Roll>) {
        self.resists.retain(|(id, _)| *id != target);
        if let Some(roll) = roll {
            self.resists.push((target, roll));
        }
    }

    pub fn sum(&self, dice: &Dice, term: usize) -> Option<i64> {
        let rolled = self.rolled.as_ref().filter(|rolled| rolled.dice == *dice)?;
        *rolled.sums.get(term)?
    }

    pub fn set_sum(&mut self, dice: &Dice, term: usize, sum: Option<i64>) {
        let mut sums: Vec<_> = (0..dice.terms().len()).map(|each| self.sum(dice, each)).collect();
        if let Some(slot) = sums.get_mut(term) {
            *slot = sum;
        }
        self.rolled = Some(RolledDice { dice: dice.clone(), sums });
    }

    /// What the dice come to, once every term has been rolled.
    pub(super) fn total(&self, dice: &Dice) -> Option<i128> {
        let sums = (0..dice.terms().len()).map(|term| self.sum(dice, term));
        Some(dice.total(&sums.collect::<Option<Vec<_>>>()?))
    }
}
