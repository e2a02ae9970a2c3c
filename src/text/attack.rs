//! Short remarks on an attack.

use super::rolls;
use crate::notation::words::{amount, counted, grouped, rounded, signed};
use crate::notation::{Exact, Points};
use crate::odds::Expected;
use crate::rules::d00::{Resisted, RollResult};
use crate::rules::{Aspect, Gap, Summary, Value, Warning};

/// Why an attack is all but pointless, and what would help.
pub fn warning(warning: &Warning) -> String {
    match *warning {
        Warning::Hopeless { check, by_size } => {
            let hindered = match by_size {
                ..0 => {
                    format!(", with {} for size. An area weapon would ignore size", signed(by_size))
                }
                _ => String::new(),
            };
            format!(
                "Only {} can hit: the score comes to {}{hindered}.",
                rolls(check),
                grouped(&check.score)
            )
        }
        Warning::Harmless { critical_harms, best, armor, roll_needed, magnitude_needed } => {
            let (verdict, blow) = match critical_harms {
                true => ("Only a critical can do harm", "plain hit"),
                false => ("This weapon can do no harm", "critical"),
            };
            let cause = if armor == Points::ZERO {
                "which rounds to nothing".into()
            } else if armor.exact() >= best {
                format!("and armor stops {}", grouped(&armor))
            } else {
                "and what armor leaves rounds to nothing".into()
            };
            let remedies = [
                magnitude_needed
                    .map(|scale| format!("the same dice at {} magnitude", scale.name())),
                roll_needed.map(|roll| format!("a weapon that rolls {} or more", grouped(&roll))),
            ];
            let remedy = match remedies.into_iter().flatten().collect::<Vec<_>>().join(", or ") {
                remedy if remedy.is_empty() => remedy,
                remedy => format!(" It would take {remedy}."),
            };
            format!("{verdict}: its best {blow} comes to {}, {cause}.{remedy}", amount(best))
        }
        Warning::Absorbed { weapon, needed } => format!(
            "This weapon can do no harm: size and armor take all {weapon} of its damage. It would take one that deals {} or more.",
            grouped(&needed)
        ),
    }
}

/// `96% to hit, ×0.1 damage`, or nothing where all of that is blocked.
pub fn strikes_back(summary: &Summary) -> String {
    let by_size = |aspect| summary.by_size.iter().find(|line| line.aspect == aspect);
    let to_hit = match &summary.to_hit {
        Ok(rate @ Value::Rate(_)) => Some(rate.to_string()),
        Ok(chance) => Some(format!("{chance} to hit")),
        Err(_) => by_size(Aspect::ToHit).map(|line| format!("{} to hit", line.value)),
    };
    let damage = by_size(Aspect::Damage).map(|line| format!("{} damage", line.value));
    to_hit.into_iter().chain(damage).collect::<Vec<_>>().join(", ")
}

/// `2.4 to drop`
pub fn to_drop(expected: Option<Expected>) -> String {
    match expected {
        None => "no harm".into(),
        Some(Expected { attacks: 0.0, .. }) => "already down".into(),
        Some(Expected { attacks, exact }) => {
            format!("{}{} to drop", if exact { "" } else { "≈" }, rounded(attacks, 2))
        }
    }
}

pub fn gap(gap: Gap) -> String {
    match gap {
        Gap::Steps(steps) => format!("{} apart", counted(steps, "step")),
        Gap::Sizes(sizes) => format!("{} apart", counted(sizes, "size")),
        Gap::Ratio(ratio) => format!("A ratio of {}", amount(ratio)),
        Gap::OffScale => "Off the scales".into(),
    }
}

pub fn verdict(landed: &RollResult) -> &'static str {
    match (landed.missed, landed.critical) {
        (true, _) => "Miss",
        (false, true) => "Critical hit",
        (false, false) => "Hit",
    }
}

/// Such as `3 × 10 − 6 armor = 24`. It is empty until damage has been dealt.
pub fn arithmetic(landed: &RollResult) -> String {
    let Ok(Some(dealt)) = &landed.dealt else { return String::new() };
    let ((total, by), (bonus, bonus_by)) = (dealt.roll, dealt.bonus);
    let times =
        |by: Exact| if by == Exact::ONE { String::new() } else { format!(" × {}", amount(by)) };
    let factors = [
        (landed.critical, " × 2 critical"),
        (landed.resisted != Resisted::No, " ÷ 2 resisted"),
        (dealt.halved_by_swarm, " ÷ 2 swarm"),
    ];
    let factors: String = factors.iter().filter(|(applies, _)| *applies).map(|it| it.1).collect();
    let bracketed = |sum: String, is_needed| if is_needed { format!("({sum})") } else { sum };
    let mut sum = grouped(&(total - dealt.flat));
    if dealt.flat != 0 {
        sum +=
            &format!(" {} {}", if dealt.flat < 0 { '−' } else { '+' }, grouped(&dealt.flat.abs()));
    }
    sum = bracketed(sum, dealt.flat != 0 && by != Exact::ONE) + &times(by);
    if bonus > 0 {
        sum += &format!(" + {}{} STR", grouped(&bonus), times(bonus_by));
    }
    let is_a_sum = bonus > 0 || (dealt.flat != 0 && by == Exact::ONE);
    sum = bracketed(sum, is_a_sum && !factors.is_empty()) + &factors;
    if dealt.armor > Points::ZERO {
        sum += &format!(" − {} armor", grouped(&dealt.armor));
    }
    sum += &format!(" {} {}", if dealt.is_rounded { "→" } else { "=" }, grouped(&dealt.in_full));
    if dealt.damage < dealt.in_full {
        sum += &format!(", held to {}", grouped(&dealt.damage));
    }
    sum
}
