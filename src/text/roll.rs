//! What the dice of one attack did.

use super::amounts::bare_amount;
use crate::notation::words::{amount, grouped};
use crate::notation::{Exact, Points};
use crate::rules::d00::scale::ShownScale;
use crate::rules::d00::{DamageBreakdown, Resisted, RollResult};

pub fn verdict(roll: &RollResult) -> &'static str {
    if roll.missed {
        "Miss"
    } else if roll.critical {
        "Critical hit"
    } else {
        "Hit"
    }
}

/// `Hit for 24: 3 × 10 − 6 armor = 24`, `Hit for 7` or `Miss`.
pub fn roll_sentence(roll: &RollResult, scale: ShownScale) -> String {
    if matches!(roll.dealt, Ok(Some(_))) {
        format!("{} for {}", verdict(roll), explained_damage(roll, scale))
    } else {
        verdict(roll).into()
    }
}

/// `24: 3 × 10 − 6 armor = 24`, or `7` where there is nothing to explain.
pub fn explained_damage(roll: &RollResult, scale: ShownScale) -> String {
    let damage = bare_amount(roll.damage().unwrap_or_default(), scale);
    let arithmetic = arithmetic(&roll.shown(scale));
    if arithmetic.is_empty() { damage } else { format!("{damage}: {arithmetic}") }
}

/// Such as `3 × 10 − 6 armor = 24`. It is empty until damage has been dealt, and where the damage
/// is just what was rolled.
pub fn arithmetic(roll: &RollResult) -> String {
    let Ok(Some(dealt)) = &roll.dealt else { return String::new() };
    let mut factors = String::new();
    if roll.critical {
        factors += " × 2 critical";
    }
    if roll.resisted != Resisted::No {
        factors += " ÷ 2 resisted";
    }
    if dealt.halved_by_swarm {
        factors += " ÷ 2 swarm";
    }

    let (mut text, is_a_sum) = dice_and_bonus(dealt);
    if is_a_sum && !factors.is_empty() {
        text = format!("({text})");
    }
    text += &factors;
    if dealt.armor > Points::ZERO {
        text += &format!(" − {} armor", grouped(&dealt.armor));
    }

    let in_full = grouped(&dealt.in_full);
    let is_held_back = dealt.damage < dealt.in_full;
    if text != in_full {
        text += &format!("{} {in_full}", if dealt.is_rounded { ", rounded to" } else { " =" });
    } else if !is_held_back {
        return String::new();
    }
    if is_held_back {
        text += &format!(", held to {}", grouped(&dealt.damage));
    }
    text
}

/// The dice and the STR bonus, each with its factor for size, and whether that is a sum.
fn dice_and_bonus(dealt: &DamageBreakdown) -> (String, bool) {
    let (total, factor) = dealt.roll;
    let mut text = grouped(&(total - dealt.flat));
    let mut is_a_sum = dealt.flat != 0;
    if is_a_sum {
        let sign = if dealt.flat < 0 { '−' } else { '+' };
        text += &format!(" {sign} {}", grouped(&dealt.flat.abs()));
    }
    if is_a_sum && factor != Exact::ONE {
        text = format!("({text})");
        is_a_sum = false;
    }
    text += &times(factor);

    let (bonus, bonus_factor) = dealt.bonus;
    if bonus > 0 {
        text += &format!(" + {}{} STR", grouped(&bonus), times(bonus_factor));
        is_a_sum = true;
    }
    (text, is_a_sum)
}

fn times(factor: Exact) -> String {
    if factor == Exact::ONE { String::new() } else { format!(" × {}", amount(factor)) }
}
