//! What a size means outside an attack: STR, prices, movement and restated stats.

use super::{Scale, Size};
use crate::notation::{Dice, Exact, Points, Term, power_of_ten};
use crate::rules::{ActiveRules, Known, Rule, Switch};

/// The dice for STR, on the unit's own scale.
pub fn str_roll(size: Size) -> (Dice, Rule) {
    let subsize = size.subsize();
    let rule = if matches!(subsize, 1 | 3) { Rule::StrRoll } else { Rule::StrPattern };
    (Dice::tens(subsize.into(), 10 * i128::from(subsize)), rule)
}

/// What listed prices are multiplied by.
pub fn cost(size: Size) -> (Exact, Rule) {
    let above_human = i32::from(size.subsize()) - 4;
    let by_subsize = Exact::from(2).pow(above_human / 2);
    let rule = if above_human % 2 == 0 { Rule::Cost } else { Rule::CostPairs };
    (restate(by_subsize, size.scale(), Scale::Medium), rule)
}

/// BP or damage that is written for one scale, as it would be written for another.
pub fn restate(amount: Exact, from: Scale, to: Scale) -> Exact {
    amount * power_of_ten(from.above(to))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Movement {
    pub rating: Points,
    pub factor: Exact,
    /// The rating, converted for the scale.
    pub speed: Exact,
    pub rule: Rule,
}

impl Movement {
    /// The top speed with a drive that has this multiplier.
    pub fn driven(&self, drive: Points) -> f64 {
        crate::notation::approximate(self.speed) * drive.approximate()
    }
}

/// Movement from the unit's own MOV rating, or else the house table's.
pub fn movement(
    size: Size,
    own_rating: Option<Points>,
    active_rules: &ActiveRules,
) -> Known<Movement> {
    let rating = own_rating.unwrap_or(active_rules.movs()?[usize::from(size.subsize()) - 1].mov);
    let movement = movement_on(size.scale(), rating, active_rules)?;
    let rule = if own_rating.is_some() { movement.rule } else { Rule::SubsizeTable };
    Ok(Movement { rule, ..movement })
}

/// Movement from a MOV rating that is written for `scale`.
pub fn movement_on(scale: Scale, rating: Points, active_rules: &ActiveRules) -> Known<Movement> {
    let scales = scale.above(Scale::Medium);
    let (factor, rule) = if active_rules.is_switched(Switch::Move)? {
        (power_of_ten(scales), Rule::MovePowers)
    } else {
        (Exact::from(i128::from(10 * scales.abs()).max(1)).pow(scales.signum()), Rule::Move)
    };
    Ok(Movement { rating, factor, speed: rating.exact() * factor, rule })
}

/// The same dice written one scale up, where they have such a form.
pub fn bumped(dice: &Dice) -> Option<Dice> {
    let [term] = dice.terms[..] else { return None };
    let flat = dice.flat.signum() * ((dice.flat.abs() + 5) / 10);
    if term.factor % 10 == 0 {
        return Some(Dice { terms: vec![Term { factor: term.factor / 10, ..term }], flat });
    }
    if term != Term::tens(term.count) || term.count <= 4 {
        return None;
    }
    let whole = (term.count >= 10).then_some(Term::tens(term.count / 10));
    let half = (term.count % 10 >= 5).then_some(Term { divisor: 2, ..Term::tens(1) });
    let left_over = i128::from((term.count % 5 + 1) / 2);
    Some(Dice { terms: whole.into_iter().chain(half).collect(), flat: flat + left_over })
}
