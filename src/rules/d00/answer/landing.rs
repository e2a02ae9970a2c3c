//! One attack with its dice on the table.

use super::Answer;
use crate::notation::Exact;
use crate::notation::Points;
use crate::notation::words::{amount, grouped};
use crate::rules::d00::{Resisted, Roll};

/// What the dice showed. A d00 roll, where it can be judged, overrules the tick beside it.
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

#[derive(Clone, Debug, PartialEq)]
pub struct Landed {
    /// A d00 roll decided the hit.
    pub rolled_to_hit: bool,
    pub missed: bool,
    pub critical: bool,
    /// The defender rolled to resist a hit, which is an action whether or not it worked.
    pub tried_to_resist: bool,
    pub resisted: Resisted,
    /// Known once the damage is rolled, or the attack has missed.
    pub damage: Option<Points>,
    /// The arithmetic, such as `3 × 10 − 6 armor = 24`.
    pub sum: String,
}

impl Answer {
    pub fn land(&self, rolls: &Rolls) -> Landed {
        let attack = self.hit.as_ref().map(|hit| hit.check).zip(rolls.attack);
        let missed = attack.is_some_and(|(check, roll)| !check.succeeds(roll));
        let critical = attack.map_or(rolls.critical, |(check, roll)| check.is_critical(roll));
        let resisted = match self.resistance.as_ref().zip(rolls.resistance) {
            _ if missed => Resisted::No,
            Some((resist, roll)) if resist.check.is_critical(roll) => Resisted::Critically,
            Some((resist, roll)) if resist.check.succeeds(roll) => Resisted::Yes,
            Some(_) => Resisted::No,
            None => rolls.resisted,
        };
        let (damage, sum) = match missed {
            true => Some((Points::ZERO, "Miss".into())),
            false => self.deal(rolls, critical, resisted),
        }
        .unzip();
        let tried_to_resist = !missed && self.resistance.is_some() && rolls.resistance.is_some();
        Landed {
            rolled_to_hit: attack.is_some(),
            missed,
            critical,
            tried_to_resist,
            resisted,
            damage,
            sum: sum.unwrap_or_default(),
        }
    }

    fn deal(&self, rolls: &Rolls, critical: bool, resisted: Resisted) -> Option<(Points, String)> {
        let (damage, pool) = (self.damage.as_ref()?, self.size.pool.as_ref()?);
        let sums = if pool.terms.is_empty() { &[][..] } else { rolls.sums.as_ref()? };
        let (total, force) = (pool.total(sums).max(0), self.force(critical, resisted));
        let dealt = damage.formula.dealt(total, force);
        if force.0 == 0 {
            return Some((dealt, "Resisted in full".into()));
        }
        let scaled = |number: i128, factor: Exact| match factor == Exact::ONE {
            true => grouped(&number),
            false => format!("{} × {}", grouped(&number), amount(factor)),
        };
        let mut sum = scaled(total, self.size.roll_factor);
        if damage.bonus > 0 {
            sum += &format!(" + {} STR", scaled(damage.bonus, self.size.bonus_factor));
            if critical || resisted != Resisted::No {
                sum = format!("({sum})");
            }
        }
        if critical {
            sum += " × 2 critical";
        }
        if resisted != Resisted::No {
            sum += " ÷ 2 resisted";
        }
        if self.strike.armor > Points::ZERO {
            sum += &format!(" − {} armor", grouped(&self.strike.armor));
        }
        let relation = if damage.formula.is_rounded(total, force) { "→" } else { "=" };
        sum += &format!(" {relation} {}", grouped(&dealt));
        Some(match rolls.limit.filter(|limit| *limit < dealt) {
            Some(limit) => (limit, format!("{sum}, held to {}", grouped(&limit))),
            None => (dealt, sum),
        })
    }
}
