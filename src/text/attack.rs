//! Short remarks on an attack.

use super::{amount_of, rolls};
use crate::notation::words::{
    amount, counted, grouped, in_reading_order, percent, rounded, signed,
};
use crate::notation::{Exact, Points};
use crate::odds::Expected;
use crate::rules::d00::scale::{Scale, ShownScale};
use crate::rules::d00::{Check, Damage};
use crate::rules::{Aspect, Gap, Summary, Value, Warning};

/// Why an attack is all but pointless, and what would help.
pub fn warning(warning: &Warning) -> String {
    match *warning {
        Warning::Hopeless { check, by_size } => hopeless(check, by_size),
        Warning::Harmless { critical_harms, best, armor, roll_needed, magnitude_needed } => {
            harmless(critical_harms, best, armor) + &remedy(roll_needed, magnitude_needed)
        }
        Warning::Absorbed { weapon, needed } => format!(
            "This weapon can do no harm: size and armor take all {weapon} of its damage. It would take one that deals {} or more.",
            grouped(&needed)
        ),
    }
}

/// The same, with its amounts on the heroes' scale, or saying which they are on.
pub fn warning_on_scale(original: &Warning, scale: ShownScale) -> String {
    let mut shown = original.clone();
    let Warning::Harmless { best, armor, .. } = &mut shown else { return warning(original) };
    *best *= scale.factor();
    *armor = scale.show(*armor);
    match scale.named() {
        Some(scale) => {
            format!("{} The amounts are on the {} scale.", warning(&shown), scale.name())
        }
        None => warning(&shown),
    }
}

fn hopeless(check: Check, by_size: i128) -> String {
    let mut text =
        format!("Only {} can hit: the score comes to {}", rolls(check), grouped(&check.score));
    if by_size < 0 {
        text += &format!(", with {} for size. An area weapon would ignore size", signed(by_size));
    }
    text + "."
}

fn harmless(critical_harms: bool, best: Exact, armor: Points) -> String {
    let opening = if critical_harms {
        "Only a critical can do harm: its best plain hit"
    } else {
        "This weapon can do no harm: its best critical"
    };
    let cause = if armor == Points::ZERO {
        "which rounds to nothing".into()
    } else if armor.exact() >= best {
        format!("and armor stops {}", grouped(&armor))
    } else {
        "and what armor leaves rounds to nothing".into()
    };
    format!("{opening} comes to {}, {cause}.", amount(best))
}

fn remedy(roll_needed: Option<i128>, magnitude_needed: Option<Scale>) -> String {
    let mut remedies = Vec::new();
    if let Some(scale) = magnitude_needed {
        remedies.push(format!("the same dice at {} magnitude", scale.name()));
    }
    if let Some(roll) = roll_needed {
        remedies.push(format!("a weapon that rolls {} or more", grouped(&roll)));
    }
    if remedies.is_empty() {
        return String::new();
    }
    format!(" It would take {}.", remedies.join(", or "))
}

/// `After 6 armor. `, or nothing where nothing comes off the damage.
pub fn reductions(damage: &Damage, scale: ShownScale) -> String {
    let armor = amount_of(damage.armor, "armor", scale);
    match (damage.halved, damage.armor > Points::ZERO) {
        (true, true) => format!("Halved by the swarm, less {armor}. "),
        (true, false) => "Halved by the swarm. ".into(),
        (false, true) => format!("After {armor}. "),
        (false, false) => String::new(),
    }
}

/// A smaller chance is only the rounding of floating point.
fn can_happen(chance: f64) -> bool {
    chance >= 1e-12
}

/// `drops Knight` or `can’t drop Knight`. Every sentence about dropping a target is built on this.
fn drops(target: &str, chance: f64) -> String {
    if can_happen(chance) { format!("drops {target}") } else { format!("can’t drop {target}") }
}

/// `drops Knight 44% of the time`, or `can’t drop Knight` and then `if_never`.
pub(super) fn drop_clause(target: &str, chance: f64, if_never: &str) -> String {
    if can_happen(chance) {
        format!("{} {} of the time", drops(target, chance), percent(chance))
    } else {
        drops(target, chance) + if_never
    }
}

/// `One attack drops it 44% of the time`, or `One attack can’t drop it`.
pub fn chance_to_drop(target: &str, chance: f64) -> String {
    format!("One attack {}", drop_clause(target, chance, ""))
}

/// The same for one attack and for three, as the words that stand around the two chances.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DropSentence {
    pub opening: String,
    pub middle: String,
    pub ending: String,
}

impl DropSentence {
    /// `in_three` is `None` while it is being worked out.
    pub fn new(target: &str, in_one: f64, in_three: Option<f64>, resists: bool) -> Self {
        let (bracket, middle, ending) = match (can_happen(in_one), in_three.is_none_or(can_happen))
        {
            (true, _) => ("", " of the time. With three, the chance is ", "."),
            (false, true) => ("(", "), but three have a chance of ", "."),
            (false, false) => ("(", "), and neither can three (", ")."),
        };
        let mut ending = ending.to_owned();
        if resists && in_three.is_none_or(can_happen) {
            ending += " That allows for resisting.";
        }
        let opening = format!("One attack {} {bracket}", drops(target, in_one));
        Self { opening: in_reading_order(&opening), middle: middle.into(), ending }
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
