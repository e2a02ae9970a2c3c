//! One attack with its dice on the table.

use super::formula::HitMultiplier;
use super::scale::ShownScale;
use super::{Check, D00Outcome, Resisted, Roll};
use crate::notation::{Exact, Points};
use crate::rules::{Blocked, Field, Known, unless_missing};

/// What the dice showed. A d00 roll, where it can be judged, overrules the flag beside it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rolls {
    pub attack: Option<Roll>,
    pub critical: bool,
    pub resistance: Option<Roll>,
    pub resisted: Resisted,
    /// The sum of the faces of each term of the pool.
    pub sums: Option<Vec<i64>>,
    /// The most that the attacker chooses to deal.
    pub limit: Option<Points>,
}

/// What the dice did.
#[derive(Clone, Debug, PartialEq)]
pub struct RollResult {
    /// The d00 that decided the hit, and what it needed.
    pub attack: Option<(Roll, Check)>,
    /// The same for the defender's try, which is an action whether or not it worked.
    pub resistance: Option<(Roll, Check)>,
    pub missed: bool,
    pub critical: bool,
    pub resisted: Resisted,
    /// Resisting left nothing, so there is no damage to roll.
    pub negated: bool,
    /// `None` where nothing landed.
    pub dealt: Known<Option<DamageBreakdown>>,
}

/// The arithmetic of a hit.
#[derive(Clone, Debug, PartialEq)]
pub struct DamageBreakdown {
    /// The dice's total and the STR bonus, each with its factor for size.
    pub roll: (i128, Exact),
    pub bonus: (i128, Exact),
    /// The part of that total that is a plain number beside the dice.
    pub flat: i128,
    pub halved_by_swarm: bool,
    pub armor: Points,
    pub is_rounded: bool,
    /// Before the attacker holds back.
    pub in_full: Points,
    pub damage: Points,
}

impl RollResult {
    /// Known once the damage is rolled, or needs no roll.
    pub fn damage(&self) -> Known<Points> {
        Ok(self.dealt.clone()?.map_or(Points::ZERO, |dealt| dealt.damage))
    }

    /// The same roll, with its amounts as they are shown.
    pub fn shown(&self, scale: ShownScale) -> Self {
        let mut shown = self.clone();
        if let Ok(Some(dealt)) = &mut shown.dealt {
            dealt.roll.1 *= scale.factor();
            dealt.bonus.1 *= scale.factor();
            dealt.armor = scale.show(dealt.armor);
            dealt.in_full = scale.show(dealt.in_full);
            dealt.damage = scale.show(dealt.damage);
        }
        shown
    }
}

impl D00Outcome {
    pub(super) fn result_of(&self, rolls: &Rolls) -> Known<RollResult> {
        let negates = self.resisting_negates?;
        let attack = match rolls.attack {
            Some(roll) => unless_missing(self.hit())?.map(|hit| (roll, hit.check)),
            None => None,
        };
        let attack = attack.filter(|(_, check)| !check.needs_no_roll);
        let resistance = match rolls.resistance {
            Some(roll) => self.resistance()?.map(|resist| (roll, resist.check)),
            None => None,
        };
        let missed = attack.is_some_and(|(roll, check)| !check.succeeds(roll));
        let critical = attack.map_or(rolls.critical, |(roll, check)| check.is_critical(roll));
        let resisted = match resistance {
            _ if missed => Resisted::No,
            Some((roll, check)) => check.resisted(roll),
            None if rolls.resisted != Resisted::No && !self.can_be_resisted? => Resisted::No,
            None => rolls.resisted,
        };
        let multiplier = HitMultiplier::of(critical, resisted, negates);
        Ok(RollResult {
            attack,
            resistance: if missed { None } else { resistance },
            missed,
            critical,
            resisted,
            negated: multiplier == HitMultiplier::NONE,
            dealt: if missed { Ok(None) } else { self.deal(rolls, multiplier) },
        })
    }

    fn deal(&self, rolls: &Rolls, multiplier: HitMultiplier) -> Known<Option<DamageBreakdown>> {
        let damage = self.damage()?;
        if multiplier == HitMultiplier::NONE && (rolls.sums.is_some() || rolls.resistance.is_some())
        {
            return Ok(None);
        }
        let sums = match &rolls.sums {
            Some(sums) => &sums[..],
            None if damage.pool.terms().is_empty() => &[],
            None => return Err(Blocked::Missing(Field::Roll)),
        };
        Ok(Some(damage.breakdown(damage.pool.total(sums), multiplier, rolls.limit)))
    }
}
